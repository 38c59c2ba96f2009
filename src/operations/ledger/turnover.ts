import type { PartyTurnoverQuery, TrialBalanceQuery, TurnoverQuery } from '../../contracts/ledger/requests.js';
import type {
  NumberTurnoverView,
  PartyTurnoverView,
  TrialBalanceView,
  TurnoverFigures,
} from '../../contracts/ledger/views.js';
import type { NumberOf } from '../../domain/ledger/account-numbers.js';
import { addDays, FIRST_DAY, type Day } from '../../domain/ledger/days.js';
import { ACCOUNTS, PARTY_ACCOUNTS, type Account } from '../../domain/ledger/entry.js';
import { amountsIn } from '../../domain/money.js';
import { invalidRequest } from '../../domain/refusal.js';
import { ledgerText } from '../../messages/ledger.js';
import { listPeriods, turnoverThrough } from '../../store/ledger/periods.js';
import { turnoverOfKinds, turnoverOfParties, type TurnoverPeriod } from '../../store/ledger/turnover.js';
import { companyNamer } from '../company/show.js';
import { todayIn, type Books } from './reports.js';

// The turnover sheet («оборотно-сальдовая ведомость»): by account, by the accounting system's number, and by party.

type Sums = Record<'opening' | 'debit' | 'credit', bigint>;

const NOTHING: Sums = { opening: 0n, debit: 0n, credit: 0n };

function plus(one: Sums, other: Sums): Sums {
  return { opening: one.opening + other.opening, debit: one.debit + other.debit, credit: one.credit + other.credit };
}

function viewSums({ opening, debit, credit }: Sums, currency: string): TurnoverFigures {
  const text = amountsIn(currency);
  return { opening: text(opening), debit: text(debit), credit: text(credit), closing: text(opening + debit - credit) };
}

export function periodOf(books: Books, query: TrialBalanceQuery): TurnoverPeriod {
  const { currency, asOf, from = FIRST_DAY, to = asOf ?? todayIn(books) } = query;
  if (asOf !== undefined && asOf !== to) throw invalidRequest(ledgerText.twoLastDays());
  if (from > to) throw invalidRequest(ledgerText.turnoverBackwards({ to: { day: to } }));
  return { currency, from, to };
}

/** It reads twice, so `books` is one snapshot wherever entries may be posted meanwhile. */
export async function showTrialBalance(books: Books, query: TrialBalanceQuery): Promise<TrialBalanceView> {
  const { currency, from, to } = periodOf(books, query);
  const [before, after] = [await totalsOn(books, currency, addDays(from, -1)), await totalsOn(books, currency, to)];
  const accounts = ACCOUNTS.map((account) => {
    const [start, end] = [before(account), after(account)];
    const turnover = { debit: end.debitMinor - start.debitMinor, credit: end.creditMinor - start.creditMinor };
    return { account, ...viewSums({ opening: start.debitMinor - start.creditMinor, ...turnover }, currency) };
  });
  return { currency, from, to, asOf: to, accounts };
}

/** From the first entry to the end of a day. */
async function totalsOn(
  { db }: Books,
  currency: string,
  day: Day,
): Promise<(account: Account) => Record<'debitMinor' | 'creditMinor', bigint>> {
  const [closed] = await listPeriods(db, { by: day, take: 1 });
  const totals = (await turnoverThrough(db, day, closed)).filter((total) => total.currency === currency);
  return (account) => totals.find((total) => total.account === account) ?? { debitMinor: 0n, creditMinor: 0n };
}

export async function showTurnoverByNumber(
  books: Books,
  query: TurnoverQuery,
  numberOf: NumberOf,
): Promise<NumberTurnoverView> {
  const period = periodOf(books, query);
  const sides = (await turnoverOfKinds(books.db, period)).flatMap(({ kind, debit, credit, ...moved }) => {
    const [earlier, during] = [BigInt(moved.earlier), BigInt(moved.during)];
    return [
      { account: debit, opening: earlier, debit: during, credit: 0n },
      { account: credit, opening: -earlier, debit: 0n, credit: during },
    ].map((side) => ({ ...side, number: numberOf(side.account, kind, period.currency) }));
  });
  const numbers = [...new Set(sides.map(({ number }) => number))].sort().map((number) => {
    const own = sides.filter((side) => side.number === number);
    const accounts = ACCOUNTS.filter((account) => own.some((side) => side.account === account));
    return { number, accounts, ...viewSums(own.reduce(plus, NOTHING), period.currency) };
  });
  return { ...period, numbers };
}

export type PartyTurnover = Omit<PartyTurnoverView, 'party'> & { id: string };

/** The parties that have a balance or a turnover, in the order of their IDs. */
export async function turnoverByParty(
  books: Books,
  query: PartyTurnoverQuery,
  page: { after: string | undefined; take: number },
): Promise<PartyTurnover[]> {
  const { currency, partyId } = query;
  const chosen = query.account ? [query.account] : PARTY_ACCOUNTS;
  const parties = await turnoverOfParties(books.db, { ...periodOf(books, query), partyId }, chosen, page);
  return parties.map(({ id, sums }) => {
    const own = chosen.flatMap((account, index) => {
      const [opening = 0n, debit = 0n, credit = 0n] = sums.slice(3 * index, 3 * index + 3).map(BigInt);
      return opening || debit || credit ? { account, opening, debit, credit } : [];
    });
    const accounts = own.map((each) => ({ account: each.account, ...viewSums(each, currency) }));
    return { id, ...viewSums(own.reduce(plus, NOTHING), currency), accounts };
  });
}

export async function nameParties({ db }: Books, parties: PartyTurnover[]): Promise<PartyTurnoverView[]> {
  const name = await companyNamer(
    db,
    parties.map(({ id }) => id),
  );
  return parties.map(({ id, ...figures }) => ({ party: name(id), ...figures }));
}
