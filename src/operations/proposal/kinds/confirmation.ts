import { isSamePerson } from '../../../domain/compensation/adjustment.js';
import { Refusal } from '../../../domain/refusal.js';
import { proposalText } from '../../../messages/proposals.js';
import { lockDeal, readDeal } from '../../../store/accrual/deals.js';
import type { AccrualColumn, ProposalWith } from '../../../store/proposals.js';
import { deliverSignals } from '../../compensation/deliver-signals.js';
import { refreshTask, reviewTask } from '../../compensation/review.js';
import { reopenTask, taskOf } from '../../compensation/tasks.js';
import type { Kind } from '../kind.js';

/**
 * A sign-off of format 2: a settlement or a correction that took effect on one person's word, and is owed its second.
 * Only a migration makes one.
 */
export const CONFIRMATION: Kind<ProposalWith<AccrualColumn>> = {
  lock: ({ tx }, { dealId }) => lockDeal(tx, dealId),
  check: () => Promise.resolve(),
  takeEffect: () => Promise.resolve(),
  requireDecider({ id, submittedBy }, decision, actorId) {
    if (decision === 'Cancelled') {
      const message = proposalText.notWithdrawable({ proposal: id });
      throw new Refusal('conflict', 'REWARDS_NOT_WITHDRAWABLE', message);
    }
    if (isSamePerson(submittedBy, actorId))
      throw new Refusal('forbidden', 'REWARDS_OWN_APPROVAL', proposalText.ownAct());
  },
  async follow(work, { status, dealId, branch, correctionId }) {
    const deal = await readDeal(work.tx, dealId);
    const task = taskOf(deal, branch);
    if (status !== 'Rejected' || task?.status !== 'Resolved' || deal[branch]?.status === 'Cancelled') return;
    await reopenTask(work, deal, task, task.reason);
    // A review would at once resolve a task whose correction left nothing owed.
    await (correctionId === null ? reviewTask(work, task) : refreshTask(work, deal, task));
    work.afterCommit(deliverSignals, [dealId]);
  },
  describe: ({ branch, dealId, correctionId }, money) =>
    proposalText.confirms({ money, branch, deal: dealId, act: correctionId === null ? 'settled' : 'corrected' }),
};
