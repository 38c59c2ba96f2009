import type { Queries } from '../database.js';
import { Prisma, type LostEvent } from '../generated/client.js';

export type NewLostEvent = Omit<LostEvent, 'id'>;

const PAGE = 1000;

/** Storing one twice changes nothing. From then on, triggers keep the events' versions and debts' codes from repeating. */
export async function insertLostEvents(db: Queries, events: readonly NewLostEvent[]): Promise<void> {
  for (let at = 0; at < events.length; at += PAGE)
    await db.lostEvent.createMany({ data: events.slice(at, at + PAGE), skipDuplicates: true });
  await db.$executeRaw`
    INSERT INTO published_version AS stored (accrual_id, version)
    SELECT accrual_id, greatest(max(version), (SELECT max(version) FROM outbox WHERE accrual_id = lost.accrual_id))
    FROM lost_event lost WHERE accrual_id IS NOT NULL AND version IS NOT NULL GROUP BY accrual_id
    ON CONFLICT (accrual_id) DO UPDATE SET version = greatest(stored.version, excluded.version)`;
}

const IS_MISSING = Prisma.sql`
  NOT EXISTS (SELECT FROM outbox WHERE accrual_id = lost.accrual_id AND message_id = lost.message_id)
  AND NOT EXISTS (SELECT FROM ledger_entry WHERE id = lost.message_id)`;

/** The lost events that have not come back, oldest first. */
export async function missingEventsAfter(db: Queries, afterId: number, take: number): Promise<LostEvent[]> {
  const rows = await db.$queryRaw<{ id: number }[]>`
    SELECT id FROM lost_event lost WHERE id > ${afterId} AND ${IS_MISSING} ORDER BY id LIMIT ${take}`;
  return db.lostEvent.findMany({ where: { id: { in: rows.map(({ id }) => id) } }, orderBy: { id: 'asc' } });
}

/** `beforeResuming` are those that a cancellation must find: an accrual that was recorded, confirmed, amended or paid. */
export async function countMissingEvents(db: Queries): Promise<{ all: number; beforeResuming: number }> {
  const [counts] = await db.$queryRaw<[{ all: number; beforeResuming: number }]>`
    SELECT count(*)::int AS "all",
      count(*) FILTER (WHERE accrual_id IS NOT NULL AND what NOT IN ('Cancelled', 'Corrected'))::int AS "beforeResuming"
    FROM lost_event lost WHERE ${IS_MISSING}`;
  return counts;
}

export async function isLostDocument(db: Queries, documentId: string): Promise<boolean> {
  return (await db.lostEvent.count({ where: { documentId } })) > 0;
}

export async function deleteLostEvents(tx: Queries): Promise<void> {
  await tx.lostEvent.deleteMany();
}
