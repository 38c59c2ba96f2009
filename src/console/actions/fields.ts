import { decimalsOf } from '../words/amounts.js';
import type { Field } from './action.js';

// The fields that many dialogs have.

export const NOTE: Field = { label: 'Note' };

export const WHY_REJECTED: Field = { label: 'Why it is rejected', hint: 'Its proposer will read this' };

export const ownerField = (userId: string): Field => ({
  label: 'Owner',
  hint: "A user's ID. Leave it empty for nobody",
  initial: userId,
});

/** `like` is any amount in that currency, as the API writes it. */
export const amountField = (currency: string, like: string): Field => ({
  label: `Amount in ${currency}`,
  kind: 'amount',
  decimals: decimalsOf(like),
});

export const documentDateField = (hint = 'Leave it empty for the day of its approval'): Field => ({
  label: 'Day on the document',
  kind: 'day',
  hint,
});

/** Of a transfer's document at the bank. Without `today`, an empty day stands for it. */
export const paperFields = (today?: string): Record<'reference' | 'paidOn', Field> => ({
  reference: { label: 'Bank reference', hint: "The number of the bank's document" },
  paidOn: {
    label: 'Paid on',
    kind: 'day',
    hint: `The day on the bank's document${today ? '' : '. Leave it empty for today'}`,
    initial: today,
  },
});

/** `initial` is for a file that does not name its own. */
export function encodingField(initial?: 'utf-8'): Field {
  const options = { 'utf-8': 'UTF-8', 'windows-1251': 'Windows-1251', ibm866: 'DOS (866)', 'utf-16le': 'UTF-16' };
  if (initial) return { label: 'Encoding', hint: 'Change it only if the preview asks you to', options, initial };
  const hint = 'Choose one only if your bank names the wrong one';
  return { label: 'Encoding', hint, options: { '': 'The one that the file names', ...options } };
}
