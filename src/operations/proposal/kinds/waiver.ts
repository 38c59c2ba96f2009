import { governingMarker, latestCancelledAt } from '../../../domain/cancellation/rules.js';
import { accrualBalance, hasLapsed, isInEffect } from '../../../domain/compensation/accrual-balance.js';
import { requireWaivable } from '../../../domain/compensation/task.js';
import { formatMoney } from '../../../domain/money.js';
import { found } from '../../../domain/refusal.js';
import { proposalText } from '../../../messages/proposals.js';
import { thingText } from '../../../messages/things.js';
import { lockBooks, type DealBooks } from '../../../store/compensation/books.js';
import { insertWaiverLapse, type Adjustment } from '../../../store/proposals.js';
import { reviewRecovery } from '../../compensation/review.js';
import { requireTask, type TaskAddress } from '../../compensation/tasks.js';
import type { Work } from '../../work.js';
import { ADJUSTMENT } from '../adjustment.js';
import { aboutProposal } from '../decision.js';
import type { Kind } from '../kind.js';
import { accrualTerms, propose } from '../propose.js';

/** Proposes to let all that is uncorrected stand. A settled task takes one too, since its accrual is still on hold. */
export async function proposeWaiver(work: Work, { dealId, branch }: TaskAddress, note: string): Promise<string> {
  const books = await lockBooks(work.tx, dealId);
  requireTask(books, branch);
  const accrual = found(books[branch], thingText.accrualOfBranch({ branch }));
  const balance = accrualBalance(books, branch);
  requireWaivable(accrual, balance);
  const cancelledBy = found(governingMarker(books), thingText.cancellation({ deal: dealId })).tenantId;
  const cancelledAt = new Date(Math.max(...books.markers.map((marker) => latestCancelledAt(marker).getTime())));
  const terms = { ...accrualTerms(accrual), amountMinor: balance.correctableMinor, cancelledBy, cancelledAt, note };
  return propose(work, WAIVER, { kind: 'Waiver', ...terms, facts: [accrual.id, null, terms.amountMinor, null] });
}

export const WAIVER: Kind<Adjustment> = {
  ...ADJUSTMENT,
  // The hold is worked out from the waivers that stand, so there is nothing to write.
  takeEffect: () => Promise.resolve(),
  describe: ({ branch, dealId }, money) => proposalText.waives({ money, branch, deal: dealId }),
};

/** Puts the accrual back on hold, and opens its task again, if a waiver lets it stand. The caller holds the deal's lock. */
export async function lapseWaiver(work: Work, books: DealBooks, accrualId: string, reason: string): Promise<void> {
  for (const waiver of books.adjustments.filter((entry) => entry.kind === 'Waiver' && entry.accrualId === accrualId)) {
    if (!isInEffect(waiver) || hasLapsed(books, waiver)) continue;
    await insertWaiverLapse(work.tx, waiver.id, work.now);
    work.record({ ...aboutProposal(waiver), action: 'waiver-lapsed', after: formatMoney(waiver), reason });
    await reviewRecovery(work, waiver, { evenIfSettled: true });
  }
}
