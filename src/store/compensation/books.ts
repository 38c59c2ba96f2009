import { isPastMoneyGate, type Branch } from '../../domain/accrual/accrual.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { conflictsHolding, type ConflictHold } from '../accrual/conflicts.js';
import { dealOf, emptyDeal, lockDealRows, type Deal } from '../accrual/deals.js';
import { sentOrdersOfItems } from '../accrual/orders.js';
import type { Queries } from '../database.js';
import { debtsMetBy, unconfirmedPayments } from '../ledger/transfers.js';
import { isAdjustment, withApprovalOutcomes, type Adjustment, type Proposal } from '../proposals.js';
import { readShapes } from '../shapes.js';
import { BOOK_ROW, type DealDebt } from './book-rows.js';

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

function bareBooks({ id, commission, referral, voided, markers, tasks }: Deal): DealBooks {
  return {
    id,
    commission,
    referral,
    voided,
    markers,
    tasks,
    adjustments: [],
    settlements: [],
    plans: [],
    debts: [],
    unconfirmed: [],
    sent: [],
    conflicts: [],
  };
}

/** By ID. A deal that was never heard of has empty books. */
async function booksOf(db: Queries, ids: readonly string[]): Promise<Map<string, DealBooks>> {
  const rows = await readShapes(db, BOOK_ROW, ids);
  const books = new Map<string, DealBooks>();
  const proposals: Proposal[] = [];
  for (const row of rows) {
    const deal = bareBooks(dealOf(row));
    books.set(deal.id, deal);
    if (!mayBeAdjusted(deal)) continue;
    deal.debts = row.debts;
    proposals.push(...row.proposals);
  }
  const unstored = ids.filter((id) => !books.has(id));
  for (const id of unstored) books.set(id, bareBooks(emptyDeal(id)));

  for (const proposal of await withApprovalOutcomes(db, proposals)) {
    const deal = books.get(proposal.dealId ?? '');
    if (isAdjustment(proposal)) deal?.adjustments.push(proposal);
    else if (proposal.kind === 'Settlement' && proposal.status === 'Planned') deal?.settlements.push(proposal);
    else if (proposal.kind === 'Plan' && proposal.status === 'Planned') deal?.plans.push(proposal);
  }
  const mayBeHeld = [...rows.filter((row) => row.mayBeHeld).map(({ id }) => id), ...unstored];
  for (const hold of mayBeHeld.length === 0 ? [] : await conflictsHolding(db, mayBeHeld))
    books.get(hold.heldDealId)?.conflicts.push(hold);
  await addSent(db, [...books.values()]);
  await addUnconfirmed(db, [...books.values()]);
  return books;
}

async function addSent(db: Queries, deals: readonly DealBooks[]): Promise<void> {
  const orderOfItem = await sentOrdersOfItems(
    db,
    deals.flatMap(unpaidItemsOf).map(({ itemId }) => itemId),
  );
  if (orderOfItem.size === 0) return;
  for (const deal of deals)
    deal.sent = unpaidItemsOf(deal).flatMap(({ itemId, ...item }) => {
      const orderId = orderOfItem.get(itemId);
      return orderId === undefined ? [] : { ...item, orderId };
    });
}

async function addUnconfirmed(db: Queries, deals: readonly DealBooks[]): Promise<void> {
  const repaid = deals.flatMap(({ debts }) => debts).filter(({ repaidMinor }) => repaidMinor > 0n);
  const payments = await unconfirmedPayments(db, [...new Set(repaid.map(({ recipientId }) => recipientId))]);
  if (payments.length === 0) return;
  const idOf = ({ id }: { id: string }): string => id;
  const met = new Map(
    (await debtsMetBy(db, payments.map(idOf), repaid.map(idOf))).map((row) => [row.debtId, row.paymentIds]),
  );
  for (const { debts, unconfirmed } of deals)
    for (const { id: debtId, branch } of debts)
      for (const { id } of payments) if (met.get(debtId)?.includes(id)) unconfirmed.push({ paymentId: id, branch });
}

/** Before the money gate, nothing is adjusted without a task. Nothing is owed without an adjustment. */
function mayBeAdjusted({ tasks, commission, referral }: Deal): boolean {
  return tasks.length > 0 || [commission, referral].some((accrual) => accrual && isPastMoneyGate(accrual.status));
}

function unpaidItemsOf({ commission, referral }: Deal): { id: string; branch: Branch; itemId: string }[] {
  const items: ReturnType<typeof unpaidItemsOf> = [];
  for (const { id, paid, payoutOrderItemId: itemId } of commission?.lines ?? [])
    if (!paid && itemId !== null) items.push({ id, branch: 'commission', itemId });
  if (referral?.payoutOrderItemId && referral.status !== 'Paid')
    items.push({ id: referral.id, branch: 'referral', itemId: referral.payoutOrderItemId });
  return items;
}

/** A function that finds each of these deals by its ID. */
type BooksByDeal = (dealId: string) => DealBooks;

const dealIdsOf = (rows: readonly { dealId: string }[]): string[] => [...new Set(rows.map(({ dealId }) => dealId))];

/** The books of the deals that these rows belong to, in a few queries for all. */
export async function readBooksOfAll(db: Queries, rows: readonly { dealId: string }[]): Promise<BooksByDeal> {
  const books = await booksOf(db, dealIdsOf(rows));
  return (dealId) => found(books.get(dealId), thingText.deal({ deal: dealId }));
}

export async function lockBooksOfAll(tx: Queries, rows: readonly { dealId: string }[]): Promise<BooksByDeal> {
  await lockDealRows(tx, dealIdsOf(rows));
  return readBooksOfAll(tx, rows);
}

export async function readBooks(db: Queries, dealId: string): Promise<DealBooks> {
  return (await readBooksOfAll(db, [{ dealId }]))(dealId);
}

/** The deal's lock also guards its adjustments and debts. */
export async function lockBooks(tx: Queries, dealId: string): Promise<DealBooks> {
  return (await lockBooksOfAll(tx, [{ dealId }]))(dealId);
}
