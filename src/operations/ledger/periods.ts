import type { MonthView, PeriodView } from '../../contracts/ledger/views.js';
import { lastDayOf, monthOf, type Month } from '../../domain/ledger/days.js';
import { monthsToClose, requireReconciled } from '../../domain/ledger/period.js';
import { amountsIn } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import type { Queries } from '../../store/database.js';
import { lockWholeLedger } from '../../store/ledger/locks.js';
import {
  closedThrough,
  countOpenItems,
  digestThrough,
  firstEntryOn,
  insertPeriod,
  listPeriods,
  turnoverThrough,
  type Period,
} from '../../store/ledger/periods.js';
import { misdatedTransfers } from '../../store/ledger/transfers.js';
import { daysWithoutStatement, reconcileBank } from '../bank/reconcile.js';
import type { Work } from '../work.js';
import { todayOf } from './post.js';
import { todayIn, type Books } from './reports.js';
import { requireBooksTimeZone } from './time-zone.js';

/** Closes the month and the earlier ones, for good. Postings wait meanwhile, and then fall into the first open month. */
export async function closeMonth(work: Work, month: Month): Promise<void> {
  const { tx, actor, now } = work;
  await lockWholeLedger(tx);
  await requireBooksTimeZone(tx, work.timeZone);
  let [before] = await listPeriods(tx, { take: 1 });
  const books = { today: todayOf(work), closedThrough: before?.lastDay ?? null, firstEntryOn: await firstEntryOn(tx) };
  const months = monthsToClose(month, books);
  const misdated = new Set<string>();
  for (const each of months) for (const { id } of await misdatedTransfers(tx, lastDayOf(each))) misdated.add(id);
  requireReconciled(month, await countOpenItems(tx, lastDayOf(month), work.timeZone), [...misdated]);
  for (const lastDay of months.map(lastDayOf)) {
    const digest = await digestThrough(tx, lastDay, before);
    const balances = await turnoverThrough(tx, lastDay, before);
    before = { lastDay, ...digest, balances, closedBy: actor.id, closedAt: now };
    await insertPeriod(tx, before);
    const entity = { entityType: 'period', entityId: monthOf(lastDay) };
    work.record({ action: 'period-closed', ...entity, field: 'digest', after: digest.digest });
  }
}

export function viewPeriod({ lastDay, balances, closedAt, ...fields }: Period): PeriodView {
  return {
    month: monthOf(lastDay),
    ...fields,
    closedAt: closedAt.toISOString(),
    balances: balances.map(({ account, currency, debitMinor, creditMinor }) => ({
      ...{ account, currency },
      debit: amountsIn(currency)(debitMinor),
      credit: amountsIn(currency)(creditMinor),
    })),
  };
}

export async function showPeriod(db: Queries, month: Month): Promise<PeriodView> {
  return viewPeriod(
    found((await listPeriods(db, { by: lastDayOf(month), take: 1 }))[0], thingText.period({ month: { month } })),
  );
}

export async function showMonth(books: Books, month: Month): Promise<MonthView> {
  const { db, timeZone } = books;
  const lastDay = lastDayOf(month);
  const days = { from: `${month}-01`, to: lastDay };
  const [period] = await listPeriods(db, { by: lastDay, take: 1 });
  const isClosed = lastDay <= ((await closedThrough(db)) ?? '');
  return {
    month,
    lastDay,
    status: isClosed ? 'Closed' : lastDay < todayIn(books) ? 'Open' : 'Running',
    closing: period?.lastDay === lastDay ? viewPeriod(period) : null,
    open: await countOpenItems(db, lastDay, timeZone),
    misdated: isClosed ? [] : await misdatedTransfers(db, lastDay),
    bank: await reconcileBank(db, days),
    uncovered: await daysWithoutStatement(db, days, todayIn(books)),
  };
}
