import type { Consumed } from '../../domain/company/restore.js';
import type { Queries } from '../database.js';
import type { CompanyInboxEntry } from '../generated/client.js';
import { uuidArray } from '../rows.js';

type Place = Pick<CompanyInboxEntry, 'companyId' | 'partition' | 'offset'>;

export type HandledEntry = Place & Pick<CompanyInboxEntry, 'key' | 'applied'>;

export async function inboxEntries(db: Queries, keys: readonly string[]): Promise<Map<string, HandledEntry>> {
  if (keys.length === 0) return new Map();
  const entries = await db.$queryRaw<HandledEntry[]>`
    SELECT key, company_id AS "companyId", partition, "offset", applied FROM company_inbox WHERE key = ANY(${keys}::text[])`;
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

type AppliedEntry = Pick<CompanyInboxEntry, 'version' | 'status'>;

type Summary = AppliedEntry &
  Pick<CompanyInboxEntry, 'companyId' | 'applied'> &
  Record<'highestSeen' | 'deletedAt', bigint | null>;

/** For each of these companies that has an entry. */
export async function consumedOf(db: Queries, ids: readonly string[]): Promise<Map<string, Consumed>> {
  const rows = await db.$queryRaw<Summary[]>`
    SELECT DISTINCT ON (company_id) company_id AS "companyId", applied, version, status,
      max(version) FILTER (WHERE id > COALESCE(last_tombstone, 0)) OVER company AS "highestSeen",
      max(COALESCE(version, 0)) FILTER (WHERE id <= last_tombstone) OVER company AS "deletedAt"
    FROM (
      SELECT id, company_id, applied, version, status,
        max(id) FILTER (WHERE applied AND version IS NULL) OVER (PARTITION BY company_id) AS last_tombstone
      FROM company_inbox WHERE company_id = ANY(${uuidArray(ids)}::uuid[])
    ) entry
    WINDOW company AS (PARTITION BY company_id)
    ORDER BY company_id, applied DESC, id DESC`;
  return new Map(
    rows.map(({ companyId, applied, version, status, highestSeen, deletedAt }) => [
      companyId,
      {
        lastApplied: applied ? { version, status } : undefined,
        highestSeen: highestSeen ?? undefined,
        deletedAt: deletedAt ?? undefined,
      },
    ]),
  );
}

/** What has been applied of the records that follow this one. */
export function appliedAfter(db: Queries, { companyId, partition, offset }: Place): Promise<AppliedEntry[]> {
  return db.companyInboxEntry.findMany({ where: { companyId, partition, offset: { gt: offset }, applied: true } });
}

/** Whether a record of the company whose version could not be read was rejected after the entry with this key. */
export async function hasUnversionedRejectionAfter(db: Queries, companyId: string, key: string): Promise<boolean> {
  const after = (await db.companyInboxEntry.findUnique({ where: { key } }))?.id ?? 0n;
  const where = { companyId, id: { gt: after }, version: null, key: { startsWith: 'rejected:' } };
  return (await db.companyInboxEntry.count({ where })) > 0;
}

/** By the offset of each of these records of one partition: the highest version of its company's records before it, or 0. */
export async function versionsBefore(
  db: Queries,
  partition: number,
  records: readonly { id: string; offset: bigint }[],
): Promise<Map<bigint, bigint>> {
  if (records.length === 0) return new Map();
  const rows = await db.$queryRaw<{ offset: bigint; version: bigint }[]>`
    SELECT record."offset", (
      SELECT COALESCE(max(version), 0) FROM company_inbox entry
      WHERE company_id = record.id AND partition = ${partition} AND entry."offset" < record."offset") AS version
    FROM unnest(${records.map(({ id }) => id)}::uuid[], ${records.map(({ offset }) => offset)}::bigint[]) AS record (id, "offset")`;
  return new Map(rows.map(({ offset, version }) => [offset, version]));
}

/** Those of these IDs that the topic has ever named, and that are therefore no person's. */
export async function companiesHeardOf(db: Queries, ids: readonly string[]): Promise<Set<string>> {
  const groups = await db.companyInboxEntry.groupBy({ by: ['companyId'], where: { companyId: { in: [...ids] } } });
  return new Set(groups.map(({ companyId }) => companyId));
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
