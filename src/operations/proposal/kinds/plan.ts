import { randomUUID } from 'node:crypto';
import type { NewPlan } from '../../../contracts/ledger/requests.js';
import { requireAmount } from '../../../domain/accrual/guards.js';
import { dayAt, dayOf, latestOf } from '../../../domain/ledger/days.js';
import { lastDayForOnePerson, requireAgreeable, type Instalment } from '../../../domain/ledger/plan.js';
import { sumMinor } from '../../../domain/money.js';
import { proposalText } from '../../../messages/proposals.js';
import { plansOfDebt } from '../../../store/ledger/plans.js';
import type { MoneyColumn, Proposal, ProposalWith } from '../../../store/proposals.js';
import { lockDebt } from '../../ledger/debts.js';
import { startPlan } from '../../ledger/plans.js';
import { todayOf } from '../../ledger/post.js';
import type { Work } from '../../work.js';
import type { Kind } from '../kind.js';
import { debtTerms, propose, requireNoneWaits } from '../propose.js';

/** Starts a short plan at once, and proposes a long one. Returns the ID, which a proposal and its plan share. */
export async function agreePlan(work: Work, debtId: string, plan: NewPlan): Promise<string> {
  const debt = await lockDebt(work, debtId);
  const today = todayOf(work);
  const instalments = plan.instalments.map(({ dueOn, amount }) => ({
    dueOn,
    ...requireAmount(amount, debt.currency, 'instalments'),
  }));
  requireAgreeable(debt, instalments, today);
  const endsOn = latestOf(today, ...instalments.map(({ dueOn }) => dueOn));
  if (endsOn <= lastDayForOnePerson(await plansOfDebt(work.tx, debtId), today, work.timeZone))
    return startPlan(work, debt, { id: randomUUID(), agreedBy: work.actor.id }, instalments);

  await requireNoneWaits(work, { kind: 'Plan', debtId });
  const terms = { ...debtTerms(debt, sumMinor(instalments)), instalments };
  return propose(work, PLAN, { kind: 'Plan', ...terms, facts: [debtId, endsOn], object: `until ${endsOn}` });
}

function instalmentsOf({ instalments }: Proposal): Instalment[] {
  return instalments.map(({ dueOn, amountMinor }) => ({ dueOn: dayOf(dueOn), amountMinor }));
}

export const PLAN: Kind<ProposalWith<MoneyColumn | 'debtId' | 'proposedBy'>> = {
  lock: (work, { debtId }) => lockDebt(work, debtId),
  // By the day of the proposal, so that an instalment which has fallen due meanwhile does not stand in the way.
  check: async (work, plan) =>
    requireAgreeable(await lockDebt(work, plan.debtId), instalmentsOf(plan), dayAt(plan.submittedAt, work.timeZone)),
  takeEffect: async (work, plan) =>
    startPlan(work, await lockDebt(work, plan.debtId), { id: plan.id, agreedBy: plan.proposedBy }, instalmentsOf(plan)),
  describe: (plan, money) =>
    proposalText.plans({
      debt:
        plan.dealId === null
          ? proposalText.openingDebtOf({ money })
          : proposalText.debtOnDealOf({ money, deal: plan.dealId }),
      day: { day: instalmentsOf(plan).at(-1)?.dueOn ?? '' },
    }),
};
