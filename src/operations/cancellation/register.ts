import type { CancellationFilter, CancellationRow, CancellationTotals } from '../../contracts/cancellation/register.js';
import { daysIn } from '../../domain/ledger/days.js';
import { amountsIn, sumByCurrency, viewMoney } from '../../domain/money.js';
import { listCancellations, totalCancellations, type RegisterPosition } from '../../store/cancellation/register.js';
import { companyNamer } from '../company/show.js';
import type { Books } from '../ledger/reports.js';

function amountOf(amountMinor: bigint | string | null, currency: string | null): string | null {
  return amountMinor === null || currency === null ? null : amountsIn(currency)(amountMinor);
}

/** Oldest first. */
export async function cancellationsPage(
  { db, timeZone }: Books,
  filter: CancellationFilter,
  after: RegisterPosition | undefined,
  take: number,
): Promise<CancellationRow[]> {
  const entries = await listCancellations(db, { ...filter, timeZone }, after, take);
  const name = await companyNamer(
    db,
    entries.flatMap(({ cancelledBy, earnerId }) => [cancelledBy ?? [], earnerId ?? []].flat()),
  );
  const dayAt = daysIn(timeZone);
  return entries.map(({ cancelledAt, cancelledBy, earnerId, amountMinor, ...fields }) => ({
    ...fields,
    cancelledAt: cancelledAt.toISOString(),
    cancelledOn: dayAt(cancelledAt),
    cancelledBy: cancelledBy === null ? null : name(cancelledBy),
    company: earnerId === null ? null : name(earnerId),
    amount: amountOf(amountMinor, fields.currency),
  }));
}

export async function cancellationTotalsOf(
  { db, timeZone }: Books,
  filter: CancellationFilter,
): Promise<CancellationTotals> {
  const outcomes = await totalCancellations(db, { ...filter, timeZone });
  const withMoney = outcomes.flatMap(({ currency, amountMinor, count }) =>
    currency === null || amountMinor === null ? [] : { currency, amountMinor: BigInt(amountMinor), count },
  );
  return {
    totals: sumByCurrency(withMoney).map((total) => ({
      ...viewMoney(total),
      count: withMoney.reduce((sum, { currency, count }) => sum + (currency === total.currency ? count : 0), 0),
    })),
    outcomes: outcomes.map(({ amountMinor, ...total }) => ({
      ...total,
      amount: amountOf(amountMinor, total.currency),
    })),
  };
}
