import type { Phrase } from '../../language/phrase.js';
import { importText } from '../../messages/imports.js';
import { named } from '../../messages/names.js';
import { isInEffect } from '../compensation/accrual-balance.js';
import { isInLiveReceipt } from './accrual.js';
import {
  changesBetween,
  findPayable,
  lacksLine,
  pathOf,
  payablesOf,
  receiptOf,
  type FieldChange,
} from './import-changes.js';
import { objectionTo, type Objection, type Replacement } from './import-circumstances.js';
import { altersMovedMoney, AMOUNT_AND_PAYEE, moneyStage, newlyPaid } from './moved-money.js';

// What can be said against a later version of a stored accrual.

function againstEach(replacement: Replacement, why: (change: FieldChange) => Phrase | null): Objection[] {
  return changesBetween(replacement.stored, replacement.record).flatMap((change) => {
    const cause = why(change);
    return cause === null ? [] : objectionTo(change, replacement, cause);
  });
}

export function isLeftOut(
  { lineId, field, before }: FieldChange,
  { stored, record, ownOrderIds }: Replacement,
): boolean {
  if (lacksLine(record, lineId)) return record.leftOut.includes('lines');
  // A payment that does not name our own item says that it is another.
  if (field === 'payoutOrderItemId' && ownOrderIds.has(before ?? '')) return false;
  // Where the status changes, it says whether the lines are paid.
  const followsStatus = field === 'paid' && stored.status !== record.status;
  return !lacksLine(stored, lineId) && !followsStatus && record.leftOut.includes(pathOf(record, lineId, field));
}

/** Nothing goes by being left out. */
export function objectionsToOmissions(replacement: Replacement): Objection[] {
  return againstEach(replacement, (change) => {
    if (!isLeftOut(change, replacement)) return null;
    return lacksLine(replacement.record, change.lineId) ? importText.listMissing() : importText.leftOut();
  });
}

/** A payment that was forgotten or altered could be made again, or would never be claimed back. */
export function objectionsToMovedMoney(replacement: Replacement): Objection[] {
  const { stored, record } = replacement;
  return againstEach(replacement, (change) =>
    altersMovedMoney(stored, record, change) && !mendsDeveloper(change, replacement) ? importText.moneyMoved() : null,
  );
}

/** Nobody can tell whether the platform has paid such a line whole, or less the correction. */
export function objectionsToPayingCorrected({ stored, record, adjustments }: Replacement): Objection[] {
  const paid = newlyPaid(stored, record);
  return adjustments.filter(isInEffect).flatMap(({ id, shares }) =>
    shares
      .filter(({ lineId, wasPaid }) => !wasPaid && paid.includes(lineId))
      .map(({ lineId }) => ({
        field: pathOf(record, lineId, lineId === null ? 'status' : 'paid'),
        problem: importText.keptBackWasPaid({ correction: id }),
      })),
  );
}

/** A correction keeps its shares and its debts for good, even once it is rejected or reversed. */
export function objectionsToLosingShares(replacement: Replacement): Objection[] {
  const shares = replacement.adjustments.flatMap((adjustment) => adjustment.shares);
  return againstEach(replacement, ({ lineId, field }) => {
    const isReferredTo = lacksLine(replacement.record, lineId)
      ? shares.some((share) => share.lineId === lineId)
      : field === 'currency' && shares.length > 0;
    return isReferredTo ? importText.referredTo() : null;
  });
}

/** A cancelled accrual comes back only as money that has moved, and by itself only where a task will recover that. */
export function objectionsToRevival({ cancelledBy, isReplaced, record }: Replacement): Objection[] {
  const because = (cause: Phrase): Objection[] => [
    { field: 'status', problem: importText.statusBut({ status: named(record.status), cause }) },
  ];
  if (isReplaced) return because(importText.voidedHere());
  return cancelledBy.length === 0 ? because(importText.storedAsCancelled()) : [];
}

/** A record may mend an accrual until this service takes it over. From then on it only tells what the platform did. */
export function objectionsToMending(replacement: Replacement): Objection[] {
  const takeover = causeOfTakeover(replacement);
  return againstEach(replacement, (change) => {
    if (takeover === null) return whyInDocument(change, replacement);
    return tellsWhatPlatformDid(change, replacement) || mendsDeveloper(change, replacement)
      ? null
      : importText.because({ cause: takeover });
  });
}

/** Null while only imports have touched the accrual. */
function causeOfTakeover({ hasTask, adjustments, isChangedHere }: Replacement): Phrase | null {
  if (hasTask) return importText.dealCancelled();
  if (adjustments.length > 0) return importText.hasCorrection();
  return isChangedHere ? importText.changedHere() : null;
}

/** No order or receipt comes to stand for another amount or payee. */
function whyInDocument({ lineId, field }: FieldChange, { stored, record }: Replacement): Phrase | null {
  if (lacksLine(record, lineId)) {
    const isInOrder = Boolean(findPayable(stored, lineId)?.itemId);
    return isInOrder ? importText.lineInOrder() : null;
  }
  if (lacksLine(stored, lineId) || !AMOUNT_AND_PAYEE.includes(field)) return null;

  const staysInOrder = payablesOf(stored)
    .filter((payable) => lineId === null || payable.lineId === lineId)
    .some((payable) => payable.itemId !== null && payable.itemId === findPayable(record, payable.lineId)?.itemId);
  if (staysInOrder) return importText.staysInOrder();
  const receipt = receiptOf(record);
  const staysInReceipt = lineId === null && isInLiveReceipt({ receipt }) && receipt?.id === receiptOf(stored)?.id;
  return staysInReceipt ? importText.staysInReceipt() : null;
}

/** It moved money, used its orders and receipts, or cancelled the accrual, which a file may say only of a blocked one. */
function tellsWhatPlatformDid({ lineId, field }: FieldChange, { stored, record, hasTask }: Replacement): boolean {
  if (lacksLine(stored, lineId) || lacksLine(record, lineId)) return false;
  if (['paid', 'payoutOrderItemId', 'receipt'].includes(field)) return true;
  if (record.status === 'Cancelled')
    return (hasTask || record.sentAt !== undefined) && ['status', 'cancelReason', 'cancelledAt'].includes(field);
  return field === 'status' && moneyStage(record.status) > moneyStage(stored.status);
}

/** A late accrual that was exported with the wrong developer could otherwise be neither cancelled nor corrected. */
function mendsDeveloper({ field, before, after }: FieldChange, replacement: Replacement): boolean {
  const { cancelledBy, isChangedHere, adjustments } = replacement;
  const hasCancelled = (companyId: string | null): boolean => cancelledBy.some((id) => id === companyId);
  const isUntouched = !isChangedHere && adjustments.length === 0;
  return field === 'developerCompanyId' && isUntouched && !hasCancelled(before) && hasCancelled(after);
}
