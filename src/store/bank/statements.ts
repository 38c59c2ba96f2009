// What the statements cover, and how their sums stand to the journal's.
import type { Days } from '../../domain/bank/coverage.js';
import type { Statement } from '../../domain/bank/statement.js';
import type { Direction } from '../../domain/bank/transfer.js';
import { dayOf } from '../../domain/ledger/days.js';
import type { Queries } from '../database.js';

export async function insertCoverage(tx: Queries, statement: Pick<Statement, 'accounts' | 'periods'>): Promise<void> {
  await tx.bankAccount.createMany({ data: statement.accounts.map((number) => ({ number })), skipDuplicates: true });
  await tx.statementPeriod.createMany({
    data: statement.periods.map(({ account, from, to }) => ({
      account,
      firstDay: new Date(from),
      lastDay: new Date(to),
    })),
    skipDuplicates: true,
  });
}

export async function ownAccounts(db: Queries): Promise<string[]> {
  return (await db.bankAccount.findMany()).map(({ number }) => number);
}

/** Each of our accounts, with the periods that touch these days. */
export async function coverageOf(db: Queries, { from, to }: Days): Promise<{ account: string; periods: Days[] }[]> {
  const where = { firstDay: { lte: new Date(to) }, lastDay: { gte: new Date(from) } };
  const accounts = await db.bankAccount.findMany({ include: { periods: { where } }, orderBy: { number: 'asc' } });
  return accounts.map(({ number, periods }) => ({
    account: number,
    periods: periods.map(({ firstDay, lastDay }) => ({ from: dayOf(firstDay), to: dayOf(lastDay) })),
  }));
}

export interface BankSum {
  currency: string;
  direction: Direction;
  figure: 'linked' | 'noRepayment' | 'waiting' | 'confirmedWithoutLine' | 'deposits' | 'unconfirmed' | 'books';
  /** As text, because a sum can outgrow 64 bits. */
  amountMinor: string;
}

/**
 * Lines count on the bank's day, and transfers on their day in the books. A dismissed line is no money if it was never
 * executed, or repeats a line of an earlier statement.
 */
export function bankSums(db: Queries, { from, to }: Days): Promise<BankSum[]> {
  return db.$queryRaw`
    WITH line AS (
      SELECT * FROM bank_line line WHERE moved_on BETWEEN ${from}::date AND ${to}::date AND (status <> 'Dismissed' OR (
        executed IS NOT FALSE AND NOT EXISTS (SELECT FROM bank_line WHERE id = line.similar_line_id AND imported_at < line.imported_at)))),
    entry AS (SELECT * FROM ledger_entry WHERE posted_on BETWEEN ${from}::date AND ${to}::date AND 'Bank' IN (debit, credit))
    SELECT currency, direction::text, figure, sum(amount_minor)::text AS "amountMinor" FROM (
      SELECT currency, direction, amount_minor - other_minor AS amount_minor,
        CASE WHEN link_id IS NOT NULL THEN 'linked' WHEN status = 'Waiting' THEN 'waiting' ELSE 'noRepayment' END AS figure FROM line
      UNION ALL
      SELECT currency, direction, other_minor, 'noRepayment' FROM line WHERE other_minor > 0
      UNION ALL
      SELECT transfer.currency, direction, transfer.amount_minor,
        CASE WHEN document_type = 'Deposit' THEN 'deposits' WHEN confirmed_by IS NULL THEN 'unconfirmed' ELSE 'confirmedWithoutLine' END
      FROM entry JOIN transfer USING (id) WHERE link_id IS NULL AND NOT reversed
      UNION ALL
      SELECT currency, CASE WHEN (debit = 'Bank') = (kind <> 'Reversal') THEN 'In' ELSE 'Out' END::direction,
        CASE kind WHEN 'Reversal' THEN -amount_minor ELSE amount_minor END, 'books' FROM entry) figures
    GROUP BY 1, 2, 3 ORDER BY 1, 2`;
}
