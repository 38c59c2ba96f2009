import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Instalment } from '../../domain/ledger/plan.js';
import type { Queries } from '../database.js';
import type { Prisma, RepaymentPlan } from '../generated/client.js';

export type StoredPlan = RepaymentPlan & { instalments: (Instalment & { missed: boolean | null })[] };

async function find(db: Queries, where: Prisma.RepaymentPlanWhereInput): Promise<StoredPlan[]> {
  const include = { instalments: { orderBy: { dueOn: 'asc' } } } as const;
  const plans = await db.repaymentPlan.findMany({ where, include, orderBy: { agreedAt: 'desc' } });
  return plans.map(({ instalments, ...plan }) => ({
    ...plan,
    instalments: instalments.map(({ dueOn, amountMinor, missed }) => ({ dueOn: dayOf(dueOn), amountMinor, missed })),
  }));
}

export async function findPlan(db: Queries, id: string): Promise<StoredPlan | undefined> {
  return (await find(db, { id }))[0];
}

/** Newest first, those that have ended too. */
export function plansOfDebt(db: Queries, debtId: string): Promise<StoredPlan[]> {
  return find(db, { debtId });
}

export function currentPlansOfParties(db: Queries, partyIds: string[]): Promise<StoredPlan[]> {
  return find(db, { endedAt: null, debt: { recipientId: { in: partyIds } } });
}

/** It takes the place of the debt's current plan. */
export async function insertPlan(
  tx: Queries,
  plan: Omit<RepaymentPlan, 'endedAt'>,
  instalments: readonly Instalment[],
): Promise<void> {
  const { id: planId, debtId, agreedAt } = plan;
  await tx.repaymentPlan.updateMany({ where: { debtId, endedAt: null }, data: { endedAt: agreedAt } });
  await tx.repaymentPlan.createMany({ data: plan });
  await tx.instalment.createMany({
    data: instalments.map(({ dueOn, amountMinor }) => ({ planId, dueOn: new Date(dueOn), amountMinor })),
  });
}

export async function updatePlan(
  tx: Queries,
  id: string,
  data: Partial<Pick<RepaymentPlan, 'endedAt' | 'settledBeforeMinor'>>,
): Promise<void> {
  await tx.repaymentPlan.updateMany({ where: { id }, data });
}

export async function markInstalment(tx: Queries, planId: string, dueOn: Day, missed: boolean): Promise<void> {
  await tx.instalment.updateMany({ where: { planId, dueOn: new Date(dueOn) }, data: { missed } });
}

/** Current plans that have an instalment still to look at, in the order of their IDs. */
export async function plansToFollow(db: Queries, after: string | undefined, take: number): Promise<string[]> {
  const plans = await db.repaymentPlan.findMany({
    where: { endedAt: null, instalments: { some: { missed: null } }, ...(after && { id: { gt: after } }) },
    select: { id: true },
    orderBy: { id: 'asc' },
    take,
  });
  return plans.map(({ id }) => id);
}

export async function endOfDay(db: Queries, day: Day, timeZone: string): Promise<Date> {
  const [{ end }] = await db.$queryRaw<[{ end: Date }]>`
    SELECT (${day}::date + 1)::timestamp AT TIME ZONE ${timeZone} AS "end"`;
  return end;
}
