import type { Money } from '../money.js';
import { findPayable, linesOf, payablesOf, type AccrualRecord, type PayableRecord } from './import-changes.js';
import type { Circumstances } from './import-circumstances.js';

// A line or a referral that this service has paid, and that a record says was paid too. Only the ID of our own order or
// item shows that the two are one payment.

/** As the record has them. */
export function paidTwice(
  stored: AccrualRecord,
  record: AccrualRecord,
  { ownOrderIds }: Pick<Circumstances, 'ownOrderIds'>,
): PayableRecord[] {
  const isOwn = (payable: PayableRecord): boolean => ownOrderIds.has(payable.itemId ?? '');
  return payablesOf(record).filter((given) => {
    const ours = findPayable(stored, given.lineId);
    return given.paid && !isOwn(given) && ours?.paid && isOwn(ours);
  });
}

/** Whether two people have accepted or denied this payment already. Every later record of the platform's repeats it. */
export function isDecided({ lineId, itemId }: PayableRecord, { decidedRecords }: Circumstances): boolean {
  return decidedRecords.map((record) => findPayable(record, lineId)).some((one) => one?.paid && one.itemId === itemId);
}

/** The record, with our own payment in the place of each of these. */
export function withOwnPayments<Given extends AccrualRecord>(
  stored: AccrualRecord,
  record: Given,
  payables: readonly PayableRecord[],
): Given {
  if (payables.length === 0) return record;
  if ('partnerId' in stored) {
    const { partnerId, amountMinor, currency, payoutOrderItemId } = stored;
    return { ...record, partnerId, amountMinor, currency, payoutOrderItemId };
  }
  const own = linesOf(stored).filter(({ id }) => payables.some(({ lineId }) => lineId === id));
  return { ...record, lines: linesOf(record).map((line) => own.find(({ id }) => id === line.id) ?? line) };
}

/** Who got how much by each of these payments. */
export function paymentsOf(record: AccrualRecord, payables: readonly PayableRecord[]): (Money & { partyId: string })[] {
  const { currency } = record;
  if ('partnerId' in record)
    return payables.map(() => ({ partyId: record.partnerId, amountMinor: record.amountMinor, currency }));
  return record.lines
    .filter(({ id, amountMinor }) => amountMinor > 0n && payables.some(({ lineId }) => lineId === id))
    .map(({ recipientId, amountMinor }) => ({ partyId: recipientId, amountMinor, currency }));
}
