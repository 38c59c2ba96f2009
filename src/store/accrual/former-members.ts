import type { Queries } from '../database.js';
import { Prisma, type AuditEntry } from '../generated/client.js';
import { DEPARTURE, type DocumentKind } from './documents.js';

// What has left an order or a receipt no longer points at it. The audit log, which never changes, has how it left.

export interface FormerMember {
  documentId: string;
  id: string;
  dealId: string;
  how: 'Returned' | 'Released' | 'Cancelled';
  at: Date;
  by: string;
  reason: string | null;
  nowIn: string | null;
  /** These three are null in lines of format version 1. Of a returned item, the amount is what had gone to the bank. */
  partyId: string | null;
  amountMinor: bigint | null;
  currency: string | null;
}

/** What netting had withheld of a returned item is freed in the lines that follow its return. */
const WITHHELD = Prisma.sql`(
  SELECT coalesce(sum(amount_minor), 0) FROM audit_log
  WHERE log.action = 'returned-by-bank' AND company_id = log.company_id AND at = log.at AND id > log.id AND id < ALL (
    SELECT id FROM audit_log WHERE company_id = log.company_id AND id > log.id AND action <> 'netting-freed' ORDER BY id LIMIT 1))`;

/** Oldest first. What has left a document several times is there once, and what is back in it is left out. */
export function formerMembersOf(db: Queries, kind: DocumentKind, ids: string[]): Promise<FormerMember[]> {
  return db.$queryRaw`
    SELECT log.before AS "documentId", log.entity_id AS id, log.deal_id AS "dealId", log.at, log.actor_id AS by,
      coalesce(log.reason, ended.reason) AS reason, last.after AS "nowIn", log.company_id AS "partyId", log.currency,
      (log.amount_minor - ${WITHHELD})::bigint AS "amountMinor",
      CASE WHEN log.action = 'returned-by-bank' THEN 'Returned' WHEN ended.id IS NULL THEN 'Released' ELSE 'Cancelled' END AS how
    FROM (
      SELECT DISTINCT ON (before, entity_id) * FROM audit_log log
      WHERE ${DEPARTURE[kind]} AND before = ANY(${ids}::text[]) ORDER BY before, entity_id, id DESC) log
      LEFT JOIN audit_log ended
        ON ended.entity_id = log.before AND ended.id < log.id AND ended.action IN ('order-cancelled', 'receipt-cancelled')
      CROSS JOIN LATERAL (
        SELECT after FROM audit_log WHERE entity_id = log.entity_id AND field = log.field ORDER BY id DESC LIMIT 1) last
    WHERE last.after IS DISTINCT FROM log.before ORDER BY log.id`;
}

/** By line or referral: its return, if that is how it left the last order that it was in. */
export async function returnsOf(db: Queries, ids: string[]): Promise<Map<string, AuditEntry>> {
  const moves = await db.auditEntry.findMany({
    where: { entityId: { in: ids }, field: 'payoutOrder' },
    orderBy: { id: 'asc' },
  });
  const last = new Map(moves.map((move) => [move.entityId, move]));
  return new Map([...last].filter(([, { action }]) => action === 'returned-by-bank'));
}
