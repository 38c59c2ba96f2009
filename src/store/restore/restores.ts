import { randomUUID } from 'node:crypto';
import { lostSince, RECOVERED } from '../../domain/restore.js';
import type { Queries } from '../database.js';
import type { Restore } from '../generated/client.js';

export type { Restore };

/** Non-null from the moment that PostgreSQL is promoted or restored, even before a process has stored that. */
export async function findOpenRestore(db: Queries): Promise<Restore | null> {
  return (await findStoredRestore(db)) ?? (await suspectedRestore(db));
}

/** The open one. Every stage but `Suspected` is stored. */
export function findStoredRestore(db: Queries): Promise<Restore | null> {
  return db.restore.findFirst({ where: { isOpen: true } });
}

export async function isContinuous(db: Queries): Promise<boolean> {
  const [row] = await db.$queryRaw<[{ isContinuous: boolean }]>`SELECT is_continuous() AS "isContinuous"`;
  return row.isContinuous;
}

export async function beginContinuity(tx: Queries): Promise<void> {
  await tx.$executeRaw`SELECT begin_continuity()`;
}

async function suspectedRestore(db: Queries): Promise<Restore | null> {
  if (await isContinuous(db)) return null;
  // What an earlier restore left missing has been accepted, and shows no new loss.
  const settled = (await findLatestRestore(db))?.noticedAt;
  const since = lostSince(await lastKnownTime(db));
  return {
    ...{ id: randomUUID(), stage: 'Suspected', isOpen: true, cause: RECOVERED, noticedAt: new Date() },
    ...{ preparedAt: null, resumedAt: null, finishedAt: null, finishedBy: null },
    since: settled && settled > since ? settled : since,
  };
}

export function findLatestRestore(db: Queries): Promise<Restore | null> {
  return db.restore.findFirst({ orderBy: [{ finishedAt: { sort: 'desc', nulls: 'first' } }] });
}

/** Lets one transaction at a time open a restore or change its stage. Readers do not wait. */
export async function lockOpenRestore(tx: Queries): Promise<Restore | null> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('restore', 0))`;
  return findOpenRestore(tx);
}

export function saveRestore(tx: Queries, restore: Restore): Promise<Restore> {
  return tx.restore.upsert({ where: { id: restore.id }, create: restore, update: restore });
}

/** The latest time of which the database shows that it was in use. */
export async function lastKnownTime(db: Queries): Promise<Date | null> {
  const { _max } = await db.lineageWatermark.aggregate({ _max: { completeAsOf: true } });
  return _max.completeAsOf ?? (await newestAuditLine(db))?.at ?? null;
}

export interface AuditLine {
  id: bigint;
  at: Date;
}

export function newestAuditLine(db: Queries): Promise<AuditLine | null> {
  return db.auditEntry.findFirst({ orderBy: { id: 'desc' }, select: { id: true, at: true } });
}

/** The time tells it from a line that was given the same ID after a restore. */
export async function hasAuditLine(db: Queries, { id, at }: AuditLine): Promise<boolean> {
  return (await db.auditEntry.count({ where: { id, at } })) === 1;
}
