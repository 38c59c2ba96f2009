import type { NewCorrection } from '../../../contracts/compensation/requests.js';
import { requireAmount, whyAtTheBank } from '../../../domain/accrual/guards.js';
import { accrualBalance, uncorrectedParts } from '../../../domain/compensation/accrual-balance.js';
import { isUndecided } from '../../../domain/compensation/adjustment.js';
import { requireCorrectable } from '../../../domain/compensation/task.js';
import { split } from '../../../domain/money.js';
import { found, Refusal, refuseIf } from '../../../domain/refusal.js';
import { proposalText } from '../../../messages/proposals.js';
import { thingText } from '../../../messages/things.js';
import { lockApproval } from '../../../store/compensation/approvals.js';
import { lockBooks, readBooks, type DealBooks } from '../../../store/compensation/books.js';
import type { Adjustment } from '../../../store/proposals.js';
import { followCorrection } from '../../accrual/payout-items.js';
import { announceCorrection } from '../../accrual/transition.js';
import { reviewTask } from '../../compensation/review.js';
import { requireOpenTask, type TaskAddress } from '../../compensation/tasks.js';
import { lockPartiesOfDeal, postCorrection } from '../../ledger/adjustments.js';
import { publishAfterCommit } from '../../outbox/publish.js';
import type { Work } from '../../work.js';
import { ADJUSTMENT } from '../adjustment.js';
import { correctionUnder, judgeKeptEvents } from '../approval-events.js';
import type { Kind } from '../kind.js';
import { accrualTerms, propose } from '../propose.js';

/** Reserves the amount until the correction is decided. Without an amount, it takes all that remains. */
export async function proposeCorrection(
  work: Work,
  { dealId, branch }: TaskAddress,
  { amount, reason, approvalId = null, documentDate, note = null }: NewCorrection,
): Promise<string> {
  if (approvalId !== null) {
    // Its approval may have come already, and is then posted in this work.
    await lock(work, { dealId, approvalId });
    const earlier = await correctionUnder(work.tx, approvalId);
    if (earlier)
      throw new Refusal('conflict', 'REWARDS_APPROVAL_USED', proposalText.approvalUsed({ correction: earlier.id }));
  }
  const books = await lockBooks(work.tx, dealId);
  const isLive = books.markers.length === 0;
  if (isLive && reason !== 'CalculationError') {
    const message = proposalText.dealIsLive({ deal: dealId });
    throw new Refusal('conflict', 'REWARDS_DEAL_NOT_CANCELLED', message);
  }
  const taskReason = isLive ? null : requireOpenTask(books, branch).reason;
  refuseIf(whyAtTheBank(books, branch));
  const accrual = found(books[branch], thingText.accrualOfBranch({ branch }));
  const balance = accrualBalance(books, branch);
  const { amountMinor } =
    amount === undefined ? { amountMinor: balance.correctableMinor } : requireAmount(amount, accrual.currency);
  requireCorrectable(taskReason, accrual, balance, amountMinor);

  const shares = split(amountMinor, uncorrectedParts(books, branch)).filter((share) => share.amountMinor > 0n);
  const terms = { ...accrualTerms(accrual), amountMinor, reason, approvalId, documentDate, note, shares };
  return propose(work, CORRECTION, {
    kind: 'Correction',
    ...terms,
    facts: [accrual.id, null, amountMinor, approvalId],
  });
}

async function lock(work: Work, { dealId, approvalId }: Pick<Adjustment, 'dealId' | 'approvalId'>): Promise<void> {
  if (approvalId !== null) await lockApproval(work.tx, approvalId);
  await lockPartiesOfDeal(work, dealId);
}

export const CORRECTION: Kind<Adjustment, DealBooks> = {
  ...ADJUSTMENT,
  lock,
  async takeEffect(work, correction, trace, books) {
    const { dealId, branch } = correction;
    await postCorrection(work, books, correction);
    await announceCorrection(work, found(books[branch], thingText.accrualOfBranch({ branch })), correction, trace);
    // Only an unpaid line can be in an order, and the rest need no second reading of the books.
    if (books.commission?.lines.some(({ paid }) => !paid))
      await followCorrection(work, await readBooks(work.tx, dealId), correction);
    publishAfterCommit(work, dealId);
  },
  async follow(work, correction) {
    await reviewTask(work, correction);
    if (isUndecided(correction) && correction.approvalId !== null)
      await judgeKeptEvents(work, CORRECTION, correction.approvalId);
  },
  describe: ({ branch, dealId }, money) => proposalText.corrects({ money, branch, deal: dealId }),
};
