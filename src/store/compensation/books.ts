import { isPastMoneyGate, type Branch } from '../../domain/accrual/accrual.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { conflictsHolding, type ConflictHold } from '../accrual/conflicts.js';
import { lockDeals, readDeals, type Deal } from '../accrual/deals.js';
import { sentOrdersOfItems } from '../accrual/orders.js';
import type { Queries } from '../database.js';
import { unconfirmedPayments } from '../ledger/transfers.js';
import { findProposals, isAdjustment, type Adjustment, type Proposal } from '../proposals.js';
import { isOfDeal, WITH_REPAYMENTS, type DealDebt } from './debts.js';

/** A deal with what compensation has added. A cancellation needs none of that, so `Deal` alone leaves it out. */
export interface DealBooks extends Deal {
  adjustments: Adjustment[];
  /** Of settlements and plans, those that wait for a decision. */
  settlements: Proposal[];
  plans: Proposal[];
  debts: DealDebt[];
  unconfirmed: { paymentId: string; branch: Branch }[];
  sent: { id: string; branch: Branch; orderId: string }[];
  conflicts: ConflictHold[];
}

async function withBooks(db: Queries, deals: readonly Deal[]): Promise<DealBooks[]> {
  const orderOfItem = await sentOrdersOfItems(
    db,
    deals.flatMap(unpaidItemsOf).map(({ itemId }) => itemId),
  );
  const sentOf = (deal: Deal): DealBooks['sent'] =>
    unpaidItemsOf(deal).flatMap(({ itemId, ...item }) => {
      const orderId = orderOfItem.get(itemId);
      return orderId === undefined ? [] : { ...item, orderId };
    });
  const books = new Map(
    deals.map((deal): [string, DealBooks] => [
      deal.id,
      {
        ...deal,
        adjustments: [],
        settlements: [],
        plans: [],
        debts: [],
        unconfirmed: [],
        sent: sentOf(deal),
        conflicts: [],
      },
    ]),
  );
  for (const hold of await conflictsHolding(db, [...books.keys()])) books.get(hold.heldDealId)?.conflicts.push(hold);
  const where = { dealId: { in: deals.filter(mayBeAdjusted).map(({ id }) => id) } };
  if (where.dealId.in.length === 0) return [...books.values()];
  for (const proposal of await findProposals(db, where)) {
    const deal = books.get(proposal.dealId ?? '');
    if (isAdjustment(proposal)) deal?.adjustments.push(proposal);
    else if (proposal.kind === 'Settlement' && proposal.status === 'Planned') deal?.settlements.push(proposal);
    else if (proposal.kind === 'Plan' && proposal.status === 'Planned') deal?.plans.push(proposal);
  }
  const debts = await db.debt.findMany({ where, include: WITH_REPAYMENTS, orderBy: { recipientId: 'asc' } });
  const payments = await unconfirmedPayments(db, [
    ...new Set(debts.flatMap(({ recipientId, entries }) => (entries.length > 0 ? recipientId : []))),
  ]);
  for (const debt of debts.filter(isOfDeal)) {
    const met = payments.filter(({ id }) => debt.entries.some(({ creditId }) => creditId === id));
    books.get(debt.dealId)?.debts.push(debt);
    books.get(debt.dealId)?.unconfirmed.push(...met.map(({ id }) => ({ paymentId: id, branch: debt.branch })));
  }
  return [...books.values()];
}

/** Before the money gate, nothing is adjusted without a task. Nothing is owed without an adjustment. */
function mayBeAdjusted({ tasks, commission, referral }: Deal): boolean {
  return tasks.length > 0 || [commission, referral].some((accrual) => accrual && isPastMoneyGate(accrual.status));
}

function unpaidItemsOf({ commission, referral }: Deal): { id: string; branch: Branch; itemId: string }[] {
  return [
    ...(commission?.lines ?? []).map((line) => ({ ...line, branch: 'commission' as const })),
    ...(referral ? [{ ...referral, paid: referral.status === 'Paid', branch: 'referral' as const }] : []),
  ].flatMap(({ id, branch, paid, payoutOrderItemId: itemId }) =>
    paid || itemId === null ? [] : { id, branch, itemId },
  );
}

/** A function that finds each of these deals by its ID. */
type BooksByDeal = (dealId: string) => DealBooks;

function byDeal(books: DealBooks[]): BooksByDeal {
  const byId = new Map(books.map((deal) => [deal.id, deal]));
  return (dealId) => found(byId.get(dealId), thingText.deal({ deal: dealId }));
}

const dealIdsOf = (rows: readonly { dealId: string }[]): string[] => [...new Set(rows.map(({ dealId }) => dealId))];

/** The books of the deals that these rows belong to, in a few queries for all. */
export async function readBooksOfAll(db: Queries, rows: readonly { dealId: string }[]): Promise<BooksByDeal> {
  return byDeal(await withBooks(db, await readDeals(db, dealIdsOf(rows))));
}

export async function lockBooksOfAll(tx: Queries, rows: readonly { dealId: string }[]): Promise<BooksByDeal> {
  return byDeal(await withBooks(tx, await lockDeals(tx, dealIdsOf(rows))));
}

export async function readBooks(db: Queries, dealId: string): Promise<DealBooks> {
  return (await readBooksOfAll(db, [{ dealId }]))(dealId);
}

/** The deal's lock also guards its adjustments and debts. */
export async function lockBooks(tx: Queries, dealId: string): Promise<DealBooks> {
  return (await lockBooksOfAll(tx, [{ dealId }]))(dealId);
}
