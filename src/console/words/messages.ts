import { grouped } from './amounts.js';
import { dateAndTime, exactly } from './times.js';

/** By the API's name of a field. */
export type Labels = Partial<Record<string, string>>;

const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z/g;
const MONEY = /(?<= )\d+(?=(?:\.\d+)? [A-Z]{3}\b)/g;
const THINGS =
  'payout order|bank line|velocity rule|SUB MID|task|debt|payment|refund|correction|waiver|write-off|reversal';

const GUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';

const SHARED_LABELS: Labels = {
  minAmount: 'Amount from',
  maxAmount: 'Amount up to',
  companyId: 'Company',
  asOf: 'Day',
  neverFromInn: 'Never a repayment',
};

/** What the API says of a request, and what a person does in its place. An order's item has no name but its ID. */
const REWORDINGS: [RegExp, string][] = [
  [/^Check the body:/, 'Check the form:'],
  [/say that it is distinct from each/, 'choose “This is other money”'],
  [new RegExp(`(?<=^|\\. )${GUID} \\(deal (${GUID})\\)`, 'g'), 'The item of deal $1'],
  [new RegExp(`${GUID} \\(deal (${GUID})\\)`, 'g'), 'the item of deal $1'],
  [new RegExp(`(withheld of|the bank returned) ${GUID}`, 'g'), '$1 an item'],
  // The mention of a transfer gives its amount and its party.
  [new RegExp(`((?:payment|refund) ${GUID}) of [\\d.]+ [A-Z]{3} \\(${GUID}\\)`), '$1'],
];

/** `ownId` is of what the dialog is about, which it names already. */
export function inWords(message: string, labels: Labels = {}, ownId?: string): string {
  const labelled = (name: string): string => {
    const label = new Map(Object.entries({ ...SHARED_LABELS, ...labels })).get(name);
    return label === undefined ? name : `“${label}”`;
  };
  const worded = REWORDINGS.reduce((text, [said, meant]) => text.replace(said, meant), message)
    .replace(
      /windowSeconds must be (at \w+) (\d+)/g,
      (_all, bound: string, seconds: string) => `the window must be ${bound} ${exactly(Number(seconds))}`,
    )
    .replace(/^Check the (?:form|query):.*/, (faults) =>
      faults.replace(/(?<=[:;] )\w+/g, labelled).replace('the query', 'the filters'),
    )
    .replace(/(?<!“)\b[a-z]+[A-Z]\w*/g, labelled)
    .replace(INSTANT, dateAndTime)
    .replace(MONEY, grouped);
  if (!ownId) return worded;
  return worded.replace(new RegExp(`(${THINGS}) ${ownId}`, 'gi'), (_all, thing: string, at: number) => {
    const noun = thing === 'SUB MID' ? thing : thing.toLowerCase();
    return `${at === 0 || worded.endsWith('. ', at) ? 'This' : 'this'} ${noun}`;
  });
}

/** Without a noun, it may be a company. */
export interface Mentioned {
  noun: 'payment' | 'refund' | 'bank line' | 'debt' | undefined;
  id: string;
}

/** Splits a message into its text and what it names by ID. In "debt A and B", both are debts. */
export function withMentions(message: string): (string | Mentioned)[] {
  let noun: Mentioned['noun'];
  return message.split(new RegExp(`(${GUID})`)).map((part, index) => {
    if (index % 2 === 1) return { noun, id: part };
    if (part !== ' and ') noun = /\b(payment|refund|bank line|debt) $/.exec(part.toLowerCase())?.[1] as typeof noun;
    return part;
  });
}
