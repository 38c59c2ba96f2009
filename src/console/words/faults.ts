import type { Problem } from '../../contracts/http.js';
import { capitalised } from './names.js';
import { terms } from './terms.words.js';
import { words } from './values.words.js';

/** By the API's name of a field. */
export type Labels = Record<string, string>;

/** Of the filters, and of the controls that a field draws for itself. */
function sharedLabels(): Labels {
  const { from, to, amount, currency, status } = terms;
  return {
    ...{ from, to, amount, currency, status },
    minAmount: terms.amountFrom,
    maxAmount: terms.amountUpTo,
    asOf: terms.day,
    companyId: terms.company,
    partyId: terms.party,
    payerId: terms.payer,
    payeeId: terms.payee,
  };
}

/** A line for each fault, which names its field by its label. Of `parts[0].amount`, the last name that has one counts. */
export function describeFaults(faults: NonNullable<Problem['fields']>, labels?: Labels): string {
  const known = new Map(Object.entries({ ...sharedLabels(), ...labels }));
  const lines = faults.map(({ field, detail: fault }) => {
    if (!field) return `${capitalised(fault)}.`;
    const names = field.split(/\W+/);
    const label = names.map((name) => known.get(name)).findLast(Boolean);
    return label ? words.fault({ label, fault }) : words.unlabelledFault({ fault });
  });
  return lines.join('\n');
}
