import type { Day } from '../../domain/ledger/days.js';
import { WITH_PLAN, type DebtWithPlan } from '../../store/compensation/debts.js';
import { allOf } from '../../store/conditions.js';
import type { Queries } from '../../store/database.js';
import { Prisma } from '../../store/generated/client.js';
import { rowsOf, updateRows } from '../../store/rows.js';

// The columns of a debt that collection keeps. Writers hold the debtor's lock, or that of the whole ledger.

const { sql } = Prisma;

const OUTSTANDING = sql`owed_minor > repaid_minor + written_off_minor`;

async function inOrder(db: Queries, rows: { id: string }[]): Promise<DebtWithPlan[]> {
  const debts = await db.debt.findMany({ where: { id: { in: rows.map(({ id }) => id) } }, include: WITH_PLAN });
  const byId = new Map(debts.map((debt) => [debt.id, debt]));
  return rows.flatMap(({ id }) => byId.get(id) ?? []);
}

/** Oldest first. */
export async function outstandingDebtsOf(db: Queries, partyId: string): Promise<DebtWithPlan[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM debt WHERE recipient_id = ${partyId}::uuid AND ${OUTSTANDING} ORDER BY raised_on, raised_at, number`;
  return inOrder(db, rows);
}

export interface LastDayPosition {
  lastDayToSue: Day;
  number: string;
}

/** Outstanding ones, the earliest last day first. */
export async function debtsByLastDay(
  db: Queries,
  { from, to }: { from: Day | undefined; to: Day },
  after: LastDayPosition | undefined,
  take: number,
): Promise<DebtWithPlan[]> {
  const matching = allOf(
    from && sql`last_day_to_sue >= ${from}::date`,
    after && sql`(last_day_to_sue, number) > (${after.lastDayToSue}::date, ${after.number}::bigint)`,
  );
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM debt WHERE last_day_to_sue <= ${to}::date AND ${OUTSTANDING} AND ${matching}
    ORDER BY last_day_to_sue, number LIMIT ${take}`;
  return inOrder(db, rows);
}

export async function countByLastDay(db: Queries, { from, to }: Record<'from' | 'to', Day>): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int AS count FROM debt WHERE last_day_to_sue BETWEEN ${from}::date AND ${to}::date AND ${OUTSTANDING}`;
  return count;
}

export async function countNotStarted(db: Queries): Promise<{ debts: number; debtors: number }> {
  const [counts] = await db.$queryRaw<[{ debts: number; debtors: number }]>`
    SELECT count(*)::int AS debts, count(DISTINCT recipient_id)::int AS debtors
    FROM debt WHERE NOT is_collected AND ${OUTSTANDING}`;
  return counts;
}

/** Of the outstanding debts that match. Returns how many each debtor had that were not collected. */
export function startCollecting(
  tx: Queries,
  { debtId, partyId }: { debtId?: string | undefined; partyId?: string | undefined },
): Promise<{ partyId: string; debts: number }[]> {
  const matching = allOf(debtId && sql`id = ${debtId}::uuid`, partyId && sql`recipient_id = ${partyId}::uuid`);
  return tx.$queryRaw`
    WITH started AS (
      UPDATE debt SET is_collected = true WHERE NOT is_collected AND ${OUTSTANDING} AND ${matching} RETURNING recipient_id)
    SELECT recipient_id AS "partyId", count(*)::int AS debts FROM started GROUP BY 1 ORDER BY 1`;
}

/** Those that have a debt to collect, and whose workflow no signal is about to start. In the order of their IDs. */
export async function debtorsToFollow(db: Queries, after: string | undefined, take: number): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT recipient_id AS id FROM debt
    WHERE is_collected AND ${OUTSTANDING} AND ${allOf(after && sql`recipient_id > ${after}::uuid`)}
      AND NOT EXISTS (SELECT FROM collection_signal WHERE party_id = recipient_id)
    ORDER BY 1 LIMIT ${take}`;
  return rows.map(({ id }) => id);
}

export function saveDueDays(
  tx: Queries,
  debts: readonly { id: string; dueOn: Day | null; firstDueOn: Day | null; noticedMinor: bigint }[],
): Promise<void> {
  return updateRows(tx, 'debt', rowsOf(debts));
}

export async function saveAcknowledgedOn(tx: Queries, id: string, acknowledgedOn: Date | null): Promise<void> {
  await tx.debt.updateMany({ where: { id }, data: { acknowledgedOn } });
}
