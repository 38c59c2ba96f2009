import type { BankLineView } from '../../contracts/bank.js';
import { dayInWords } from './times.js';
import { words } from './values.words.js';

export const TRANSFER_NAMES = { In: 'payment', Out: 'refund' } as const;
export type TransferName = (typeof TRANSFER_NAMES)[BankLineView['direction']];

/** Such as "PO-7 of 2 Mar 2026". */
export function paperOf({ reference, paidOn }: Record<'reference' | 'paidOn', string>): string {
  return words.paper({ reference, day: dayInWords(paidOn) });
}

export function paperOfLine({ number, receivedOn }: Pick<BankLineView, 'number' | 'receivedOn'>): string {
  return paperOf({ reference: `№\u00a0${number}`, paidOn: receivedOn });
}
