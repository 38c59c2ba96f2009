import type { Queries } from '../database.js';
import type { AuditEntry, Receipt } from '../generated/client.js';

// What this service did itself, as opposed to what it imported.

/** The audit lines of these deals' accruals and distribution lines, other than an import's. */
export function ownChangesOf(db: Queries, dealIds: string[]): Promise<Pick<AuditEntry, 'entityId' | 'parentId'>[]> {
  return db.auditEntry.findMany({
    where: {
      dealId: { in: dealIds },
      entityType: { in: ['commission', 'line', 'referral'] },
      action: { not: 'accrual-imported' },
    },
    select: { entityId: true, parentId: true },
  });
}

/** A receipt is our own if it was registered, was cancelled or gained a commission here. Only an empty one costs a scan of the log. */
export function findReceiptsWithOrigin(
  db: Queries,
  ids: string[],
): Promise<(Pick<Receipt, 'id' | 'status'> & { isOwn: boolean; developerIds: string[] })[]> {
  return db.$queryRaw`
    SELECT id, status::text,
      ARRAY(SELECT developer_company_id::text FROM commission_accrual WHERE receipt_id = receipt.id) AS "developerIds",
      EXISTS (SELECT FROM audit_log WHERE entity_id = receipt.id::text AND action IN ('receipt-registered', 'receipt-cancelled'))
      OR CASE WHEN EXISTS (SELECT FROM commission_accrual WHERE receipt_id = receipt.id)
        THEN EXISTS (
          SELECT FROM commission_accrual accrual JOIN audit_log log USING (deal_id)
          WHERE accrual.receipt_id = receipt.id AND log.action = 'put-into-receipt' AND log.after = receipt.id::text)
        ELSE EXISTS (SELECT FROM audit_log WHERE action = 'put-into-receipt' AND after = receipt.id::text)
      END AS "isOwn"
    FROM receipt WHERE id = ANY(${ids}::uuid[])`;
}

/**
 * Those of these IDs that name an order, or an item of one, that changed its status or gained an item here. An imported item has
 * its order's ID, and no other item does.
 */
export async function ownPayoutOrderIds(db: Queries, ids: string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM payout_order_item WHERE id = ANY(${ids}::uuid[]) AND id <> order_id
    UNION
    SELECT order_id FROM payout_order_item WHERE order_id = ANY(${ids}::uuid[]) AND id <> order_id
    UNION
    SELECT entity_id::uuid FROM audit_log WHERE entity_id = ANY(${ids}::text[]) AND entity_type = 'payout-order'`;
  return new Set(rows.map(({ id }) => id));
}

/** The IDs of those accruals of these deals that have been copied. */
export async function reissuedAccruals(db: Queries, dealIds: string[]): Promise<string[]> {
  const reissues = await db.proposal.findMany({
    where: { kind: 'Reissue', dealId: { in: dealIds }, status: 'Approved' },
  });
  return reissues.flatMap(({ commissionId, referralId }) => [commissionId ?? [], referralId ?? []].flat());
}

/** The status from which this service cancelled the accrual. Null if it was imported as cancelled. */
export async function statusBeforeCancellation(db: Queries, accrualId: string): Promise<string | null> {
  const action = { in: ['accrual-cancelled', 'referral-accrual-cancelled'] };
  return (await db.auditEntry.findFirst({ where: { entityId: accrualId, action } }))?.before ?? null;
}
