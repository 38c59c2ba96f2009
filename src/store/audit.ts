import type { Actor, Change } from '../domain/audit.js';
import type { Queries } from './database.js';
import type { AuditEntry } from './generated/client.js';

export type { AuditEntry };

export async function appendAudit(tx: Queries, actor: Actor, at: Date, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  const who = {
    at,
    actorId: actor.id,
    actorVerified: actor.verified,
    actorCompanyId: actor.companyId ?? null,
    via: actor.via,
  };
  await tx.auditEntry.createMany({ data: changes.map((change) => ({ ...who, ...change })) });
}

export function auditOfDeal(db: Queries, dealId: string): Promise<AuditEntry[]> {
  return db.auditEntry.findMany({ where: { dealId }, orderBy: { id: 'asc' } });
}
