import type { Day } from '../../domain/ledger/days.js';
import type { Account, EntryKind } from '../../domain/ledger/entry.js';
import { allOf } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

// Sums come as text, because they can outgrow 64 bits.

const { sql } = Prisma;

export interface TurnoverPeriod {
  currency: string;
  from: Day;
  to: Day;
}

/** Of entries up to the last day, what they moved before the first day and since. */
function sumsAround(from: Day): Prisma.Sql {
  return sql`coalesce(sum(amount_minor) FILTER (WHERE posted_on < ${from}::date), 0) AS earlier,
    coalesce(sum(amount_minor) FILTER (WHERE posted_on >= ${from}::date), 0) AS during`;
}

/**
 * The parties that have a balance or a turnover on these accounts, in the order of their IDs. `sums` has three for each
 * account: its opening balance, its debits and its credits. One index has all that this reads, in the order of its groups,
 * so a page costs only its own parties' entries, whether or not their months are closed.
 */
export function turnoverOfParties(
  db: Queries,
  { currency, from, to, partyId }: TurnoverPeriod & { partyId?: string | undefined },
  accounts: readonly Account[],
  page: { after: string | undefined; take: number },
): Promise<{ id: string; sums: string[] }[]> {
  const sums = accounts.flatMap((account) => {
    const sum = (column: Prisma.Sql, side: Prisma.Sql): Prisma.Sql =>
      sql`coalesce(sum(${column}) FILTER (WHERE ${side} = ${account}::account), 0)`;
    const opening = sql`${sum(sql`earlier`, sql`debit`)} - ${sum(sql`earlier`, sql`credit`)}`;
    return [opening, sum(sql`during`, sql`debit`), sum(sql`during`, sql`credit`)];
  });
  const chosen = allOf(partyId && sql`party_id = ${partyId}::uuid`, page.after && sql`party_id > ${page.after}::uuid`);
  return db.$queryRaw`
    SELECT id, sums::text[] AS sums FROM (
      SELECT party_id AS id, ARRAY[${Prisma.join(sums)}] AS sums FROM (
        SELECT party_id, debit, credit, ${sumsAround(from)} FROM ledger_entry
        WHERE currency = ${currency} AND posted_on <= ${to}::date AND ${chosen}
        GROUP BY party_id, debit, credit ORDER BY party_id, debit, credit) pair
      GROUP BY party_id) party
    WHERE 0 <> ANY(sums) ORDER BY id LIMIT ${page.take}`;
}

export interface KindTurnover {
  /** Of a reversal, the kind that it undoes. */
  kind: EntryKind;
  debit: Account;
  credit: Account;
  earlier: string;
  during: string;
}

export function turnoverOfKinds(db: Queries, { currency, from, to }: TurnoverPeriod): Promise<KindTurnover[]> {
  return db.$queryRaw`
    SELECT kind::text, debit::text, credit::text, earlier::text, during::text FROM (
      SELECT kind, debit, credit, ${sumsAround(from)} FROM ledger_entry
      WHERE currency = ${currency} AND posted_on <= ${to}::date AND reverses_id IS NULL GROUP BY 1, 2, 3
      UNION ALL
      SELECT (SELECT kind FROM ledger_entry undone WHERE undone.id = entry.reverses_id), debit, credit, ${sumsAround(from)}
      FROM ledger_entry entry
      WHERE currency = ${currency} AND posted_on <= ${to}::date AND reverses_id IS NOT NULL GROUP BY 1, 2, 3) sums`;
}
