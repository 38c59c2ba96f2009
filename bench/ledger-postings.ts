import { randomUUID } from 'node:crypto';
import { MAX_WITHHOLDINGS } from '../src/domain/ledger/netting.js';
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
import { addHistory, partyId } from './ledger-history.js';

const DEBTS = MAX_WITHHOLDINGS;
const OWED = DEBTS * 75_000;
/** A quarter of a transaction's limit. */
const LIMIT_SECONDS = 15;
const OVERRIDE = 'No consumer runs here';

/** The largest postings, in an empty database. One party owes on every deal, and each deal has an open task. */
export async function measurePostings(context: Context, year: number): Promise<void> {
  const { db } = context;
  // Temporal is not running, and a task's signal is no part of posting.
  const run = async <T>(id: string, act: (work: Work) => Promise<T>): Promise<T> => {
    const actor = { id, via: 'api', verified: true } as const;
    return (await perform(context, { actor }, (work) => act({ ...work, afterCommit: () => undefined }))).result;
  };
  const measure = async <T>(what: string, openTasks: number, ...step: Parameters<typeof run<T>>): Promise<T> => {
    const start = performance.now();
    const result = await run(...step);
    report(what, (performance.now() - start) / 1000, 's', LIMIT_SECONDS);
    const open = await db.compensationTask.count({ where: { status: 'Open' } });
    if (open !== openTasks) throw new Error(`${what} left ${open} open tasks`);
    return result;
  };
  const approve = (id: string) => (work: Work) => decide(work, id, 'Approved');

  await addHistory(db, year, DEBTS * 4, 1, DEBTS);
  const [payerId, currency, paidOn] = [partyId(0), 'RUB', todayIn(context)];
  const payment = { payerId, amount: String(OWED), currency, reference: 'PP-1', paidOn };
  const paid = await measure(`A payment over ${DEBTS} debts`, DEBTS, 'ops-17', (work) => bookPayment(work, payment));
  await measure('  confirming it', 0, 'fin-4', (work) => confirmTransfer(work, 'In', paid));
  const reversal = await run('ops-17', (work) => proposeReversal(work, 'payment', paid, 'A mistake'));
  await measure('  reversing it', DEBTS, 'fin-4', approve(reversal));

  const [id, dealId, orderId] = [randomUUID(), randomUUID(), randomUUID()];
  const referral = { id, dealId, partnerId: payerId, status: 'Approved', currency, version: 1 } as const;
  await db.deal.create({ data: { id: dealId } });
  await db.referralAccrual.create({
    data: { ...referral, amountMinor: OWED * 100, updatedBy: 'bench', updatedAt: new Date() },
  });
  await run('ops-17', (work) => addToPayoutOrder(work, { id, orderId, overrideReason: OVERRIDE }));
  await measure(`Netting an order over ${DEBTS} debts`, DEBTS, 'ops-17', (work) => netOrder(work, orderId, 100));
  await run('ops-17', (work) => sendOrder(work, orderId, OVERRIDE));
  await measure('  paying it', 0, 'ops-17', (work) => payOrder(work, orderId));

  const rows = Array.from({ length: MAX_OPENING_ROWS }, (_, row) => ({
    ...{ row: row + 2, partyId: randomUUID(), type: OPENING_TYPES[row % OPENING_TYPES.length] ?? 'Debt' },
    ...{ amountMinor: 100n, currency, documentDate: `${year}-01-01`, reference: `Act ${row}` },
  }));
  const openings = await run('ops-17', (work) => proposeOpenings(work, rows, null));
  await measure(`Approving ${MAX_OPENING_ROWS} opening balances of as many parties`, 0, 'fin-4', approve(openings));
}
