import type { Phrase } from '../../language/phrase.js';
import { importText } from '../../messages/imports.js';
import { nameOrText } from '../../messages/names.js';
import { isPastMoneyGate } from './accrual.js';
import {
  changesBetween,
  findPayable,
  pathOf,
  payablesOf,
  receiptOf,
  type AccrualRecord,
  type FieldChange,
  type PayableRecord,
} from './import-changes.js';
import { objectionTo, type Circumstances, type Objection, type Replacement } from './import-circumstances.js';
import { AMOUNT_AND_PAYEE, saysMoreMoved } from './moved-money.js';

// The platform does as it likes with its own receipts and payout orders. No record alters one that this service keeps.

/** A record takes nothing out of our own order or receipt by not naming it. A payment that names no order is not ours. */
export function withOwnDocuments<Given extends AccrualRecord>(
  stored: AccrualRecord,
  record: Given,
  { receipts, ownOrderIds }: Circumstances,
): Given {
  const given: AccrualRecord = record;
  const inOwnOrder = (lineId: string | null): PayableRecord | undefined =>
    payablesOf(stored).find((payable) => payable.lineId === lineId && ownOrderIds.has(payable.itemId ?? ''));
  // Our events name the order of a payment, and not its item.
  const paidAs = (lineId: string | null, itemId: string | null): string | null => {
    const own = inOwnOrder(lineId);
    return own?.paid && ownOrderIds.has(itemId ?? '') ? own.itemId : itemId;
  };
  if ('partnerId' in given) {
    if (given.status === 'Paid') return { ...record, payoutOrderItemId: paidAs(null, given.payoutOrderItemId) };
    return { ...record, payoutOrderItemId: given.payoutOrderItemId ?? inOwnOrder(null)?.itemId ?? null };
  }

  const lines = given.lines.map((line) => {
    const own = inOwnOrder(line.id);
    if (!own || line.paid) return { ...line, payoutOrderItemId: paidAs(line.id, line.payoutOrderItemId) };
    // What it reports of the other lines must not be lost over one that it has yet to hear was paid.
    if (own.paid && saysMoreMoved(stored, given)) return { ...line, paid: true, payoutOrderItemId: own.itemId };
    return { ...line, payoutOrderItemId: line.payoutOrderItemId ?? own.itemId };
  });
  const own = receiptOf(stored);
  const isInOwnReceipt = own && own.status !== 'Cancelled' && receipts.get(own.id)?.isOwn;
  // Two registered receipts are the same payment of the developer's, written down on each side.
  const staysInIt = given.receipt === null || (own?.status === 'Registered' && isPastMoneyGate(given.status));
  return { ...record, lines, receipt: isInOwnReceipt && staysInIt ? own : given.receipt };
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
      problem: importText.ownOrder(),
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
    return [{ field: 'receipt.id', problem: importText.otherDevelopersReceipt() }];
  if (receipt.isOwn && joins) return [{ field: 'receipt.id', problem: importText.ownReceipt() }];
  // Deals' records overtake each other, so one may still call a receipt a draft that another has closed.
  const isAboutDraft = named.status === 'Draft' || receipt.status === 'Draft';
  if (named.status === receipt.status || (isAboutDraft && !receipt.isOwn)) return [];
  const cause =
    receipt.status === 'Draft'
      ? importText.receiptKept()
      : importText.receiptAlready({ status: nameOrText(receipt.status) });
  return [{ field: 'receipt.status', problem: importText.cannotChangeBecause({ cause }) }];
}

/** Against changing what stands in one of our own orders or receipts. */
export function objectionsToOwnDocuments(replacement: Replacement): Objection[] {
  return changesBetween(replacement.stored, replacement.record).flatMap((change) => {
    const cause = whyInOwnOrder(change, replacement) ?? whyInOwnReceipt(change, replacement);
    return cause === null ? [] : objectionTo(change, replacement, cause);
  });
}

function whyInOwnOrder({ lineId, field }: FieldChange, { stored, record, ownOrderIds }: Replacement): Phrase | null {
  const isOfPayment = (id: string | null): boolean =>
    field === 'status'
      ? id === null || record.status === 'Cancelled'
      : ['paid', 'payoutOrderItemId', ...AMOUNT_AND_PAYEE].includes(field) && (lineId === null || lineId === id);
  const own = payablesOf(stored).find(({ lineId: id, itemId }) => ownOrderIds.has(itemId ?? '') && isOfPayment(id));
  if (!own) return null;
  if (!own.paid) return importText.orderKept();
  return field === 'payoutOrderItemId' && findPayable(record, own.lineId)?.paid
    ? importText.paidAsItem({ item: String(own.itemId) })
    : importText.paidHere();
}

function whyInOwnReceipt({ lineId, field }: FieldChange, { stored, record, receipts }: Replacement): Phrase | null {
  const receipt = receipts.get(receiptOf(stored)?.id ?? '');
  if (!receipt?.isOwn || receipt.status === 'Cancelled' || lineId !== null) return null;
  const isReceived = receipt.status === 'Registered';
  if (field === 'status' && isReceived && isPastMoneyGate(record.status)) return null;
  return isReceived ? importText.receiptRegistered() : importText.releaseFromReceipt();
}
