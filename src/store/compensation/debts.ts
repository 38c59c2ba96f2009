import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Plan } from '../../domain/ledger/plan.js';
import type { Money } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import type { Queries } from '../database.js';
import { Prisma, type DebtReservation, type Proposal } from '../generated/client.js';
import { BIGINT, many, readShapes, shapeOf, TIME } from '../shapes.js';

// Writers hold the debtor's lock. Only postings change a debt's counters.

export const WITH_PLAN = {
  plans: { where: { endedAt: null }, include: { instalments: { orderBy: { dueOn: 'asc' } } } },
} satisfies Prisma.DebtInclude;

export type DebtWithPlan = Prisma.DebtGetPayload<{ include: typeof WITH_PLAN }>;

export function currentPlanOf({ plans: [plan] }: Pick<DebtStanding, 'plans'>): Plan | undefined {
  return plan && { ...plan, instalments: plan.instalments.map((part) => ({ ...part, dueOn: dayOf(part.dueOn) })) };
}

/** With what has been repaid or withheld, and not reversed. */
export const WITH_REPAYMENTS = {
  ...WITH_PLAN,
  entries: { where: { kind: { in: ['CreditApplied', 'Withheld'] }, reversedBy: null }, orderBy: { number: 'asc' } },
} satisfies Prisma.DebtInclude;

export type Debt = Prisma.DebtGetPayload<{ include: typeof WITH_REPAYMENTS }>;
export type { DebtReservation };

export const DEBT_BALANCE = {
  ...({ id: 'id', recipientId: 'recipientId', currency: 'currency' } as const),
  ...{ owedMinor: BIGINT, repaidMinor: BIGINT, writtenOffMinor: BIGINT, reservedMinor: BIGINT },
};

export type StoredBalance = Pick<Debt, keyof typeof DEBT_BALANCE>;

/** What events tell of a debt. */
export type DebtStanding = StoredBalance & Pick<DebtWithPlan, 'dealId' | 'number' | 'dueOn' | 'plans'>;

type StoredPlan = DebtWithPlan['plans'][number];

const INSTALMENT = shapeOf<StoredPlan['instalments'][number]>('instalment', {
  ...Prisma.InstalmentScalarFieldEnum,
  ...{ dueOn: TIME, amountMinor: BIGINT },
});

const PLAN = shapeOf<StoredPlan>('repayment_plan', {
  ...Prisma.RepaymentPlanScalarFieldEnum,
  ...{ settledBeforeMinor: BIGINT, agreedAt: TIME, endedAt: TIME },
  instalments: many(INSTALMENT, 'plan_id = repayment_plan.id ORDER BY due_on'),
});

const STANDING = shapeOf<DebtStanding>('debt', {
  ...DEBT_BALANCE,
  ...({ dealId: 'dealId', number: BIGINT, dueOn: TIME } as const),
  plans: many(PLAN, 'debt_id = debt.id AND ended_at IS NULL'),
});

export function standingOfDebts(db: Queries, ids: readonly string[]): Promise<DebtStanding[]> {
  return readShapes(db, STANDING, ids);
}

export function debtsOfDeal(db: Queries, dealId: string): Promise<Debt[]> {
  return db.debt.findMany({ where: { dealId }, include: WITH_REPAYMENTS, orderBy: { recipientId: 'asc' } });
}

export function findDebt(db: Queries, id: string): Promise<Debt | null> {
  return db.debt.findUnique({ where: { id }, include: WITH_REPAYMENTS });
}

export async function existingDebt(db: Queries, id: string): Promise<Debt> {
  return found(await findDebt(db, id), thingText.debt({ debt: id }));
}

export function findDebts(db: Queries, ids: string[]): Promise<DebtWithPlan[]> {
  return db.debt.findMany({ where: { id: { in: ids } }, include: WITH_PLAN });
}

/** The IDs of these parties' debts whose last day to sue is over. */
export async function debtsPastLastDay(db: Queries, partyIds: string[], today: Day): Promise<Set<string>> {
  const where = { recipientId: { in: partyIds }, lastDayToSue: { lt: new Date(today) } };
  return new Set((await db.debt.findMany({ where, select: { id: true } })).map(({ id }) => id));
}

export async function numbersOfDebts(db: Queries, ids: string[]): Promise<Map<string, bigint>> {
  const debts = await db.debt.findMany({ where: { id: { in: ids } }, select: { id: true, number: true } });
  return new Map(debts.map(({ id, number }) => [id, number]));
}

/** By number. With `recipientId`, only that party's. */
export async function idsOfDebts(
  db: Queries,
  numbers: bigint[],
  recipientId: string | null,
): Promise<Map<bigint, string>> {
  const where = { number: { in: numbers }, recipientId: recipientId ?? Prisma.skip };
  const debts = numbers.length === 0 ? [] : await db.debt.findMany({ where, select: { id: true, number: true } });
  return new Map(debts.map(({ id, number }) => [number, id]));
}

/** What waits for a decision: a write-off or a plan of one of these debts, or the reversal of what raised it or wrote it off. */
export async function proposalsAboutDebts(
  db: Queries,
  ids: string[],
): Promise<(Pick<Proposal, 'id' | 'kind' | 'amountMinor'> & { debtIds: (string | null)[] })[]> {
  if (ids.length === 0) return [];
  const entries = await db.ledgerEntry.findMany({
    where: { debtId: { in: ids }, kind: { in: ['DebtRaised', 'OpeningDebt', 'WrittenOff'] } },
    select: { debtId: true, documentId: true },
  });
  const targetIds = entries.map(({ documentId }) => documentId);
  const proposals = await db.proposal.findMany({
    where: { status: 'Planned', OR: [{ debtId: { in: ids } }, { targetId: { in: targetIds } }] },
    orderBy: { submittedAt: 'asc' },
  });
  return proposals.map(({ id, kind, amountMinor, debtId, targetId }) => {
    const undone = entries.filter(({ documentId }) => documentId === targetId);
    return { id, kind, amountMinor, debtIds: [debtId, ...undone.map((entry) => entry.debtId)] };
  });
}

export async function writtenOffDebtIds(db: Queries, of: { partyId: string; currency: string }): Promise<string[]> {
  const where = { recipientId: of.partyId, currency: of.currency, writtenOffMinor: { gt: 0n } };
  return (await db.debt.findMany({ where, select: { id: true }, orderBy: { number: 'asc' } })).map(({ id }) => id);
}

/** What is outstanding of these parties' debts, and is not reserved. */
export async function unreservedDebts(db: Queries, partyIds: string[]): Promise<(Money & { recipientId: string })[]> {
  const rows = await db.$queryRaw<{ recipientId: string; currency: string; amount: string }[]>`
    SELECT recipient_id AS "recipientId", currency, sum(owed_minor - repaid_minor - written_off_minor - reserved_minor)::text AS amount
    FROM debt WHERE recipient_id = ANY(${partyIds}::uuid[]) AND owed_minor > repaid_minor + written_off_minor
      AND owed_minor > repaid_minor + written_off_minor + reserved_minor
    GROUP BY 1, 2 ORDER BY 1, 2`;
  return rows.map(({ amount, ...whose }) => ({ ...whose, amountMinor: BigInt(amount) }));
}

export async function setDispute(
  tx: Queries,
  id: string,
  data: Pick<Debt, 'disputedBy' | 'disputedAt' | 'disputeNote' | 'upheldBy' | 'upheldAt' | 'upholdNote'>,
): Promise<void> {
  await tx.debt.updateMany({ where: { id }, data });
}

/** In the order of their IDs. */
export function listDebts(
  db: Queries,
  { recipientId }: { recipientId?: string },
  after: string | undefined,
  take: number,
): Promise<Debt[]> {
  return db.debt.findMany({
    where: { recipientId: recipientId ?? Prisma.skip, ...(after && { id: { gt: after } }) },
    orderBy: { id: 'asc' },
    include: WITH_REPAYMENTS,
    take,
  });
}

/** In the order of their codes, without their repayments. */
export function listDebtsByNumber(
  db: Queries,
  { recipientId }: { recipientId?: string },
  after: bigint | undefined,
  take: number,
): Promise<DebtWithPlan[]> {
  return db.debt.findMany({
    where: { recipientId: recipientId ?? Prisma.skip, number: { gt: after ?? 0n } },
    orderBy: { number: 'asc' },
    include: WITH_PLAN,
    take,
  });
}

export function findReservation(db: Queries, id: string): Promise<DebtReservation | null> {
  return db.debtReservation.findUnique({ where: { id } });
}

export async function insertReservation(tx: Queries, reservation: DebtReservation): Promise<void> {
  await tx.debtReservation.createMany({ data: reservation });
}

export async function endReservation(tx: Queries, id: string, status: 'Settled' | 'Released'): Promise<void> {
  await tx.debtReservation.updateMany({ where: { id }, data: { status } });
}

/** What a correction kept back has been paid after all, and so is owed. */
export async function markSharePaid(tx: Queries, id: bigint, recipientId: string): Promise<void> {
  await tx.correctionShare.updateMany({ where: { id }, data: { wasPaid: true, recipientId } });
}
