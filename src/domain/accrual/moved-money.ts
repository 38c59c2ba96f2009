import type { AccrualStatus } from './accrual.js';
import { findPayable, payablesOf, type AccrualRecord, type FieldChange } from './import-changes.js';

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

/** The change says that less has moved than is stored or, past the money gate, names another amount or party. */
export function altersMovedMoney(stored: AccrualRecord, record: AccrualRecord, change: FieldChange): boolean {
  const { lineId, field, before } = change;
  if (moneyStage(stored.status) === 0 && !findPayable(stored, lineId)?.paid) return false;
  if (field === 'status') return moneyStage(record.status) < moneyStage(stored.status);
  if (field === 'paid') return before === 'true';
  if (field === 'receipt') return 'receipt' in stored && stored.receipt?.status === 'Registered';
  return field === 'developerCompanyId' || AMOUNT_AND_PAYEE.includes(field);
}
