import { randomUUID } from 'node:crypto';
import { MAX_OPENING_ROWS, OPENING_TYPES } from '../src/domain/ledger/opening.js';
import { addToPayoutOrder } from '../src/operations/accrual/payout-items.js';
import { netOrder, payOrder, sendOrder } from '../src/operations/accrual/payout.js';
import type { Context } from '../src/operations/context.js';
import { bookPayment } from '../src/operations/ledger/by-hand.js';
import { confirmTransfer } from '../src/operations/ledger/confirm.js';
import { todayIn } from '../src/operations/ledger/reports.js';
import { decide } from '../src/operations/proposal/decide.js';
import { proposeOpenings } from '../src/operations/proposal/kinds/opening.js';
import { proposeReversal } from '../src/operations/proposal/kinds/reversal.js';
import { perform, type Work } from '../src/operations/work.js';
import { report } from './command.js';
import { reportCost, type Cost, type Meter } from './cost.js';
import { addHistory, partyId } from './ledger-history.js';

const PAYMENT_CPU_SECONDS = 2.2;
const ORDER_CPU_SECONDS = 2.5;
const OVERRIDE = 'No consumer runs here';

/** The largest postings, in an empty database. One party owes on every deal, and each deal has an open task. */
export async function measurePostings(context: Context, meter: Meter, year: number, debts: number): Promise<void> {
  const { db } = context;
  const owed = debts * 75_000;
  // Temporal is not running, and a task's signal is no part of posting.
  const run = async <T>(id: string, act: (work: Work) => Promise<T>): Promise<T> => {
    const actor = { id, via: 'api', verified: true } as const;
    return (await perform(context, { actor }, (work) => act({ ...work, afterCommit: () => undefined }))).result;
  };
  const measure = async <T>(
    what: string,
    { openTasks, limit }: { openTasks: number; limit?: number },
    ...step: Parameters<typeof run<T>>
  ): Promise<Cost & { result: T }> => {
    const cost = await meter(() => run(...step));
    reportCost(what, cost, { limit });
    const open = await db.compensationTask.count({ where: { status: 'Open' } });
    if (open !== openTasks) throw new Error(`${what} left ${open} open tasks`);
    return cost;
  };
  const [allOpen, noneOpen] = [{ openTasks: debts }, { openTasks: 0 }];
  const approve = (id: string) => (work: Work) => decide(work, id, 'Approved');

  await addHistory(db, year, debts * 4, 1, debts);
  await db.debt.updateMany({ data: { isCollected: true } });
  await db.$executeRaw`VACUUM ANALYZE debt`;
  const [payerId, currency, paidOn] = [partyId(0), 'RUB', todayIn(context)];
  const payment = { payerId, amount: String(owed), currency, reference: 'PP-1', paidOn };
  const { result: paid } = await measure(
    `A payment over ${debts} debts`,
    { ...allOpen, limit: PAYMENT_CPU_SECONDS },
    'ops-17',
    (work) => bookPayment(work, payment),
  );
  await measure('  confirming it', noneOpen, 'fin-4', (work) => confirmTransfer(work, 'In', paid));
  const reversal = await run('ops-17', (work) => proposeReversal(work, 'payment', paid, 'A mistake'));
  await measure('  reversing it', allOpen, 'fin-4', approve(reversal));

  const [id, dealId, orderId] = [randomUUID(), randomUUID(), randomUUID()];
  const referral = { id, dealId, partnerId: payerId, status: 'Approved', currency, version: 1 } as const;
  await db.deal.create({ data: { id: dealId } });
  await db.referralAccrual.create({
    data: { ...referral, amountMinor: owed * 100, updatedBy: 'bench', updatedAt: new Date() },
  });
  await run('ops-17', (work) => addToPayoutOrder(work, { id, orderId, overrideReason: OVERRIDE }));
  const netting = await measure(`Netting an order over ${debts} debts`, allOpen, 'ops-17', (work) =>
    netOrder(work, orderId, 100),
  );
  await run('ops-17', (work) => sendOrder(work, orderId, OVERRIDE));
  const paying = await measure('  paying it', noneOpen, 'ops-17', (work) => payOrder(work, orderId));
  report('  the CPU of both', netting.cpu + paying.cpu, 's', ORDER_CPU_SECONDS);

  const rows = Array.from({ length: MAX_OPENING_ROWS }, (_, row) => ({
    ...{ row: row + 2, partyId: randomUUID(), type: OPENING_TYPES[row % OPENING_TYPES.length] ?? 'Debt' },
    ...{ amountMinor: 100n, currency, documentDate: `${year}-01-01`, reference: `Act ${row}` },
  }));
  const openings = await run('ops-17', (work) => proposeOpenings(work, rows, null));
  await measure(
    `Approving ${MAX_OPENING_ROWS} opening balances of as many parties`,
    noneOpen,
    'fin-4',
    approve(openings),
  );
}
