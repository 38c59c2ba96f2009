import type { Withholding } from '../../domain/ledger/netting.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';
import { insertRows, rowsOf } from '../rows.js';
import type { PartyInCurrency } from './projections.js';

/** `payableId` is the distribution line or the referral that is paid short. */
type NewWithholding = Withholding & { payableId: string };
export type StoredWithholding = NewWithholding & PartyInCurrency & { dealId: string | null; orderId: string };

const { sql } = Prisma;

function find(db: Queries, where: Prisma.Sql): Promise<StoredWithholding[]> {
  return db.$queryRaw`
    SELECT item_id AS "itemId", payable_id AS "payableId", debt_id AS "debtId", amount_minor AS "amountMinor",
      recipient_id AS "partyId", debt.currency, deal_id AS "dealId", order_id AS "orderId"
    FROM withholding JOIN debt ON debt.id = debt_id JOIN payout_order_item item ON item.id = item_id
    WHERE ${where} ORDER BY item_id, raised_on, debt.number`;
}

const IS_OPEN = sql`order_id IN (SELECT id FROM payout_order WHERE status = 'Open')`;

export function withholdingsOfOrder(db: Queries, orderId: string): Promise<StoredWithholding[]> {
  return find(db, sql`order_id = ${orderId}::uuid`);
}

/** Those for whose debts the order withholds. */
export function partiesWithheldFrom(db: Queries, orderId: string): Promise<{ partyId: string }[]> {
  return db.$queryRaw`
    SELECT DISTINCT recipient_id AS "partyId"
    FROM withholding JOIN debt ON debt.id = debt_id JOIN payout_order_item item ON item.id = item_id
    WHERE order_id = ${orderId}::uuid`;
}

type Payables = readonly { id: string; payoutOrderItemId: string | null }[];

function ofPayables(payables: Payables): Prisma.Sql {
  const itemIds = payables.flatMap(({ payoutOrderItemId }) => payoutOrderItemId ?? []);
  return sql`item_id = ANY(${itemIds}::uuid[]) AND payable_id = ANY(${payables.map(({ id }) => id)}::uuid[])`;
}

/** Of distribution lines and referrals, in the orders that they are in. */
export function withholdingsOfPayables(db: Queries, payables: Payables): Promise<StoredWithholding[]> {
  return find(db, ofPayables(payables));
}

/** The sum of those. */
export async function withheldFromPayables(db: Queries, payables: Payables): Promise<bigint> {
  const [{ sum }] = await db.$queryRaw<[{ sum: string }]>`
    SELECT coalesce(sum(amount_minor), 0)::text AS sum FROM withholding WHERE ${ofPayables(payables)}`;
  return BigInt(sum);
}

/** Those in orders that have not been sent. */
export function openWithholdingsOfDebt(db: Queries, debtId: string): Promise<StoredWithholding[]> {
  return find(db, sql`debt_id = ${debtId}::uuid AND ${IS_OPEN}`);
}

/** Those in orders that have not been sent. */
export function openWithholdingsOfParties(db: Queries, partyIds: string[]): Promise<StoredWithholding[]> {
  return find(db, sql`recipient_id = ANY(${partyIds}::uuid[]) AND ${IS_OPEN}`);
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
      SELECT FROM withholding WHERE item_id = item.id
        AND (SELECT last_day_to_sue FROM debt WHERE id = debt_id) < (SELECT (${now}::timestamptz AT TIME ZONE time_zone)::date FROM books)))`;
  return items.map(({ id }) => id);
}

export async function insertWithholdings(tx: Queries, withholdings: NewWithholding[]): Promise<void> {
  await insertRows(tx, 'withholding', rowsOf(withholdings));
}

export async function deleteWithholdings(tx: Queries, withholdings: readonly NewWithholding[]): Promise<void> {
  if (withholdings.length === 0) return;
  const all = (field: 'itemId' | 'payableId' | 'debtId'): string[] => withholdings.map((one) => one[field]);
  await tx.$executeRaw`
    DELETE FROM withholding WHERE (item_id, payable_id, debt_id) IN (
      SELECT * FROM unnest(${all('itemId')}::uuid[], ${all('payableId')}::uuid[], ${all('debtId')}::uuid[]))`;
}
