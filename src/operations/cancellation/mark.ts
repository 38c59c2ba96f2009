import { idempotencyKey, type Cancellation } from '../../contracts/cancellation/workflow.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { isRepeat, latestCancelledAt } from '../../domain/cancellation/rules.js';
import { hasLapsed, isInEffect } from '../../domain/compensation/accrual-balance.js';
import { formatMoney } from '../../domain/money.js';
import { noteText } from '../../messages/notes.js';
import type { Deal } from '../../store/accrual/deals.js';
import { closeDeadLettersOfDeal } from '../../store/cancellation/doubts.js';
import { insertMarker, markCancelledAgain } from '../../store/cancellation/markers.js';
import { readBooks } from '../../store/compensation/books.js';
import { aboutProposal } from '../proposal/decision.js';
import type { Work } from '../work.js';
import type { GoverningCancellation } from './assess.js';
import { putOnHold } from './records.js';

/**
 * Notes that a company has cancelled the deal, which puts its accruals on hold and answers its open dead letters.
 * Returns the branches whose approved waiver lapses by that. The caller holds the deal's lock.
 */
export async function markDeal(
  work: Work,
  deal: Deal,
  run: Cancellation,
  governing: GoverningCancellation,
  staysWaived: boolean,
): Promise<Branch[]> {
  // A repeat leaves a waiver standing, so it cannot answer a dead letter that may be a later cancellation.
  if (!staysWaived) {
    const closingNote = String(noteText.cancelledByMessage({ message: run.trigger.id }));
    await closeDeadLettersOfDeal(work.tx, deal.id, { closedAt: work.now, closedBy: work.actor.id, closingNote });
  }
  if (isRepeat(deal.markers, governing)) return [];
  const marker = deal.markers.find(({ tenantId }) => tenantId === governing.tenantId);
  if (marker) {
    await markCancelledAgain(work.tx, marker, governing.cancelledAt);
    work.record({
      ...putOnHold(run, governing),
      action: 'deal-cancelled-again',
      field: 'cancelledAt',
      before: latestCancelledAt(marker).toISOString(),
      after: governing.cancelledAt.toISOString(),
    });
  } else {
    await insertMarker(work.tx, { ...governing, dealId: deal.id, createdAt: work.now });
    work.record(putOnHold(run, governing));
  }
  return deal.tasks.length === 0 ? [] : recordLapsedWaivers(work, deal, idempotencyKey(run.trigger));
}

async function recordLapsedWaivers(work: Work, before: Deal, reason: string): Promise<Branch[]> {
  const books = await readBooks(work.tx, before.id);
  const lapsed = books.adjustments.filter(
    (waiver) =>
      isInEffect(waiver) && hasLapsed(books, waiver) && !hasLapsed({ ...books, markers: before.markers }, waiver),
  );
  for (const waiver of lapsed)
    work.record({ ...aboutProposal(waiver), action: 'waiver-lapsed', after: formatMoney(waiver), reason });
  return lapsed.map(({ branch }) => branch);
}
