// The API words its messages in the console's language. Each ID in them follows its noun.

const GUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';

const THINGS =
  'payout order|bank line|velocity rule|SUB MID|task|debt|payment|refund|correction|waiver|write-off|reversal|proposal';
const RUSSIAN_THINGS =
  '(?:поручени|правил|задач|долг|плат[её]ж|возврат|корректировк|списани|сторно|предложени|выписк|взыскани)[а-я]*';

/** `ownId` is of what the dialog is about, which it names already. */
export function withoutOwnId(message: string, ownId: string): string {
  return message
    .replace(new RegExp(`(${RUSSIAN_THINGS}) ${ownId}`, 'gi'), '$1')
    .replace(new RegExp(`(?:\\bthe )?(${THINGS}) ${ownId}`, 'gi'), (_all, thing: string, at: number, text: string) => {
      const noun = thing === 'SUB MID' ? thing : thing.toLowerCase();
      return `${at === 0 || text.endsWith('. ', at) ? 'This' : 'this'} ${noun}`;
    });
}

/** Without a noun, it may be a company. */
export interface Mentioned {
  noun: 'payment' | 'refund' | 'bank line' | 'debt' | 'payout order' | undefined;
  id: string;
}

/** How the text before an ID ends, in any number and case. */
const NOUNS: [Mentioned['noun'], RegExp][] = [
  ['payment', /(\bpayments?|плат[её]ж[а-я]*) $/i],
  ['refund', /(\brefunds?|возврат[а-я]*) $/i],
  ['bank line', /(\bbank lines?|строк[а-я]* выписки) $/i],
  ['debt', /(\bdebts?|долг[а-я]*) $/i],
  ['payout order', /(\bpayout orders?|поручени[а-я]*) $/i],
];

/** Splits a message into its text and what it names by ID. In "debt A and B", both are debts. */
export function withMentions(message: string): (string | Mentioned)[] {
  let noun: Mentioned['noun'];
  return message.split(new RegExp(`(${GUID})`)).map((part, index) => {
    if (index % 2 === 1) return { noun, id: part };
    if (!/^(,| and| и) $/.test(part)) noun = NOUNS.find(([, ending]) => ending.test(part))?.[0];
    return part;
  });
}
