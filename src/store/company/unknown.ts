import { EMPTY_GUID } from '../../contracts/primitives.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

export interface UnknownCompany {
  id: string;
  name: string | null;
  /** Null for one that the replica lacks, or has deleted. */
  awaitedVersion: bigint | null;
  /** Its last version, if it has been deleted: 0 if none is known. */
  deletedVersion: bigint | null;
  /** The latest of its dead letters that is open or dismissed. */
  deadLetterId: number | null;
  deadLetterStatus: string | null;
}

// Those whose payouts wait for a snapshot. A recipient that the topic has never named may be a person.
const UNKNOWN = Prisma.sql`
  SELECT id, name, awaited_version, NULL::bigint AS deleted_version FROM company_replica WHERE awaited_version IS NOT NULL
  UNION ALL
  SELECT party.id, NULL, NULL, company.version FROM (
    SELECT tenant_id AS id FROM commission_accrual WHERE status NOT IN ('Paid', 'Cancelled')
    UNION SELECT partner_id FROM referral_accrual
    WHERE status NOT IN ('Paid', 'Cancelled') AND partner_id IN (SELECT company_id FROM company_inbox)
    UNION SELECT recipient_id FROM distribution_line JOIN commission_accrual accrual ON accrual.id = accrual_id
    WHERE status NOT IN ('Paid', 'Cancelled') AND NOT paid AND recipient_id IN (SELECT company_id FROM company_inbox)
  ) party LEFT JOIN company_replica company USING (id)
  WHERE company.id IS NULL OR (company.status = 'Deleted' AND company.snapshot_version IS NULL)`;

/** In the order of their IDs. */
export function listUnknownCompanies(db: Queries, after: string | undefined, take: number): Promise<UnknownCompany[]> {
  return db.$queryRaw`
    SELECT company.id, name, awaited_version AS "awaitedVersion", deleted_version AS "deletedVersion",
      letter.id AS "deadLetterId", letter.status::text AS "deadLetterStatus"
    FROM (SELECT * FROM (${UNKNOWN}) every WHERE id > ${after ?? EMPTY_GUID}::uuid ORDER BY id LIMIT ${take}) company
    LEFT JOIN LATERAL (
      SELECT id, status FROM dead_letter
      WHERE aggregate_id = company.id::text AND consumer = 'companies' AND status IN ('Open', 'Dismissed')
      ORDER BY id DESC LIMIT 1
    ) letter ON true
    ORDER BY company.id`;
}

export async function countUnknownCompanies(db: Queries): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`SELECT count(*)::int AS count FROM (${UNKNOWN}) company`;
  return count;
}

/** A producer that has gone wrong can send any number, and a refusal names each. */
const MAX_LETTERS = 20;

/** The newest open ones, so that an override of them never covers a later one. */
export async function lettersNamingNoCompany(db: Queries): Promise<number[]> {
  const where = { consumer: 'companies', status: 'Open', aggregateId: null } as const;
  const letters = await db.deadLetter.findMany({ where, orderBy: { id: 'desc' }, take: MAX_LETTERS });
  return letters.map(({ id }) => id).reverse();
}

/** The newest open letter of each of these companies whose version could not be read. */
export async function unversionedLetters(db: Queries, ids: string[]): Promise<Map<string | null, number>> {
  const where = { status: 'Open', isUnversioned: true, aggregateId: { in: ids } } as const;
  const letters = await db.deadLetter.findMany({ where, orderBy: { id: 'asc' } });
  return new Map(letters.map(({ aggregateId, id }) => [aggregateId, id]));
}
