import { grouped } from './amounts.js';
import { dateAndTime, exactly } from './times.js';

/** By the API's name of a field. */
export type Labels = Partial<Record<string, string>>;

const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z/g;
const MONEY = /(?<= )\d+(?=(?:\.\d+)? [A-Z]{3}\b)/g;
const THINGS =
  'payout order|bank line|velocity rule|SUB MID|task|debt|payment|refund|correction|waiver|write-off|reversal';

const FILTERS: Labels = { minAmount: 'Amount from', maxAmount: 'Amount up to', companyId: 'Company', asOf: 'Day' };

/** `ownId` is of what the dialog is about, which it names already. */
export function inWords(message: string, labels: Labels = {}, ownId?: string): string {
  const labelled = (name: string): string => {
    const label = new Map(Object.entries({ ...FILTERS, ...labels })).get(name);
    return label === undefined ? name : `“${label}”`;
  };
  const worded = message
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
