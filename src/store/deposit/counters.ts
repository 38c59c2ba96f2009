import { COUNTERS, windowStart, type Rule } from '../../domain/deposit/velocity.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

/** One rule's counter at one moment. `customerKey` is null for a rule that counts all customers together. */
export interface Counter {
  rule: Rule;
  customerKey: string | null;
  now: Date;
}

const KEY_COLUMNS = {
  userId: Prisma.sql`user_id_key`,
  email: Prisma.sql`email_key`,
  ip: Prisma.sql`ip_key`,
  country: Prisma.sql`country_key`,
};

/** Windows are measured by the database's clock, on which all processes agree. */
export async function databaseTime(db: Queries): Promise<Date> {
  const [{ now }] = await db.$queryRaw<[{ now: Date }]>`SELECT date_trunc('milliseconds', clock_timestamp()) AS now`;
  return now;
}

export async function readCounter(db: Queries, counter: Counter): Promise<bigint> {
  const [{ used }] = await db.$queryRaw<[{ used: string }]>`
    SELECT coalesce(sum(quantity), 0)::text AS used FROM (${counted(counter)}) counted`;
  return BigInt(used);
}

/** When the attempt started whose leaving the window next makes room: the oldest, unless the counter is over its threshold. */
export async function nextToMakeRoom(db: Queries, counter: Counter): Promise<Date | null> {
  const [{ startedAt }] = await db.$queryRaw<[{ startedAt: Date | null }]>`
    SELECT min(started_at) AS "startedAt"
    FROM (
      SELECT started_at, sum(quantity) OVER () - sum(quantity) OVER (ORDER BY started_at) AS left_after
      FROM (${counted(counter)}) counted
    ) leaving
    WHERE left_after < ${counter.rule.threshold}`;
  return startedAt;
}

/** Each scope has an index that ends in `started_at`, so attempts older than the window are never read. */
function counted({ rule, customerKey, now }: Counter): Prisma.Sql {
  const { statuses, unit } = COUNTERS[rule.kind];
  return Prisma.sql`
    SELECT started_at, ${unit === 'count' ? Prisma.sql`1` : Prisma.sql`eur_cents`} AS quantity
    FROM deposit_attempt
    WHERE sub_mid_id = ${rule.subMidId}::uuid
      AND started_at > ${windowStart(rule, now)}
      AND status = ANY(${statuses}::deposit_status[])
      ${rule.scope === 'overall' ? Prisma.empty : Prisma.sql`AND ${KEY_COLUMNS[rule.scope]} = ${customerKey}`}`;
}
