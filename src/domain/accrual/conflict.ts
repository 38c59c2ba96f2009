import type { Phrase } from '../../language/phrase.js';
import { importText } from '../../messages/imports.js';
import { isInEffect } from '../compensation/accrual-balance.js';
import { isUndecided } from '../compensation/adjustment.js';
import { isPastMoneyGate } from './accrual.js';
import { sumMinor } from '../money.js';
import { changesBetween, findPayable, linesOf, payablesOf, type AccrualRecord } from './import-changes.js';
import { firstOfEachField, objectionTo, type Objection, type Replacement } from './import-circumstances.js';
import { objectionsToJoining, objectionsToOwnDocuments } from './import-documents.js';
import { objectionsToLosingShares } from './import-objections.js';
import { altersMovedMoney, reportsOtherPayment } from './moved-money.js';

// A conflict is a record that contradicts what is stored, and was not applied. It holds the accrual's payout.

/** `Superseded` is by a later record. */
export const CONFLICT_STATUSES = ['Open', 'Kept', 'Accepted', 'Superseded'] as const;
export type ConflictStatus = (typeof CONFLICT_STATUSES)[number];

/** A record, with its offset if it came through the feed. */
export interface Received {
  record: AccrualRecord;
  offset: bigint | null;
}

/** The platform may take back what it has said. A file is one person's word, so it never drops a reported payment. */
export function supersedes(later: Received, earlier: Received): boolean {
  const gain = later.record.version - earlier.record.version;
  const cameAfter = later.offset === null || earlier.offset === null || later.offset > earlier.offset;
  if (gain < 0 || (gain === 0 && !cameAfter)) return false;
  return later.offset !== null || !lacksPayment(later.record, earlier.record);
}

/** Our own payment since does not account for one that the record had reported before it. */
export function deniesPayment(
  { stored, record }: Record<'stored' | 'record', AccrualRecord>,
  now: AccrualRecord,
): boolean {
  return reportsOtherPayment(stored, record) || lacksPayment(now, record);
}

/** A payment that names no order is not known to be the one that was made in an order. */
function lacksPayment(accrual: AccrualRecord, record: AccrualRecord): boolean {
  const namesNoOrder = payablesOf(record).some(
    ({ lineId, itemId, paid }) => paid && itemId === null && findPayable(accrual, lineId)?.itemId,
  );
  return namesNoOrder || reportsOtherPayment(accrual, record);
}

/** What not even two people can accept. `isReplaced` is true while the deal has another accrual in a voided one's place. */
export function objectionsToAccepting(replacement: Replacement): Objection[] {
  return firstOfEachField([
    ...objectionsToStatus(replacement),
    ...objectionsToSum(replacement),
    ...objectionsToOwnDocuments(replacement),
    ...objectionsToJoining(replacement.stored, replacement.record, replacement),
    ...objectionsOfCorrections(replacement),
    ...objectionsToLosingShares(replacement),
  ]);
}

function objectionsToStatus({ stored, record, isReplaced }: Replacement): Objection[] {
  const because = (cause: Phrase): Objection[] => [
    { field: 'status', problem: importText.cannotChangeBecause({ cause }) },
  ];
  if (isReplaced) return because(importText.replaced());
  if (stored.status === 'Cancelled' && !isPastMoneyGate(record.status)) return because(importText.cancelledIsFinal());
  if (isPastMoneyGate(stored.status) && record.status === 'Cancelled') return because(importText.neverCancelled());
  return [];
}

/** A line that was paid twice keeps our own amount, which may be the larger. */
function objectionsToSum({ record }: Replacement): Objection[] {
  if (sumMinor(linesOf(record)) <= record.amountMinor) return [];
  return [{ field: 'lines', problem: importText.linesExceedWithPaid() }];
}

function objectionsOfCorrections(replacement: Replacement): Objection[] {
  const { stored, record, adjustments } = replacement;
  const standing = adjustments.find((one) => one.kind === 'Correction' && (isInEffect(one) || isUndecided(one)));
  if (!standing) return [];
  return changesBetween(stored, record)
    .filter((change) => altersMovedMoney(stored, record, change))
    .map((change) => objectionTo(change, replacement, importText.correctionRestsOnIt({ correction: standing.id })));
}
