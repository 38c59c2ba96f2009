import { partOfId } from '../../domain/part-of-id.js';
import { OUR_ID, type KnownParty } from '../../domain/party/party.js';
import { allOf, hasPartOfId, hasWords } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

// Parties as the replica and our own records know them together.

const FIELDS = Prisma.sql`id, kind::text, name, legal_name AS "legalName", inn, kpp, ogrn, address, email,
  contract_number AS "contractNumber", contract_date::text AS "contractDate", vat_rate AS "vatRate", erased_at AS "erasedAt"`;

/** By ID. One of which nothing is known is absent. */
export async function findParties(db: Queries, ids: Iterable<string>): Promise<Map<string, KnownParty>> {
  const parties = await db.$queryRaw<KnownParty[]>`
    SELECT ${FIELDS} FROM known_party WHERE id = ANY(${[...new Set(ids)]}::uuid[])`;
  return new Map(parties.map((party) => [party.id, party]));
}

/** The IDs of those that have each INN, without our own organisation. Branches of one company share theirs. */
export async function findPartiesByInn(db: Queries, inns: Iterable<string>): Promise<Map<string, string[]>> {
  const sought = [...new Set(inns)];
  if (sought.length === 0) return new Map();
  const rows = await db.$queryRaw<{ inn: string; ids: string[] }[]>`
    SELECT inn, array_agg(id::text ORDER BY id) AS ids FROM (
      SELECT id, inn FROM company_replica WHERE inn = ANY(${sought}::text[])
      UNION ALL
      SELECT id, inn FROM party WHERE inn = ANY(${sought}::text[])
        AND NOT EXISTS (SELECT FROM company_replica replica WHERE replica.id = party.id AND replica.inn IS NOT NULL)
    ) found WHERE id <> ${OUR_ID}::uuid GROUP BY inn`;
  return new Map(rows.map(({ inn, ids }) => [inn, ids]));
}

/** For lists, which can name thousands. */
export function findPartyNames(
  db: Queries,
  ids: readonly string[],
): Promise<{ id: string; name: string | null; awaitedVersion: bigint | null; isNamedHere: boolean }[]> {
  return db.$queryRaw`
    SELECT id, name, awaited_version AS "awaitedVersion", is_named_here AS "isNamedHere"
    FROM known_party named WHERE id = ANY(${ids}::uuid[])`;
}

/** By words of the name or the legal name, or by the start of the INN or the ID. A few digits alone are an INN's. */
function matching(text: string): Prisma.Sql {
  const { sql } = Prisma;
  const part = /^\d{1,7}$/.test(text) ? undefined : partOfId(text);
  return sql`(${hasWords(sql`name`, text)} OR ${hasWords(sql`legal_name`, text)} OR starts_with(inn, ${text})
    OR ${part ? hasPartOfId(sql`id`, part) : sql`false`})`;
}

/** The shortest names, which match best, come first. */
export function searchParties(
  db: Queries,
  text: string,
  take: number,
): Promise<(Pick<KnownParty, 'id' | 'name' | 'inn'> & { type: string | null })[]> {
  return db.$queryRaw`
    SELECT id, name, inn, type FROM known_party WHERE ${matching(text)} AND id <> ${OUR_ID}::uuid
    ORDER BY length(name), name, id LIMIT ${take}`;
}

/** By name. `afterId` is the last one seen: a cursor is kept in browsers' histories, so it holds no name. */
export function partiesAfter(
  db: Queries,
  search: string | undefined,
  afterId: string | undefined,
  take: number,
): Promise<KnownParty[]> {
  const later =
    afterId &&
    Prisma.sql`(coalesce(name, ''), id) > (coalesce((SELECT name FROM known_party WHERE id = ${afterId}::uuid), ''), ${afterId}::uuid)`;
  return db.$queryRaw`
    SELECT ${FIELDS} FROM known_party WHERE ${allOf(search && matching(search), later)}
      AND (name IS NOT NULL OR EXISTS (SELECT FROM party WHERE party.id = known_party.id))
    ORDER BY coalesce(name, ''), id LIMIT ${take}`;
}
