// How the journal's Bank account stands to the statements, over some days.
import type { MonthView } from '../../contracts/ledger/views.js';
import { uncoveredDays, wholeDaysOf, type Days } from '../../domain/bank/coverage.js';
import type { Day } from '../../domain/ledger/days.js';
import { amountsIn } from '../../domain/money.js';
import { bankSums, coverageOf, type BankSum } from '../../store/bank/statements.js';
import type { Queries } from '../../store/database.js';

export async function reconcileBank(db: Queries, days: Days): Promise<MonthView['bank']> {
  const sums = await bankSums(db, days);
  const rows = new Map(sums.map(({ currency, direction }) => [currency + direction, { currency, direction }]));
  return [...rows.values()].map(({ currency, direction }) => {
    const own = sums.filter((sum) => sum.currency === currency && sum.direction === direction);
    const minor = (...figures: BankSum['figure'][]): bigint =>
      own.reduce((total, sum) => total + (figures.includes(sum.figure) ? BigInt(sum.amountMinor) : 0n), 0n);
    const text = (...figures: BankSum['figure'][]): string => amountsIn(currency)(minor(...figures));
    const explainedMinor = minor('linked', 'confirmedWithoutLine', 'deposits', 'unconfirmed');
    return {
      ...{ currency, direction, statements: text('linked', 'noRepayment', 'waiting') },
      ...{ linked: text('linked'), noRepayment: text('noRepayment'), waiting: text('waiting') },
      confirmedWithoutLine: text('confirmedWithoutLine'),
      ...{ deposits: text('deposits'), unconfirmed: text('unconfirmed'), books: text('books') },
      otherMonths: amountsIn(currency)(minor('books') - explainedMinor),
    };
  });
}

/** Before the first statement, no account is known, and every day is uncovered. */
export async function daysWithoutStatement(db: Queries, days: Days, today: Day): Promise<MonthView['uncovered']> {
  const accounts = await coverageOf(db, days);
  return wholeDaysOf([days], today).flatMap((over) =>
    (accounts.length > 0 ? accounts : [{ account: null, periods: [] }]).flatMap(({ account, periods }) =>
      uncoveredDays(over, periods).map((gap) => ({ account, ...gap })),
    ),
  );
}
