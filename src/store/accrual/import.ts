import { linesOf, payablesOf, receiptOf, type AccrualRecord } from '../../domain/accrual/import-changes.js';
import type { SourceRecord } from '../../domain/accrual/import-rules.js';
import type { Queries } from '../database.js';
import { insertRows, updateRows, type Row } from '../rows.js';
import type { Stamp } from './accruals.js';

export interface Loaded {
  dealId: string;
  record: SourceRecord;
  /** What it replaces. */
  stored: AccrualRecord | null;
}

/** Comes before the deals' locks, so that none of these is registered or paid between an import's check and its commit. */
export async function lockReceiptsAndOrders(tx: Queries, receiptIds: string[], orderIds: string[]): Promise<void> {
  if (receiptIds.length > 0)
    await tx.$queryRaw`SELECT id FROM receipt WHERE id = ANY(${receiptIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
  if (orderIds.length > 0)
    await tx.$queryRaw`SELECT id FROM payout_order WHERE id = ANY(${orderIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
}

export async function saveImported(tx: Queries, loaded: readonly Loaded[], stamp: Stamp): Promise<void> {
  await saveOrders(tx, loaded);
  await saveReceipts(
    tx,
    loaded.flatMap(({ record }) => receiptOf(record) ?? []),
  );
  // A commission is cancelled only after its lines have left their orders, and they enter one only while it is live.
  const isBeingCancelled = ({ stored, record }: Loaded): boolean => stored !== null && record.status === 'Cancelled';
  await saveAccruals(
    tx,
    loaded.filter((one) => !isBeingCancelled(one)),
    stamp,
  );
  await saveLines(tx, loaded);
  await saveAccruals(tx, loaded.filter(isBeingCancelled), stamp);
}

/** A record names an order's items and not the order, so each new item gets an order of its own, under the same ID. */
async function saveOrders(tx: Queries, loaded: readonly Loaded[]): Promise<void> {
  const members = loaded.flatMap(({ record }) => payablesOf(record).filter(({ itemId }) => itemId !== null));
  const named = members.flatMap(({ itemId }) => itemId ?? []);
  if (named.length === 0) return;
  const paid = members.flatMap(({ itemId, paid }) => (paid ? (itemId ?? []) : []));
  await tx.$executeRaw`
    WITH fresh AS (SELECT DISTINCT id FROM unnest(${named}::uuid[]) id WHERE id NOT IN (SELECT id FROM payout_order_item WHERE id = ANY(${named}::uuid[]))),
    orders AS (INSERT INTO payout_order (id, status) SELECT id, 'Open' FROM fresh ORDER BY id ON CONFLICT DO NOTHING)
    INSERT INTO payout_order_item (id, order_id) SELECT id, id FROM fresh ORDER BY id ON CONFLICT DO NOTHING`;
  await tx.$executeRaw`UPDATE payout_order SET status = 'Paid' WHERE id = ANY(${paid}::uuid[]) AND status = 'Open'`;
}

async function saveReceipts(tx: Queries, receipts: NonNullable<ReturnType<typeof receiptOf>>[]): Promise<void> {
  if (receipts.length === 0) return;
  // In one order, so that two imports that share new receipts cannot deadlock.
  const sorted = receipts.map(({ id, status }) => ({ id, status })).sort((one, other) => (one.id < other.id ? -1 : 1));
  if ((await insertRows(tx, 'receipt', sorted, { skipDuplicates: true })) === receipts.length) return;
  for (const status of ['Registered', 'Cancelled'] as const) {
    const ids = receipts.filter((receipt) => receipt.status === status).map(({ id }) => id);
    await tx.$executeRaw`UPDATE receipt SET status = ${status}::receipt_status WHERE id = ANY(${ids}::uuid[]) AND status = 'Draft'`;
  }
}

async function saveAccruals(tx: Queries, loaded: readonly Loaded[], { updatedBy, updatedAt }: Stamp): Promise<void> {
  const time = updatedAt.toISOString();
  const rowOf = ({ dealId, record, stored }: Loaded): Row => {
    const row: Row = {
      id: record.id,
      deal_id: dealId,
      status: record.status,
      amount_minor: record.amountMinor.toString(),
      currency: record.currency,
      version: Math.max(record.version, (stored?.version ?? 0) + 1),
      source_version: record.version,
      source_digest: record.digest,
      filed_at: record.sentAt ? null : time,
      voided: false,
      cancel_reason: record.cancelReason,
      cancelled_at: record.cancelledAt && new Date(record.cancelledAt).toISOString(),
      updated_by: updatedBy,
      updated_at: time,
    };
    if ('partnerId' in record) {
      row.partner_id = record.partnerId;
      row.payout_order_item_id = record.payoutOrderItemId;
    } else {
      row.tenant_id = record.tenantId;
      row.developer_company_id = record.developerCompanyId;
      row.receipt_id = record.receipt?.id ?? null;
    }
    return row;
  };
  for (const table of ['commission_accrual', 'referral_accrual'] as const) {
    const own = loaded.filter(({ record }) => 'partnerId' in record === (table === 'referral_accrual'));
    await updateRows(tx, table, own.filter(({ stored }) => stored).map(rowOf));
    await insertRows(tx, table, own.filter(({ stored }) => !stored).map(rowOf));
  }
}

/** A line that stays keeps its row, because corrections refer to it. */
async function saveLines(tx: Queries, loaded: readonly Loaded[]): Promise<void> {
  const storedIds = new Set(loaded.flatMap(({ stored }) => linesOf(stored).map(({ id }) => id)));
  const [kept, added]: [Row[], Row[]] = [[], []];
  for (const { record } of loaded) {
    for (const { id, recipientId, amountMinor, payoutOrderItemId, paid } of linesOf(record))
      (storedIds.delete(id) ? kept : added).push({
        id,
        accrual_id: record.id,
        recipient_id: recipientId,
        amount_minor: amountMinor.toString(),
        payout_order_item_id: payoutOrderItemId,
        paid,
      });
  }
  if (storedIds.size > 0) await tx.distributionLine.deleteMany({ where: { id: { in: [...storedIds] } } });
  await updateRows(tx, 'distribution_line', kept);
  await insertRows(tx, 'distribution_line', added);
}
