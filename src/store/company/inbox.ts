import type { Queries } from '../database.js';
import type { CompanyInboxEntry } from '../generated/client.js';

export async function inboxEntries(db: Queries, keys: readonly string[]): Promise<Map<string, CompanyInboxEntry>> {
  const entries = await db.companyInboxEntry.findMany({ where: { key: { in: [...keys] } } });
  return new Map(entries.map((entry) => [entry.key, entry]));
}

type NewEntry = Omit<CompanyInboxEntry, 'id' | 'handledAt' | 'status'> & { status?: string | null };

/** False when the key is taken. The time is the database's, because `companiesHandledSince` compares across machines. */
export async function insertInboxEntry(
  tx: Queries,
  { key, companyId, partition, offset, applied, version, status = null }: NewEntry,
): Promise<boolean> {
  const inserted = await tx.$executeRaw`
    INSERT INTO company_inbox (key, company_id, partition, "offset", applied, version, status, handled_at)
    VALUES (${key}, ${companyId}::uuid, ${partition}, ${offset}, ${applied}, ${version}, ${status}, clock_timestamp())
    ON CONFLICT (key) DO NOTHING`;
  return inserted === 1;
}

export async function companiesHandledSince(db: Queries, ids: readonly string[], time: Date): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const where = { companyId: { in: [...ids] }, handledAt: { gte: time } };
  const groups = await db.companyInboxEntry.groupBy({ by: ['companyId'], where });
  return new Set(groups.map(({ companyId }) => companyId));
}

export type AppliedEntry = Pick<CompanyInboxEntry, 'version' | 'status'>;

/** Of the last event that was applied to each company. Its version is null if that was a tombstone. */
export async function lastAppliedVersions(db: Queries, ids: readonly string[]): Promise<Map<string, AppliedEntry>> {
  const rows = await db.$queryRaw<(AppliedEntry & { companyId: string })[]>`
    SELECT DISTINCT ON (company_id) company_id AS "companyId", version, status
    FROM company_inbox WHERE company_id = ANY(${ids}::uuid[]) AND applied ORDER BY company_id, id DESC`;
  return new Map(rows.map(({ companyId, ...entry }) => [companyId, entry]));
}

type Place = Pick<CompanyInboxEntry, 'companyId' | 'partition' | 'offset'>;

/** What has been applied of the records that follow this one. */
export function appliedAfter(db: Queries, { companyId, partition, offset }: Place): Promise<AppliedEntry[]> {
  return db.companyInboxEntry.findMany({ where: { companyId, partition, offset: { gt: offset }, applied: true } });
}

/** Whether a record of the company whose version could not be read was rejected after the entry with this key. */
export async function hasUnversionedRejectionAfter(db: Queries, companyId: string, key: string): Promise<boolean> {
  const after = (await inboxEntries(db, [key])).get(key)?.id ?? 0n;
  const where = { companyId, id: { gt: after }, version: null, key: { startsWith: 'rejected:' } };
  return (await db.companyInboxEntry.count({ where })) > 0;
}

/** The highest version of the records before this one, or 0. */
export async function versionBefore(db: Queries, { companyId, partition, offset }: Place): Promise<bigint> {
  const where = { companyId, partition, offset: { lt: offset } };
  return (await db.companyInboxEntry.aggregate({ where, _max: { version: true } }))._max.version ?? 0n;
}

/** For each company that has had a tombstone, the highest version that was seen before its last one, or 0. */
export async function versionsAtDeletion(db: Queries, ids: readonly string[]): Promise<Map<string, bigint>> {
  const tombstones = await db.companyInboxEntry.groupBy({
    by: ['companyId'],
    where: { companyId: { in: [...ids] }, applied: true, version: null },
    _max: { id: true },
  });
  if (tombstones.length === 0) return new Map();
  const highest = await db.companyInboxEntry.groupBy({
    by: ['companyId'],
    where: { OR: tombstones.map(({ companyId, _max }) => ({ companyId, id: { lte: _max.id ?? 0n } })) },
    _max: { version: true },
  });
  return new Map(highest.map(({ companyId, _max }) => [companyId, _max.version ?? 0n]));
}

/** Those of these IDs that the topic has ever named, and that are therefore no person's. */
export async function companiesHeardOf(db: Queries, ids: readonly string[]): Promise<Set<string>> {
  const groups = await db.companyInboxEntry.groupBy({ by: ['companyId'], where: { companyId: { in: [...ids] } } });
  return new Set(groups.map(({ companyId }) => companyId));
}

/** The highest version that each company's events have had since its last tombstone, rejected ones included. */
export async function highestVersionsSeen(db: Queries, ids: readonly string[]): Promise<Map<string, bigint>> {
  const rows = await db.$queryRaw<{ id: string; version: bigint }[]>`
    SELECT company.id, seen.version
    FROM unnest(${ids}::uuid[]) AS company (id), LATERAL (
      SELECT max(version) AS version FROM company_inbox
      WHERE company_id = company.id AND id > (
        SELECT COALESCE(max(id) FILTER (WHERE applied AND version IS NULL), 0)
        FROM company_inbox WHERE company_id = company.id)
    ) seen
    WHERE seen.version IS NOT NULL`;
  return new Map(rows.map(({ id, version }) => [id, version]));
}

export type SupersededEntry = Pick<CompanyInboxEntry, 'id' | 'key' | 'partition' | 'offset'>;

/**
 * Oldest first. Without these, the versions that were last applied, highest, and last before a deletion are the same:
 * each is followed by an applied event of at least its version or, if it is a tombstone, by another.
 */
export function supersededEntries(
  db: Queries,
  handledBefore: Date,
  afterId: bigint,
  take: number,
): Promise<SupersededEntry[]> {
  return db.$queryRaw`
    SELECT id, key, partition, "offset" FROM company_inbox entry
    WHERE id > ${afterId} AND handled_at < ${handledBefore} AND EXISTS (
      SELECT FROM company_inbox later
      WHERE later.company_id = entry.company_id AND later.id > entry.id AND later.applied
        AND (later.version >= entry.version OR (entry.version IS NULL AND (later.version IS NULL OR NOT entry.applied))))
    ORDER BY id LIMIT ${take}`;
}

export async function deleteInboxEntries(db: Queries, ids: readonly bigint[]): Promise<void> {
  await db.$executeRaw`DELETE FROM company_inbox WHERE id = ANY(${ids}::bigint[])`;
}
