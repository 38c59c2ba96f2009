import { isPastMoneyGate } from './accrual.js';
import {
  changesBetween,
  findPayable,
  pathOf,
  payablesOf,
  receiptOf,
  type AccrualRecord,
  type FieldChange,
} from './import-changes.js';
import { objectionTo, type Circumstances, type Objection, type Replacement } from './import-circumstances.js';
import { AMOUNT_AND_PAYEE } from './moved-money.js';

// The platform does as it likes with its own receipts and payout orders. No record alters one that this service keeps.

/** The platform cannot know the receipt that was registered here, or the order that was paid here. */
export function withOwnDocuments<Given extends AccrualRecord>(
  stored: AccrualRecord,
  record: Given,
  { receipts, ownOrderIds }: Circumstances,
): Given {
  const itemOf = (lineId: string | null, paid: boolean): string | null => {
    const own = findPayable(stored, lineId);
    return paid && own?.paid && ownOrderIds.has(own.itemId ?? '') ? own.itemId : null;
  };
  const given: AccrualRecord = record;
  if ('partnerId' in given)
    return { ...record, payoutOrderItemId: given.payoutOrderItemId ?? itemOf(null, given.status === 'Paid') };
  const own = receiptOf(stored);
  const isReceivedHere = own?.status === 'Registered' && receipts.get(own.id)?.isOwn && isPastMoneyGate(given.status);
  return {
    ...record,
    receipt: given.receipt ?? (isReceivedHere ? own : null),
    lines: given.lines.map((line) => ({
      ...line,
      payoutOrderItemId: line.payoutOrderItemId ?? itemOf(line.id, line.paid),
    })),
  };
}

/** Against the receipt and the orders that a record names, whether or not its accrual is stored. */
export function objectionsToJoining(
  stored: AccrualRecord | null,
  record: AccrualRecord,
  circumstances: Circumstances,
): Objection[] {
  const intruders = payablesOf(record).filter(
    ({ lineId, itemId }) =>
      circumstances.ownOrderIds.has(itemId ?? '') && findPayable(stored, lineId)?.itemId !== itemId,
  );
  return [
    ...objectionsToReceipt(stored, record, circumstances),
    ...intruders.map(({ lineId }) => ({
      field: pathOf(record, lineId, 'payoutOrderItemId'),
      problem: 'names a payout order that this service keeps, so an import cannot add to it',
    })),
  ];
}

function objectionsToReceipt(
  stored: AccrualRecord | null,
  record: AccrualRecord,
  { receipts }: Circumstances,
): Objection[] {
  const named = receiptOf(record);
  const receipt = named && receipts.get(named.id);
  if (!receipt) return [];
  const joins = named.id !== receiptOf(stored)?.id;
  const developerId = 'developerCompanyId' in record ? record.developerCompanyId : null;
  const changesDeveloper = stored && 'developerCompanyId' in stored && stored.developerCompanyId !== developerId;
  const meetsOthers = joins || (changesDeveloper && receipt.developerIds.length > 1);
  if (meetsOthers && receipt.status !== 'Cancelled' && receipt.developerIds.some((id) => id !== developerId))
    return [{ field: 'receipt.id', problem: "names another developer's receipt" }];
  if (receipt.isOwn && joins)
    return [{ field: 'receipt.id', problem: 'names a receipt that this service keeps, so an import cannot add to it' }];
  // Deals' records overtake each other, so one may still call a receipt a draft that another has closed.
  const isAboutDraft = named.status === 'Draft' || receipt.status === 'Draft';
  if (named.status === receipt.status || (isAboutDraft && !receipt.isOwn)) return [];
  const cause =
    receipt.status === 'Draft' ? 'this service keeps the receipt' : `the receipt is already ${receipt.status}`;
  return [{ field: 'receipt.status', problem: `cannot change, because ${cause}` }];
}

/** Against changing what stands in one of our own orders or receipts. */
export function objectionsToOwnDocuments(replacement: Replacement): Objection[] {
  return changesBetween(replacement.stored, replacement.record).flatMap((change) => {
    const cause = whyInOwnOrder(change, replacement) ?? whyInOwnReceipt(change, replacement);
    return cause === null ? [] : objectionTo(change, replacement, cause);
  });
}

function whyInOwnOrder({ lineId, field }: FieldChange, { stored, record, ownOrderIds }: Replacement): string | null {
  const isOfPayment = (id: string | null): boolean =>
    field === 'status'
      ? id === null || record.status === 'Cancelled'
      : ['paid', 'payoutOrderItemId', ...AMOUNT_AND_PAYEE].includes(field) && (lineId === null || lineId === id);
  const own = payablesOf(stored).find(({ lineId: id, itemId }) => ownOrderIds.has(itemId ?? '') && isOfPayment(id));
  if (!own) return null;
  return own.paid
    ? 'because it was paid in an order that this service keeps'
    : 'because this service keeps its payout order: pay that, or release it first';
}

function whyInOwnReceipt({ lineId, field }: FieldChange, { stored, record, receipts }: Replacement): string | null {
  const receipt = receipts.get(receiptOf(stored)?.id ?? '');
  if (!receipt?.isOwn || receipt.status === 'Cancelled' || lineId !== null) return null;
  const isReceived = receipt.status === 'Registered';
  if (field === 'status' && isReceived && isPastMoneyGate(record.status)) return null;
  return isReceived
    ? 'because this service has registered its receipt'
    : 'because this service keeps its receipt: register that, or release it first';
}
