import type { DailyBalances } from '../../domain/ledger/daily-balances.js';
import type { Day } from '../../domain/ledger/days.js';
import type { Account } from '../../domain/ledger/entry.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';
import { uuidArray } from '../rows.js';

const { raw } = Prisma;

/** The balance of an account of one debt or credit, on the account's own side. */
type BalancesOf = (id: string, account: Account) => DailyBalances;

async function dailyBalances(
  db: Queries,
  key: 'debt_id' | 'credit_id',
  ids: readonly string[],
  accounts: readonly Account[],
): Promise<BalancesOf> {
  if (ids.length === 0) return () => [];
  const rows = await db.$queryRaw<{ id: string; account: Account; day: Day; amount: string }[]>`
    SELECT ${raw(key)} AS id, account::text, posted_on::text AS day,
      (sum(sum(CASE WHEN account = 'Credit' THEN -debited ELSE debited END))
        OVER (PARTITION BY ${raw(key)}, account ORDER BY posted_on))::text AS amount
    FROM ledger_entry, LATERAL (VALUES (debit, amount_minor), (credit, -amount_minor)) side (account, debited)
    WHERE ${raw(key)} = ANY(${uuidArray(ids)}::uuid[]) AND account = ANY(${accounts}::account[])
    GROUP BY ${raw(key)}, side.account, posted_on ORDER BY ${raw(key)}, side.account, posted_on`;
  const balances = new Map<string, { day: Day; amountMinor: bigint }[]>();
  for (const { id, account, day, amount } of rows) {
    const days = balances.get(id + account) ?? [];
    days.push({ day, amountMinor: BigInt(amount) });
    balances.set(id + account, days);
  }
  return (id, account) => balances.get(id + account) ?? [];
}

export function dailyBalancesOfDebts(db: Queries, ids: readonly string[]): Promise<BalancesOf> {
  return dailyBalances(db, 'debt_id', ids, ['Receivable', 'Losses']);
}

export function dailyBalancesOfCredits(db: Queries, ids: readonly string[]): Promise<BalancesOf> {
  return dailyBalances(db, 'credit_id', ids, ['Credit']);
}
