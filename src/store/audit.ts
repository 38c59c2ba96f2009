import type { AuditFilter } from '../contracts/compensation/requests.js';
import type { Actor, Change } from '../domain/audit.js';
import type { Queries } from './database.js';
import { Prisma, type AuditEntry } from './generated/client.js';

import { insertRows } from './rows.js';

export type { AuditEntry };

export async function appendAudit(tx: Queries, actor: Actor, at: Date, changes: readonly Change[]): Promise<void> {
  const time = at.toISOString();
  const rows = changes.map((change) => ({
    at: time,
    actor_id: actor.id,
    actor_verified: actor.verified,
    actor_company_id: actor.companyId ?? null,
    via: actor.via,
    action: change.action,
    entity_type: change.entityType,
    entity_id: change.entityId,
    parent_id: change.parentId ?? null,
    deal_id: change.dealId ?? null,
    field: change.field ?? null,
    before: change.before ?? null,
    after: change.after ?? null,
    reason: change.reason ?? null,
    amount_minor: change.amountMinor?.toString() ?? null,
    currency: change.currency ?? null,
    company_id: change.companyId ?? null,
  }));
  await insertRows(tx, 'audit_log', rows);
}

export function auditOfDeal(db: Queries, dealId: string, last?: number): Promise<AuditEntry[]> {
  return db.auditEntry.findMany({ where: { dealId }, orderBy: { id: 'asc' }, ...(last && { take: -last }) });
}

export function auditOfEntity(db: Queries, entityType: string, entityId: string): Promise<AuditEntry[]> {
  return db.auditEntry.findMany({ where: { entityType, entityId }, orderBy: { id: 'asc' } });
}

export function auditOfAction(db: Queries, action: string, entityIds: string[]): Promise<AuditEntry[]> {
  return db.auditEntry.findMany({ where: { action, entityId: { in: entityIds } }, orderBy: { id: 'asc' } });
}

/** Newest first. */
export function listAudit(
  db: Queries,
  { dealId, entityId, companyId, actor, action, from, before }: AuditFilter,
  afterId: string | undefined,
  take: number,
): Promise<AuditEntry[]> {
  return db.auditEntry.findMany({
    where: {
      dealId: dealId ?? Prisma.skip,
      entityId: entityId ?? Prisma.skip,
      companyId: companyId ?? Prisma.skip,
      actorId: actor ?? Prisma.skip,
      action: action ?? Prisma.skip,
      at: { gte: from ?? Prisma.skip, lt: before ?? Prisma.skip },
      ...(afterId && { id: { lt: BigInt(afterId) } }),
    },
    orderBy: { id: 'desc' },
    take,
  });
}

/** Whether the log has this very line. */
export async function isAudited(db: Queries, change: Change): Promise<boolean> {
  const { entityType, entityId, action, after = null, reason = null } = change;
  const where = { entityType, entityId, action, after, reason };
  return (await db.auditEntry.findFirst({ where, select: { id: true } })) !== null;
}
