// Credit meets a new debt by itself. If the bank had refunded it by then, and nobody had recorded that, it must come back.
import { dayOf, latestOf, type Day } from '../ledger/days.js';
import type { Entry } from '../ledger/entry.js';
import type { Money } from '../money.js';
import { daysAround } from './duplicates.js';

type Recorded = Pick<Entry, 'postedOn' | 'debtId'> & { recordedAt: Date };

/** An entry by which credit met a debt. */
export interface AppliedCredit extends Money, Recorded {
  partyId: string;
  /** When the money was paid. */
  documentDate: Day;
  /** Of the debt. */
  raisedOn: Day;
  /** The entry that brought the credit, with the debt that it names. */
  origin: Recorded;
}

/** A payment that met its debt at once was never credit. One that waited for the debt that it names was so only until then. */
function wasCreditSince(day: Day, { origin, ...applied }: AppliedCredit): boolean {
  const cameFirst = applied.postedOn > origin.postedOn || applied.raisedOn > applied.documentDate;
  const hasWaited = cameFirst && (applied.debtId !== origin.debtId || applied.postedOn >= day);
  return hasWaited || applied.recordedAt > origin.recordedAt;
}

/** What a transfer of this day may have refunded, if need be in advance. */
export function takenAround<Applied extends AppliedCredit>(
  all: readonly Applied[],
  { partyId, currency, movedOn }: { partyId: string; currency: string; movedOn: Day },
): Applied[] {
  const { from } = daysAround(movedOn);
  return all
    .filter((one) => one.partyId === partyId && one.currency === currency && wasCreditSince(movedOn, one))
    .filter(({ postedOn, recordedAt }) => latestOf(postedOn, dayOf(recordedAt)) >= from);
}
