import type { PartyDebtFilter } from '../../contracts/ledger/parties.js';
import { AGEING_BUCKETS } from '../../domain/ledger/ageing.js';
import { addDays, type Day } from '../../domain/ledger/days.js';
import type { Account } from '../../domain/ledger/entry.js';
import { type Debt, WITH_REPAYMENTS } from '../compensation/debts.js';
import { allOf } from '../conditions.js';
import type { Database, Queries } from '../database.js';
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
  /** For each bucket of ageing, what is owed of that age or older. */
  sinceMinor: string[];
}

/** One row for all the parties that owe or have credit now, and then a page of them, the largest debtor first. */
export async function debtorSums(
  db: Database,
  { currency, today }: { currency: string; today: Day },
  after: DebtorPosition | undefined,
  take: number,
): Promise<DebtorSums[]> {
  const raisedBy = (days: number): Prisma.Sql =>
    days === 0 ? sql`true` : sql`raised_on <= ${addDays(today, -days)}::date`;
  const since = Object.values(AGEING_BUCKETS).map(
    (days) => sql`coalesce(sum(owed) FILTER (WHERE ${raisedBy(days)}), 0)`,
  );
  const sums = sql`count(disputed_at)::int AS disputed, coalesce(sum(owed), 0)::text AS "owedMinor",
    coalesce(sum(credit), 0)::text AS "creditMinor", ARRAY[${Prisma.join(since)}]::text[] AS "sinceMinor"`;
  const rows = db.$queryRaw<DebtorSums[]>`
    WITH open AS NOT MATERIALIZED (
      SELECT recipient_id AS id, owed_minor - repaid_minor - written_off_minor AS owed, 0::bigint AS credit, raised_on, disputed_at
      FROM debt WHERE currency = ${currency} AND owed_minor > repaid_minor + written_off_minor
      UNION ALL
      SELECT party_id, 0, remaining_minor, NULL, NULL FROM ledger_credit WHERE currency = ${currency} AND remaining_minor > 0
    ), party AS MATERIALIZED (SELECT id, sum(owed) AS total FROM open GROUP BY id)
    SELECT id, parties, disputed, "owedMinor", "creditMinor", "sinceMinor" FROM (
      SELECT NULL::uuid AS id, NULL::numeric AS total, (SELECT count(*)::int FROM party) AS parties, ${sums} FROM open
      UNION ALL
      SELECT id, total, 1, own.* FROM (
        SELECT * FROM party WHERE ${allOf(after && sql`(total, id) < (${after.owedMinor}::numeric, ${after.id}::uuid)`)}
        ORDER BY total DESC, id DESC LIMIT ${take}
      ) page, LATERAL (SELECT ${sums} FROM open WHERE open.id = page.id) own
    ) listed ORDER BY total DESC NULLS FIRST, id DESC`;
  // With the default, the groups of many parties go to disk.
  return (await db.$transaction([db.$executeRaw`SET LOCAL work_mem = '64MB'`, rows]))[1];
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
