import { lockDeal, readDeal, type Deal } from '../accrual/deals.js';
import type { Queries } from '../database.js';
import { WITH_SHARES, type Adjustment } from './adjustments.js';
import { WITH_REPAYMENTS, type Debt } from './debts.js';

/** A deal with what compensation has added. A cancellation needs none of that, so `Deal` alone leaves it out. */
export interface DealBooks extends Deal {
  adjustments: Adjustment[];
  debts: Debt[];
}

export async function withBooks(db: Queries, deals: readonly Deal[]): Promise<DealBooks[]> {
  const books = new Map(deals.map((deal): [string, DealBooks] => [deal.id, { ...deal, adjustments: [], debts: [] }]));
  // Nothing is adjusted without a task, and nothing is owed without an adjustment.
  const where = { dealId: { in: deals.filter(({ tasks }) => tasks.length > 0).map(({ id }) => id) } };
  if (where.dealId.in.length === 0) return [...books.values()];
  const orderBy = [{ submittedAt: 'asc' as const }, { id: 'asc' as const }];
  for (const adjustment of await db.adjustment.findMany({ where, include: WITH_SHARES, orderBy }))
    books.get(adjustment.dealId)?.adjustments.push(adjustment);
  for (const debt of await db.debt.findMany({ where, include: WITH_REPAYMENTS, orderBy: { recipientId: 'asc' } }))
    books.get(debt.dealId)?.debts.push(debt);
  return [...books.values()];
}

async function booksOf(db: Queries, deal: Deal): Promise<DealBooks> {
  const [books] = await withBooks(db, [deal]);
  return books ?? { ...deal, adjustments: [], debts: [] };
}

export async function readBooks(db: Queries, dealId: string): Promise<DealBooks> {
  return booksOf(db, await readDeal(db, dealId));
}

/** The deal's lock also guards its adjustments and debts. */
export async function lockBooks(tx: Queries, dealId: string): Promise<DealBooks> {
  return booksOf(tx, await lockDeal(tx, dealId));
}
