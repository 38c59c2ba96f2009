import type { DebtorFilter, PartyDebtFilter } from '../../contracts/ledger/parties.js';
import { AGEING_BUCKETS } from '../../domain/ledger/ageing.js';
import { addDays, type Day } from '../../domain/ledger/days.js';
import type { Account } from '../../domain/ledger/entry.js';
import { type Debt, WITH_REPAYMENTS } from '../compensation/debts.js';
import { allOf } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

// Sums come as text, because they can outgrow 64 bits.

const { sql } = Prisma;

export interface DebtorPosition {
  owedMinor: string;
  id: string;
}

export interface DebtorSums {
  /** Null in the row that sums all parties. */
  id: string | null;
  parties: number;
  disputed: number;
  owedMinor: string;
  creditMinor: string;
  arrearsMinor: string;
  /** For each bucket of ageing, what is owed of that age or older. */
  sinceMinor: string[];
}

/** Of each debt whose plan is behind, what `arrearsOf` gives. */
export const arrearsOn = (today: Day): Prisma.Sql => sql`(
  SELECT * FROM (
    SELECT debt_id, recipient_id, currency, agreed_at, least(owed_minor - repaid_minor - written_off_minor,
      (SELECT coalesce(sum(amount_minor), 0) FROM instalment WHERE plan_id = plan.id AND due_on < ${today}::date)
        - (repaid_minor + written_off_minor - settled_before_minor)) AS arrears
    FROM repayment_plan plan JOIN debt ON debt.id = debt_id
    WHERE ended_at IS NULL AND owed_minor > repaid_minor + written_off_minor) planned
  WHERE arrears > 0)`;

/**
 * One row for all the matching parties that owe or have credit now, and then a page of them, the largest debtor first.
 * Without `take`, all follow.
 */
export async function debtorSums(
  tx: Queries,
  { currency, only, today }: DebtorFilter & { today: Day },
  after?: DebtorPosition,
  take?: number,
): Promise<DebtorSums[]> {
  const raisedBy = (days: number): Prisma.Sql =>
    days === 0 ? sql`true` : sql`raised_on <= ${addDays(today, -days)}::date`;
  const since = Object.values(AGEING_BUCKETS).map(
    (days) => sql`coalesce(sum(owed) FILTER (WHERE ${raisedBy(days)}), 0)`,
  );
  const sums = sql`count(disputed_at)::int AS disputed, coalesce(sum(owed), 0)::text AS "owedMinor",
    coalesce(sum(credit), 0)::text AS "creditMinor", ARRAY[${Prisma.join(since)}]::text[] AS "sinceMinor"`;
  const matching = allOf(
    only === 'Behind' && sql`id IN (SELECT id FROM behind)`,
    only === 'Disputed' && sql`id IN (SELECT id FROM open WHERE disputed_at IS NOT NULL)`,
  );
  // With the default, the groups of many parties go to disk.
  await tx.$executeRaw`SET LOCAL work_mem = '64MB'`;
  return tx.$queryRaw`
    WITH open AS NOT MATERIALIZED (
      SELECT recipient_id AS id, owed_minor - repaid_minor - written_off_minor AS owed, 0::bigint AS credit, raised_on, disputed_at
      FROM debt WHERE currency = ${currency} AND owed_minor > repaid_minor + written_off_minor
      UNION ALL
      SELECT party_id, 0, remaining_minor, NULL, NULL FROM ledger_credit WHERE currency = ${currency} AND remaining_minor > 0
    ), behind AS MATERIALIZED (
      SELECT recipient_id AS id, sum(arrears) AS arrears FROM ${arrearsOn(today)} late WHERE currency = ${currency} GROUP BY 1
    ), party AS MATERIALIZED (
      SELECT id, total, coalesce(arrears, 0) AS arrears
      FROM (SELECT id, sum(owed) AS total FROM open WHERE ${matching} GROUP BY id) owing LEFT JOIN behind USING (id))
    SELECT id, parties, arrears::text AS "arrearsMinor", disputed, "owedMinor", "creditMinor", "sinceMinor" FROM (
      SELECT NULL::uuid AS id, NULL::numeric AS total, (SELECT coalesce(sum(arrears), 0) FROM party) AS arrears,
        (SELECT count(*)::int FROM party) AS parties, ${sums} FROM open WHERE ${matching}
      UNION ALL
      SELECT id, total, arrears, 1, own.* FROM (
        SELECT * FROM party WHERE ${allOf(after && sql`(total, id) < (${after.owedMinor}::numeric, ${after.id}::uuid)`)}
        ORDER BY total DESC, id DESC LIMIT ${take ?? null}
      ) page, LATERAL (SELECT ${sums} FROM open WHERE open.id = page.id) own
    ) listed ORDER BY total DESC NULLS FIRST, id DESC`;
}

export function balancesOfParty(
  db: Queries,
  partyId: string,
): Promise<Record<'currency' | 'owedMinor' | 'creditMinor' | 'dueBackMinor', string>[]> {
  const debitsOf = (account: Account): Prisma.Sql =>
    sql`sum(amount_minor * ((debit = ${account}::account)::int - (credit = ${account}::account)::int))`;
  return db.$queryRaw`
    SELECT currency, ${debitsOf('Receivable')}::text AS "owedMinor", (-${debitsOf('Credit')})::text AS "creditMinor",
      (-${debitsOf('DueBack')})::text AS "dueBackMinor"
    FROM ledger_entry WHERE party_id = ${partyId}::uuid GROUP BY currency ORDER BY count(*) DESC, currency`;
}

/** Oldest first. `after` is the ID of the last one seen. */
export async function listDebtsOfParty(
  db: Queries,
  { partyId, status, currency }: PartyDebtFilter & { partyId: string },
  after: string | undefined,
  take: number,
): Promise<Debt[]> {
  const matching = allOf(
    currency && sql`currency = ${currency}`,
    status !== 'All' && sql`owed_minor > repaid_minor + written_off_minor`,
    status === 'Disputed' && sql`disputed_at IS NOT NULL`,
    after && sql`(raised_on, number) > (SELECT raised_on, number FROM debt WHERE id = ${after}::uuid)`,
  );
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM debt WHERE recipient_id = ${partyId}::uuid AND ${matching} ORDER BY raised_on, number LIMIT ${take}`;
  const where = { id: { in: rows.map(({ id }) => id) } };
  return db.debt.findMany({ where, include: WITH_REPAYMENTS, orderBy: [{ raisedOn: 'asc' }, { number: 'asc' }] });
}
