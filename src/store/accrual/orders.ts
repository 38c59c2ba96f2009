import type { Queries } from '../database.js';
import type { PayoutOrder, Receipt } from '../generated/client.js';

// An order or receipt is locked before any deal, so that it cannot be paid or registered while it gains a member.

/** Locks the order, creating it open if it is new. */
export function lockPayoutOrder(tx: Queries, id: string): Promise<PayoutOrder> {
  return tx.payoutOrder.upsert({ where: { id }, create: { id, status: 'Open' }, update: { id } });
}

export async function insertPayoutOrderItem(tx: Queries, id: string, orderId: string): Promise<void> {
  await tx.payoutOrderItem.createMany({ data: { id, orderId } });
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
