import type { PlanView } from '../../contracts/ledger/views.js';
import { outstandingOf } from '../../domain/compensation/debt.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import { effectOn, raisesDebt } from '../../domain/ledger/entry.js';
import {
  arrearsOf,
  dueBy,
  settledOf,
  standingOfInstalment,
  statusOfPlan,
  type Instalment,
} from '../../domain/ledger/plan.js';
import { amountsIn, minMinor } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { ensurePlanWorkflow } from '../../gateways/temporal/repayment-plan.js';
import { noteText } from '../../messages/notes.js';
import { thingText } from '../../messages/things.js';
import { existingDebt, type Debt } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import type { StoredEntry } from '../../store/ledger/journal.js';
import {
  currentPlansOfParties,
  endOfDay,
  findPlan,
  insertPlan,
  markInstalment,
  plansOfDebt,
  updatePlan,
  type StoredPlan,
} from '../../store/ledger/plans.js';
import { openWithholdingsOfDebt } from '../../store/ledger/withholdings.js';
import { log } from '../../telemetry/log.js';
import type { Work } from '../work.js';
import { noticeAboutDebt } from './debt-events.js';
import { aboutDebt, lockDebt } from './debts.js';
import { queueEvents } from './events.js';
import { freeWithholdings } from './netting.js';

/** It takes the place of the debt's current plan. The caller holds the debt's lock. Returns its ID. */
export async function startPlan(
  work: Work,
  debt: Debt,
  { id, agreedBy }: Pick<StoredPlan, 'id' | 'agreedBy'>,
  instalments: readonly Instalment[],
): Promise<string> {
  const agreement = { agreedBy, agreedAt: work.now, settledBeforeMinor: settledOf(debt) };
  await insertPlan(work.tx, { id, debtId: debt.id, ...agreement }, instalments);
  work.record({
    ...aboutDebt(debt, outstandingOf(debt)),
    action: 'plan-agreed',
    reason: String(noteText.plan({ plan: id })),
  });
  const about = await noticeAboutDebt(work, debt, outstandingOf(debt));
  await queueEvents(work, [{ EventType: 'pin.rewards.plan-agreed', ...about, PlanId: id }]);
  await freeWithholdings(work, await openWithholdingsOfDebt(work.tx, debt.id), String(noteText.planAgreed()));
  work.afterCommit(({ temporal }) => ensurePlanWorkflow(temporal, id, debt.dealId));
  return id;
}

/**
 * For a reversal, before it is posted, so that its events have the right due day. Without its correction a plan no longer
 * adds up, and ends. Money that had come before it was agreed paid no instalment, so losing that money leaves none unpaid.
 */
export async function revisePlans(work: Work, undone: readonly StoredEntry[]): Promise<void> {
  const partyIds = undone.map(({ partyId }) => partyId);
  for (const { id, debtId, agreedAt, settledBeforeMinor } of await currentPlansOfParties(work.tx, partyIds)) {
    const own = undone.filter((entry) => entry.debtId === debtId);
    const raised = own.find(raisesDebt);
    const earlier = own.filter(({ recordedAt }) => recordedAt <= agreedAt);
    const earlierMinor = earlier.reduce((sum, entry) => sum - effectOn(['Receivable'], entry), 0n);
    if (raised) {
      await updatePlan(work.tx, id, { endedAt: work.now });
      work.record({
        action: 'plan-ended',
        entityType: 'debt',
        entityId: debtId,
        dealId: raised.dealId,
        reason: String(noteText.plan({ plan: id })),
      });
    } else if (earlierMinor > 0n)
      await updatePlan(work.tx, id, { settledBeforeMinor: settledBeforeMinor - earlierMinor });
  }
}

/** Safe for Temporal: it has no amount. */
export interface PlanProgress {
  missed: number;
  /** Null when no instalment is left to wait for. */
  next: { dueOn: Day; endsInMs: number } | null;
}

/** Looks at each instalment whose day is over, once, and reports it if it is unpaid. */
export async function checkPlan(work: Work, id: string): Promise<PlanProgress> {
  const debt = await lockDebt(work, (await existingPlan(work.tx, id)).debtId);
  const plan = await existingPlan(work.tx, id);
  let missed = plan.instalments.filter((instalment) => instalment.missed).length;
  for (const { dueOn, amountMinor } of plan.instalments.filter(({ missed }) => missed === null && !plan.endedAt)) {
    const endsInMs = (await endOfDay(work.tx, dueOn, work.timeZone)).getTime() - work.now.getTime();
    if (endsInMs > 0) return { missed, next: { dueOn, endsInMs } };
    const unpaidMinor = minMinor(amountMinor, dueBy(plan, debt, dueOn));
    await markInstalment(work.tx, id, dueOn, unpaidMinor > 0n);
    if (unpaidMinor === 0n) continue;
    missed += 1;
    work.record({
      ...aboutDebt(debt, unpaidMinor),
      action: 'instalment-missed',
      reason: String(noteText.instalment({ plan: id, day: { day: dueOn } })),
    });
    const about = await noticeAboutDebt(work, debt, unpaidMinor);
    await queueEvents(work, [{ EventType: 'pin.rewards.instalment-missed', ...about, PlanId: id, DueOn: dueOn }]);
    work.afterCommit(() => log.warn({ DealId: debt.dealId, PlanId: id, DueOn: dueOn }, 'instalment-missed'));
  }
  return { missed, next: null };
}

async function existingPlan(db: Queries, id: string): Promise<StoredPlan> {
  return found(await findPlan(db, id), thingText.plan({ plan: id }));
}

export async function debtOfPlan(db: Queries, id: string): Promise<Debt> {
  const { debtId } = await existingPlan(db, id);
  return existingDebt(db, debtId);
}

export function viewPlan(plan: StoredPlan, debt: Debt, today: Day): PlanView {
  const { id, debtId, agreedBy, agreedAt, endedAt } = plan;
  const { currency } = debt;
  const text = amountsIn(currency);
  const repayments = debt.entries
    .filter(({ recordedAt }) => recordedAt > agreedAt)
    .map(({ documentDate, amountMinor }) => ({ paidOn: dayOf(documentDate), amountMinor }));
  return {
    ...{ id, debtId, currency, agreedBy, agreedAt: agreedAt.toISOString() },
    status: statusOfPlan(plan, debt, today),
    due: text(endedAt ? 0n : dueBy(plan, debt, today)),
    arrears: text(arrearsOf(plan, debt, today)),
    instalments: plan.instalments.map((instalment) => {
      const { dueOn, amountMinor, missed } = instalment;
      const { status, unpaidMinor } = standingOfInstalment(instalment, plan, debt, { repayments, today });
      return { dueOn, amount: text(amountMinor), status, unpaid: text(unpaidMinor), missed: missed === true };
    }),
  };
}

export async function showPlan(db: Queries, id: string, today: Day): Promise<PlanView> {
  return viewPlan(await existingPlan(db, id), await debtOfPlan(db, id), today);
}

/** Newest first. */
export async function showPlansOfDebt(db: Queries, debtId: string, today: Day): Promise<PlanView[]> {
  const debt = await existingDebt(db, debtId);
  return (await plansOfDebt(db, debtId)).map((plan) => viewPlan(plan, debt, today));
}
