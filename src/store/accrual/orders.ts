import type { Queries } from '../database.js';
import type {
  CommissionAccrual,
  PayoutCompanySnapshot,
  PayoutOrder,
  PayoutOverride,
  Receipt,
} from '../generated/client.js';

export type { PayoutOrder, Receipt };

// An order or receipt is locked before any deal, so that it cannot be paid or registered while it gains a member.

/** Locks the order, creating it open if it is new. */
export function lockPayoutOrder(tx: Queries, id: string): Promise<PayoutOrder> {
  return tx.payoutOrder.upsert({ where: { id }, create: { id, status: 'Open' }, update: { id } });
}

export async function insertPayoutOrderItems(tx: Queries, ids: string[], orderId: string): Promise<void> {
  await tx.payoutOrderItem.createMany({ data: ids.map((id) => ({ id, orderId })) });
}

export async function orderOfItem(db: Queries, itemId: string): Promise<string> {
  return (await db.payoutOrderItem.findUniqueOrThrow({ where: { id: itemId } })).orderId;
}

/** Locks the receipt, creating it as a draft if it is new. */
export function lockReceipt(tx: Queries, id: string): Promise<Receipt> {
  return tx.receipt.upsert({ where: { id }, create: { id, status: 'Draft' }, update: { id } });
}

export function findReceipts(db: Queries, ids: string[]): Promise<Receipt[]> {
  return db.receipt.findMany({ where: { id: { in: ids } } });
}

export function findPayoutOrders(db: Queries, ids: string[]): Promise<PayoutOrder[]> {
  return db.payoutOrder.findMany({ where: { id: { in: ids } } });
}

export function findPayoutOrderItems(db: Queries, ids: string[]): Promise<{ id: string; order: PayoutOrder }[]> {
  return db.payoutOrderItem.findMany({
    where: { id: { in: ids } },
    select: { id: true, order: true },
    orderBy: { id: 'asc' },
  });
}

/** The lines and referrals that are in the order now. */
export function membersOfOrder(
  db: Queries,
  orderId: string,
): Promise<{ id: string; dealId: string; itemId: string; partyId: string; agencyId: string | null }[]> {
  return db.$queryRaw`
    SELECT line.id, accrual.deal_id AS "dealId", item.id AS "itemId", line.recipient_id AS "partyId",
      accrual.tenant_id AS "agencyId"
    FROM payout_order_item item
      JOIN distribution_line line ON line.payout_order_item_id = item.id
      JOIN commission_accrual accrual ON accrual.id = line.accrual_id
    WHERE item.order_id = ${orderId}::uuid
    UNION ALL
    SELECT referral.id, referral.deal_id, item.id, referral.partner_id, NULL FROM payout_order_item item
      JOIN referral_accrual referral ON referral.payout_order_item_id = item.id
    WHERE item.order_id = ${orderId}::uuid
    ORDER BY id`;
}

export function membersOfReceipt(db: Queries, receiptId: string): Promise<CommissionAccrual[]> {
  return db.commissionAccrual.findMany({ where: { receiptId }, orderBy: { id: 'asc' } });
}

/** By receipt. */
export async function developersOfReceipts(db: Queries, ids: string[]): Promise<Map<string | null, string>> {
  const groups = await db.commissionAccrual.groupBy({
    by: ['receiptId', 'developerCompanyId'],
    where: { receiptId: { in: ids } },
  });
  return new Map(groups.map(({ receiptId, developerCompanyId }) => [receiptId, developerCompanyId]));
}

/** By item. Those whose order is not at the bank are left out. */
export async function sentOrdersOfItems(db: Queries, itemIds: string[]): Promise<Map<string, string>> {
  if (itemIds.length === 0) return new Map();
  const items = await db.payoutOrderItem.findMany({ where: { id: { in: itemIds }, order: { status: 'Sent' } } });
  return new Map(items.map(({ id, orderId }) => [id, orderId]));
}

export async function updatePayoutOrder(
  tx: Queries,
  id: string,
  data: Partial<Pick<PayoutOrder, 'status' | 'sentAt' | 'paidAt'>>,
): Promise<void> {
  await tx.payoutOrder.updateMany({ where: { id }, data });
}

export async function updateReceipt(
  tx: Queries,
  id: string,
  data: Partial<Pick<Receipt, 'status' | 'registeredAt'>>,
): Promise<void> {
  await tx.receipt.updateMany({ where: { id }, data });
}

// What let an item into a payout order.

export async function insertPayoutSnapshot(tx: Queries, snapshot: PayoutCompanySnapshot): Promise<void> {
  await tx.payoutCompanySnapshot.createMany({ data: snapshot });
}

export async function insertOverrides(tx: Queries, overrides: PayoutOverride[]): Promise<void> {
  // The lines of one imported item can meet the same objection.
  await tx.payoutOverride.createMany({ data: overrides, skipDuplicates: true });
}

export function overridesOfItems(db: Queries, itemIds: string[]): Promise<PayoutOverride[]> {
  return db.payoutOverride.findMany({ where: { payoutOrderItemId: { in: itemIds } } });
}
