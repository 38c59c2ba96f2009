import type { Company } from '../../domain/company/company.js';
import { Refusal } from '../../domain/refusal.js';
import { partyText } from '../../messages/parties.js';
import type { Database, Queries } from '../database.js';
import { Prisma } from '../generated/client.js';
import { insertRows, rowsOf, uuidArray } from '../rows.js';

export function findCompany(db: Queries, id: string): Promise<Company | null> {
  return db.companyReplica.findUnique({ where: { id } });
}

export function findCompanies(db: Queries, ids: readonly string[]): Promise<Company[]> {
  return db.$queryRaw`
    SELECT id, type, status, name, slug, logo_file_id AS "logoFileId", legal_name AS "legalName", inn, kpp, ogrn,
      legal_address AS "legalAddress", sync_source AS "syncSource", version, snapshot_version AS "snapshotVersion",
      awaited_version AS "awaitedVersion"
    FROM company_replica WHERE id = ANY(${uuidArray(ids)}::uuid[])`;
}

/** In order, without the deleted ones. */
export async function companyIdsBetween(
  db: Queries,
  { after, through }: { after: string | undefined; through: string | undefined },
  take: number,
): Promise<string[]> {
  const OR = [{ status: { not: 'Deleted' } }, { snapshotVersion: { not: null } }];
  const where = { id: { gt: after ?? Prisma.skip, lte: through ?? Prisma.skip }, OR };
  return (await db.companyReplica.findMany({ where, select: { id: true }, orderBy: { id: 'asc' }, take })).map(
    ({ id }) => id,
  );
}

function requireNoRebuild([{ isFree }]: [{ isFree: boolean }]): void {
  if (isFree) return;
  const message = partyText.rebuilding();
  throw new Refusal('conflict', 'REWARDS_COMPANY_REBUILD_RUNNING', message);
}

/**
 * Where every writer of one company starts. The lock is on its ID, because the row may not exist yet.
 * It does not wait for a rebuild: a backlog of waiting events would hold the connections that cancellations need.
 */
export async function lockCompany(tx: Queries, id: string): Promise<Company | null> {
  requireNoRebuild(
    await tx.$queryRaw`
    SELECT pg_try_advisory_xact_lock_shared(hashtext('company_replica')) AS "isFree"
    FROM pg_advisory_xact_lock(hashtextextended(${id}, 0))`,
  );
  return findCompany(tx, id);
}

/** One long transaction that shuts out other writers. Readers go on, and see all of its changes at once or none. */
export function withReplicaLocked<T>(db: Database, limitMs: number, action: (tx: Queries) => Promise<T>): Promise<T> {
  return db.$transaction(
    async (tx) => {
      requireNoRebuild(await tx.$queryRaw`SELECT pg_try_advisory_xact_lock(hashtext('company_rebuild')) AS "isFree"`);
      await tx.$executeRaw`
        SELECT set_config('idle_in_transaction_session_timeout', ${String(limitMs)}, true),
          pg_advisory_xact_lock(hashtext('company_replica'))`;
      return action(tx);
    },
    { timeout: limitMs },
  );
}

/** Only looks at the rebuild's lock: to try it could turn a rebuild away. */
export async function isRebuilding(db: Queries): Promise<boolean> {
  const [{ isHeld }] = await db.$queryRaw<[{ isHeld: boolean }]>`
    SELECT count(*) > 0 AS "isHeld" FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND objid = hashtext('company_rebuild')::oid`;
  return isHeld;
}

/** Replaces whole rows. A null deletes one. */
export async function replaceCompanies(
  tx: Queries,
  rows: readonly { id: string; company: Company | null }[],
): Promise<void> {
  if (rows.length === 0) return;
  await tx.$executeRaw`DELETE FROM company_replica WHERE id = ANY(${uuidArray(rows.map(({ id }) => id))}::uuid[])`;
  await insertRows(tx, 'company_replica', rowsOf(rows.flatMap(({ company }) => company ?? [])));
}
