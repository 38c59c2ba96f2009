import type { Withholding } from '../../domain/ledger/netting.js';
import type { Queries } from '../database.js';
import type { Prisma } from '../generated/client.js';
import { insertRows, rowsOf } from '../rows.js';
import type { PartyInCurrency } from './projections.js';

/** `payableId` is the distribution line or the referral that is paid short. */
type NewWithholding = Withholding & { payableId: string };
export type StoredWithholding = NewWithholding & PartyInCurrency & { dealId: string | null; orderId: string };

async function find(db: Queries, where: Prisma.WithholdingWhereInput): Promise<StoredWithholding[]> {
  const rows = await db.withholding.findMany({
    where,
    include: { debt: { select: { recipientId: true, currency: true, dealId: true } }, item: true },
    orderBy: [{ itemId: 'asc' }, { debt: { raisedOn: 'asc' } }, { debt: { number: 'asc' } }],
  });
  return rows.map(({ debt: { recipientId, currency, dealId }, item, ...withholding }) => ({
    ...withholding,
    ...{ partyId: recipientId, currency, dealId, orderId: item.orderId },
  }));
}

export function withholdingsOfOrder(db: Queries, orderId: string): Promise<StoredWithholding[]> {
  return find(db, { item: { orderId } });
}

/** Of distribution lines and referrals, in the orders that they are in. */
export function withholdingsOfPayables(
  db: Queries,
  payables: readonly { id: string; payoutOrderItemId: string | null }[],
): Promise<StoredWithholding[]> {
  const itemIds = payables.flatMap(({ payoutOrderItemId }) => payoutOrderItemId ?? []);
  return find(db, { itemId: { in: itemIds }, payableId: { in: payables.map(({ id }) => id) } });
}

/** Those in orders that have not been sent. */
export function openWithholdingsOfDebt(db: Queries, debtId: string): Promise<StoredWithholding[]> {
  return find(db, { debtId, item: { order: { status: 'Open' } } });
}

/** Those in orders that have not been sent. */
export function openWithholdingsOfParties(db: Queries, partyIds: string[]): Promise<StoredWithholding[]> {
  return find(db, { debt: { recipientId: { in: partyIds } }, item: { order: { status: 'Open' } } });
}

export function countWithholdings(db: Queries, orderId: string): Promise<number> {
  return db.withholding.count({ where: { item: { orderId } } });
}

/** The mark is on the items, because a writer that holds a party's lock may not take an order's. */
export async function markNettingFreed(tx: Queries, itemIds: string[], nettingFreed: boolean): Promise<void> {
  await tx.payoutOrderItem.updateMany({
    where: { id: { in: itemIds }, nettingFreed: !nettingFreed },
    data: { nettingFreed },
  });
}

/** Those of which something has been freed, and those that withhold for a debt whose last day to sue has passed since. */
export async function itemsToNetAgain(db: Queries, orderId: string, now = new Date()): Promise<string[]> {
  const items = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM payout_order_item item WHERE order_id = ${orderId}::uuid AND (netting_freed OR EXISTS (
      SELECT FROM withholding JOIN debt ON debt.id = debt_id, books
      WHERE item_id = item.id AND last_day_to_sue < (${now}::timestamptz AT TIME ZONE time_zone)::date))`;
  return items.map(({ id }) => id);
}

export async function insertWithholdings(tx: Queries, withholdings: NewWithholding[]): Promise<void> {
  await insertRows(tx, 'withholding', rowsOf(withholdings));
}

export async function deleteWithholdings(tx: Queries, withholdings: readonly NewWithholding[]): Promise<void> {
  const all = (field: 'itemId' | 'payableId' | 'debtId'): string[] => withholdings.map((one) => one[field]);
  await tx.$executeRaw`
    DELETE FROM withholding WHERE (item_id, payable_id, debt_id) IN (
      SELECT * FROM unnest(${all('itemId')}::uuid[], ${all('payableId')}::uuid[], ${all('debtId')}::uuid[]))`;
}
