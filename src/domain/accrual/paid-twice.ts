import type { Money } from '../money.js';
import { earnerOf } from './accrual.js';
import { findPayable, linesOf, payablesOf, type AccrualRecord, type PayableRecord } from './import-changes.js';
import type { Circumstances } from './import-circumstances.js';

// A line or a referral that this service has paid, and that a record says was paid too. Only the ID of our own order or
// item shows that the two are one payment.

export type Payment = PayableRecord & Money & { partyId: string };

/** Who got how much, by the record. */
export function paymentsOf(record: AccrualRecord): Payment[] {
  const { currency } = record;
  return payablesOf(record)
    .filter(({ paid }) => paid)
    .map((payable) => {
      const line = linesOf(record).find(({ id }) => id === payable.lineId);
      return {
        ...payable,
        partyId: line?.recipientId ?? earnerOf(record),
        amountMinor: (line ?? record).amountMinor,
        currency,
      };
    });
}

/** As the record has them. */
export function paidTwice(
  stored: AccrualRecord,
  record: AccrualRecord,
  { ownOrderIds }: Pick<Circumstances, 'ownOrderIds'>,
): Payment[] {
  const isOwn = (payable: PayableRecord): boolean => ownOrderIds.has(payable.itemId ?? '');
  return paymentsOf(record).filter((given) => {
    const ours = findPayable(stored, given.lineId);
    return !isOwn(given) && ours?.paid && isOwn(ours);
  });
}

/** The same payment of the platform's, as an earlier record had it. One record may name its item, and another not. */
export function asReportedIn(
  earlier: AccrualRecord,
  { lineId, itemId }: Payment,
  { ownOrderIds }: Pick<Circumstances, 'ownOrderIds'>,
): Payment | undefined {
  return paymentsOf(earlier).find(
    (one) =>
      one.lineId === lineId &&
      !ownOrderIds.has(one.itemId ?? '') &&
      (one.itemId === itemId || one.itemId === null || itemId === null),
  );
}

export function isSameMoney(one: Money & { partyId: string }, other: Money & { partyId: string }): boolean {
  return one.partyId === other.partyId && one.amountMinor === other.amountMinor && one.currency === other.currency;
}

/** Whether two people have accepted or denied this payment already. Every later record of the platform's repeats it. */
export function isDecided(payment: Payment, circumstances: Circumstances): boolean {
  return circumstances.decided.some(({ status, record }) => {
    const earlier = asReportedIn(record, payment, circumstances);
    // A payment that was denied may have been taken for ours, and now names an order of the platform's.
    const isNews = status === 'Kept' && earlier?.itemId === null && payment.itemId !== null;
    return earlier !== undefined && isSameMoney(earlier, payment) && !isNews;
  });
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
