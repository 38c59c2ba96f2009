import type { MonthView } from '../../contracts/ledger/views.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Account } from '../../domain/ledger/entry.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

export interface Turnover {
  currency: string;
  account: Account;
  debitMinor: bigint;
  creditMinor: bigint;
}

export interface Period {
  lastDay: Day;
  entries: number;
  digest: string;
  closedBy: string;
  closedAt: Date;
  balances: Turnover[];
}

/** The last day of the last closed month. */
export async function closedThrough(db: Queries): Promise<Day | null> {
  const { lastDay } = (await db.ledgerPeriod.aggregate({ _max: { lastDay: true } }))._max;
  return lastDay && dayOf(lastDay);
}

export async function firstEntryOn(db: Queries): Promise<Day | null> {
  const { postedOn } = (await db.ledgerEntry.aggregate({ _min: { postedOn: true } }))._min;
  return postedOn && dayOf(postedOn);
}

/** Newest first. With a day, only those that had ended by then. */
export async function listPeriods(db: Queries, { by, take }: { by?: Day; take?: number } = {}): Promise<Period[]> {
  const periods = await db.ledgerPeriod.findMany({
    where: by ? { lastDay: { lte: new Date(by) } } : {},
    include: { balances: { orderBy: [{ currency: 'asc' }, { account: 'asc' }] } },
    orderBy: { lastDay: 'desc' },
    take: take ?? Prisma.skip,
  });
  return periods.map(({ lastDay, balances, ...period }) => ({
    ...period,
    lastDay: dayOf(lastDay),
    balances: balances.map(({ currency, account, debitMinor, creditMinor }) => ({
      ...{ currency, account },
      ...{ debitMinor: BigInt(debitMinor.toFixed()), creditMinor: BigInt(creditMinor.toFixed()) },
    })),
  }));
}

export async function insertPeriod(tx: Queries, { balances, ...period }: Period): Promise<void> {
  const lastDay = new Date(period.lastDay);
  await tx.ledgerPeriod.createMany({ data: { ...period, lastDay } });
  await tx.closingBalance.createMany({
    data: balances.map(({ debitMinor, creditMinor, ...of }) => ({
      ...{ ...of, lastDay },
      ...{ debitMinor: debitMinor.toString(), creditMinor: creditMinor.toString() },
    })),
  });
}

function since(before: Period | undefined, through: Day): Prisma.Sql {
  return Prisma.sql`posted_on > ${before?.lastDay ?? '-infinity'}::date AND posted_on <= ${through}::date`;
}

/** Each account's turnover up to a day: the closing balances of a month before it, and the entries since. */
export async function turnoverThrough(db: Queries, through: Day, before: Period | undefined): Promise<Turnover[]> {
  const moves = await db.$queryRaw<{ currency: string; debit: Account; credit: Account; amount: string }[]>`
    SELECT currency, debit::text, credit::text, amount::text FROM (
      SELECT currency, debit, credit, sum(amount_minor) AS amount FROM ledger_entry
      WHERE ${since(before, through)} GROUP BY 1, 2, 3) sums`;
  const turnovers = structuredClone(before?.balances ?? []);
  const of = (currency: string, account: Account): Turnover => {
    const known = turnovers.find((turnover) => turnover.currency === currency && turnover.account === account);
    const turnover = known ?? { currency, account, debitMinor: 0n, creditMinor: 0n };
    if (!known) turnovers.push(turnover);
    return turnover;
  };
  for (const { currency, debit, credit, amount } of moves) {
    of(currency, debit).debitMinor += BigInt(amount);
    of(currency, credit).creditMinor += BigInt(amount);
  }
  return turnovers;
}

/** Stored digests rest on this text, so it never changes. No part of it depends on a setting of the session. */
export async function digestThrough(
  db: Queries,
  through: Day,
  before: Period | undefined,
): Promise<Pick<Period, 'entries' | 'digest'>> {
  const [month] = await db.$queryRaw<[Pick<Period, 'entries' | 'digest'>]>`
    SELECT count(*)::int AS entries,
      encode(sha256(decode(${before?.digest ?? ''}, 'hex') || coalesce(string_agg(digest, '' ORDER BY posted_on, number), '')), 'hex') AS digest
    FROM (
      SELECT posted_on, number, sha256(convert_to(ROW(
        number, id, kind, debit, credit, amount_minor, currency, party_id, posted_on - date '2000-01-01', document_type,
        document_id, document_date - date '2000-01-01', reference, debt_id, deal_id, credit_id, reverses_id, recorded_by,
        (date_part('epoch', recorded_at) * 1000)::bigint)::text, 'UTF8')) AS digest
      FROM ledger_entry WHERE ${since(before, through)}) entry`;
  return month;
}

/** What had begun by the end of this day, and still waits for someone. */
export async function countOpenItems(db: Queries, lastDay: Day, timeZone: string): Promise<MonthView['open']> {
  const [counts] = await db.$queryRaw<[MonthView['open']]>`
    WITH month AS (SELECT (${lastDay}::date + 1)::timestamp AT TIME ZONE ${timeZone} AS ends)
    SELECT (SELECT count(*)::int FROM bank_line WHERE status = 'Waiting' AND moved_on <= ${lastDay}::date) AS "bankLines",
      (SELECT count(*)::int FROM transfer
        WHERE confirmed_by IS NULL AND (link_id IS NULL OR contested) AND NOT reversed AND paid_on <= ${lastDay}::date) AS unconfirmed,
      (SELECT count(*)::int FROM proposal WHERE status IN ('Planned', 'InApproval') AND submitted_at < ends) AS proposals,
      (SELECT count(*)::int FROM payout_order WHERE status = 'Sent' AND sent_at < ends) AS "sentOrders",
      (SELECT count(*)::int FROM debt WHERE owed_minor > repaid_minor + written_off_minor AND disputed_at < ends) AS disputes,
      (SELECT count(*)::int FROM compensation_task WHERE status = 'Open' AND opened_at < ends) AS tasks,
      (SELECT count(*)::int FROM dead_letter WHERE status = 'Open' AND at < ends) AS "deadLetters"
    FROM month`;
  return counts;
}
