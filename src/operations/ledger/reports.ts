import type { AsOfQuery, StatementQuery } from '../../contracts/ledger/requests.js';
import type {
  AgeingView,
  LedgerView,
  RecoveriesView,
  StatementLine,
  StatementView,
} from '../../contracts/ledger/views.js';
import { AGEING_BUCKET_NAMES, type AgeingBucket } from '../../domain/ledger/ageing.js';
import { addDays, dayAt, FIRST_DAY, monthOf, type Day, type Month } from '../../domain/ledger/days.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { effectOn, PARTY_ACCOUNTS, type Account } from '../../domain/ledger/entry.js';
import { amountsIn, minMinor } from '../../domain/money.js';
import { invalidRequest } from '../../domain/refusal.js';
import { ledgerText } from '../../messages/ledger.js';
import { numbersOfDebts } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import { listEntries, type EntryPosition } from '../../store/ledger/journal.js';
import { closedThrough } from '../../store/ledger/periods.js';
import { agedSums, currenciesInJournal, movesOfReceivable, openingOf } from '../../store/ledger/reports.js';
import { companyNamer } from '../company/show.js';

export const MAX_STATEMENT_LINES = 20_000;
const ENTRIES_PER_FETCH = 2000;

/** What a report reads: the database, or one snapshot of it. */
export interface Books {
  db: Queries;
  timeZone: string;
}

export function todayIn({ timeZone }: Books): Day {
  return dayAt(new Date(), timeZone);
}

export type LineWithDebt = StatementLine & { debtId: string | null };
export type OpenStatement = Omit<StatementView, 'lines' | 'closing'> & { lines: AsyncGenerator<LineWithDebt> };

/** Its lines are read as they are taken. An entry between two of the party's own accounts makes no line. */
export async function openStatement(books: Books, query: StatementQuery): Promise<OpenStatement> {
  const { db } = books;
  const { partyId, currency, from = FIRST_DAY, to = todayIn(books) } = query;
  if (from > to) throw invalidRequest(ledgerText.statementBackwards({ to: { day: to } }));
  const text = amountsIn(currency);
  const { openingMinor, lastNumber } = await openingOf(db, query, from);

  async function* lines(): AsyncGenerator<LineWithDebt> {
    let balanceMinor = openingMinor;
    let after: EntryPosition | undefined;
    do {
      const entries = await listEntries(db, { partyId, currency, from, to }, after, ENTRIES_PER_FETCH);
      const numbers = await numbersOfDebts(db, [...new Set(entries.flatMap(({ debtId }) => debtId ?? []))]);
      for (const { postedOn, documentDate, kind, reference, dealId, debtId, ...entry } of entries) {
        const effect = effectOn(PARTY_ACCOUNTS, entry);
        if (effect === 0n || entry.number > lastNumber) continue;
        balanceMinor += effect;
        const sides = { debit: text(effect > 0n ? effect : 0n), credit: text(effect < 0n ? -effect : 0n) };
        const number = numbers.get(debtId ?? '');
        const about = { dealId, debtId, code: number === undefined ? null : debtCode(number) };
        yield { postedOn, documentDate, kind, reference, ...about, ...sides, balance: text(balanceMinor) };
      }
      const last = entries[ENTRIES_PER_FETCH - 1];
      after = last && { postedOn: last.postedOn, number: last.number.toString() };
    } while (after);
  }

  const party = (await companyNamer(db, [partyId]))(partyId);
  return { party, currency, from, to, opening: text(openingMinor), lines: lines() };
}

export async function showStatement(books: Books, query: StatementQuery): Promise<StatementView> {
  const statement = await openStatement(books, query);
  const lines: StatementLine[] = [];
  for await (const { debtId, ...line } of statement.lines)
    if (lines.push(line) > MAX_STATEMENT_LINES)
      throw invalidRequest(ledgerText.statementTooLong({ max: MAX_STATEMENT_LINES }));
  return { ...statement, lines, closing: lines.at(-1)?.balance ?? statement.opening };
}

export async function showAgeing(books: Books, query: AsOfQuery): Promise<AgeingView> {
  const { currency, asOf = todayIn(books) } = query;
  type Sums = Partial<Record<AgeingBucket | 'total' | 'coveredByCredit', bigint>>;
  const all: Sums = {};
  const byParty = new Map<string, Sums>();
  for (const { partyId, bucket, amountMinor, creditMinor } of await agedSums(books.db, currency, asOf)) {
    const own = byParty.get(partyId) ?? {};
    byParty.set(partyId, own);
    const coveredMinor = minMinor(BigInt(amountMinor), BigInt(creditMinor) - (own.coveredByCredit ?? 0n));
    for (const sums of [own, all]) {
      for (const key of [bucket, 'total'] as const) sums[key] = (sums[key] ?? 0n) + BigInt(amountMinor);
      sums.coveredByCredit = (sums.coveredByCredit ?? 0n) + coveredMinor;
    }
  }
  const text = amountsIn(currency);
  const view = (sums: Sums): Omit<AgeingView['items'][number], 'party'> => ({
    total: text(sums.total ?? 0n),
    coveredByCredit: text(sums.coveredByCredit ?? 0n),
    net: text((sums.total ?? 0n) - (sums.coveredByCredit ?? 0n)),
    ages: Object.fromEntries(AGEING_BUCKET_NAMES.map((name) => [name, text(sums[name] ?? 0n)])) as AgeingView['ages'],
  });
  const nameCompany = await companyNamer(books.db, byParty.keys());
  const items = [...byParty].map(([id, sums]) => ({ party: nameCompany(id), ...view(sums) }));
  return { currency, asOf, ...view(all), items };
}

export async function showLedger(books: Books): Promise<LedgerView> {
  const { db } = books;
  return { today: todayIn(books), closedThrough: await closedThrough(db), currencies: await currenciesInJournal(db) };
}

/** For the last months, up to this one. */
export async function showRecoveries(books: Books, currency: string, count: number): Promise<RecoveriesView> {
  let first = monthOf(todayIn(books));
  const months = [first];
  while (months.length < count) months.unshift((first = monthOf(addDays(`${first}-01`, -1))));
  const moves = await movesOfReceivable(books.db, currency, `${first}-01`);
  const total = (month: Month, sign: bigint, ...accounts: Account[]): string => {
    const own = moves.filter(({ day, account }) => monthOf(day) === month && accounts.includes(account));
    return amountsIn(currency)(own.reduce((sum, move) => sum + sign * BigInt(move.amountMinor), 0n));
  };
  return {
    currency,
    months: months.map((month) => ({
      month,
      raised: total(month, 1n, 'Corrections'),
      recovered: total(month, -1n, 'Credit', 'Payouts'),
      writtenOff: total(month, -1n, 'Losses'),
    })),
  };
}
