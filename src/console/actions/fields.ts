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

/** Labels by name. The first is the default. */
export function encodingField(first: 'utf-8' | 'windows-1251'): Field {
  const options = { 'utf-8': 'UTF-8', 'windows-1251': 'Windows-1251', ibm866: 'DOS (866)', 'utf-16le': 'UTF-16' };
  return { label: 'Encoding', hint: 'Change it only if the preview asks you to', options, initial: first };
}
