import { earnerOf, type AccrualStatus } from './accrual.js';
import { findPayable, linesOf, payablesOf, type AccrualRecord, type FieldChange } from './import-changes.js';

// What one version of an accrual says about money that has moved, compared with another.

/** How much is paid, and to whom. */
export const AMOUNT_AND_PAYEE = ['amount', 'currency', 'tenantId', 'partnerId', 'recipientId'];

/** 1 once the developer has paid, and 2 once everyone is paid out. */
export function moneyStage(status: AccrualStatus): number {
  return ['MoneyReceived', 'Paid'].indexOf(status) + 1;
}

/** The IDs of the lines that only `record` has as paid. Null stands for a referral, or for what no line distributes. */
export function newlyPaid(stored: AccrualRecord, record: AccrualRecord): (string | null)[] {
  const lineIds = payablesOf(record).flatMap(({ lineId, paid }) =>
    lineId !== null && paid && !findPayable(stored, lineId)?.paid ? lineId : [],
  );
  return record.status === 'Paid' && stored.status !== 'Paid' ? [...lineIds, null] : lineIds;
}

export function saysMoreMoved(stored: AccrualRecord, record: AccrualRecord): boolean {
  return moneyStage(record.status) > moneyStage(stored.status) || newlyPaid(stored, record).length > 0;
}

/** The record tells of money that `stored` does not account for: more, to someone else, or in a second order. */
export function reportsOtherPayment(stored: AccrualRecord, record: AccrualRecord): boolean {
  if (saysMoreMoved(stored, record)) return true;
  if (moneyStage(record.status) === 0) return false;
  if (record.currency !== stored.currency || record.amountMinor > stored.amountMinor) return true;
  if (record.status === 'Paid' && earnerOf(record) !== earnerOf(stored)) return true;
  const isOtherLine = linesOf(record).some(({ id, paid, recipientId, amountMinor }) => {
    const line = linesOf(stored).find((candidate) => candidate.id === id);
    return paid && line && (line.recipientId !== recipientId || line.amountMinor < amountMinor);
  });
  const isOtherOrder = payablesOf(record).some(
    ({ lineId, itemId, paid }) => paid && itemId !== null && itemId !== (findPayable(stored, lineId)?.itemId ?? itemId),
  );
  return isOtherLine || isOtherOrder;
}

/** The change says that less has moved than is stored or, past the money gate, names another amount or party. */
export function altersMovedMoney(stored: AccrualRecord, record: AccrualRecord, change: FieldChange): boolean {
  const { lineId, field, before } = change;
  if (moneyStage(stored.status) === 0 && !findPayable(stored, lineId)?.paid) return false;
  if (field === 'status') return moneyStage(record.status) < moneyStage(stored.status);
  if (field === 'paid') return before === 'true';
  if (field === 'receipt') return 'receipt' in stored && stored.receipt?.status === 'Registered';
  return field === 'developerCompanyId' || AMOUNT_AND_PAYEE.includes(field);
}
