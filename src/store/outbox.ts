import type { Queries } from './database.js';
import type { OutboxEvent, Prisma } from './generated/client.js';
import { insertRows, rowsOf } from './rows.js';

export type { OutboxEvent };
export type NewEvent = Prisma.OutboxEventCreateManyInput;

/** An event of an accrual's own topics. The table's constraint says which columns it fills. */
export type AccrualEvent = OutboxEvent & {
  kind: Exclude<OutboxEvent['kind'], 'LedgerEntryPosted' | 'Notice'>;
} & {
  [Column in 'accrualId' | 'version' | 'dealId' | 'partyId' | 'amountMinor' | 'currency']: NonNullable<
    OutboxEvent[Column]
  >;
};

export function isOfAccrual(event: OutboxEvent): event is AccrualEvent {
  return event.version !== null;
}

export async function insertEvents(tx: Queries, events: NewEvent | NewEvent[]): Promise<void> {
  await insertRows(tx, 'outbox', rowsOf([events].flat() as Partial<OutboxEvent>[]));
}

/** Of these accruals' events, as far as they are still kept. */
export async function storedMessageIds(db: Queries, accrualIds: string[]): Promise<Set<string>> {
  const rows = await db.outboxEvent.findMany({ where: { accrualId: { in: accrualIds } }, select: { messageId: true } });
  return new Set(rows.map(({ messageId }) => messageId));
}

export function unpublishedAccrualEvents(db: Queries, dealIds: string[]): Promise<OutboxEvent[]> {
  const where = { dealId: { in: dealIds }, version: { not: null }, publishedAt: null };
  return db.outboxEvent.findMany({ where, orderBy: { id: 'asc' } });
}

/** The events of one topic: an accrual's of one kind, or those of the recoveries topic. */
export type EventStream = AccrualEvent['kind'] | 'Recoveries';

export async function streamsWithUnpublishedEvents(db: Queries): Promise<EventStream[]> {
  const kinds = await db.outboxEvent.groupBy({ by: 'kind', where: { publishedAt: null } });
  return [
    ...new Set(kinds.map(({ kind }) => (kind === 'LedgerEntryPosted' || kind === 'Notice' ? 'Recoveries' : kind))),
  ];
}

export function oldestUnpublishedEvents(db: Queries, stream: EventStream, take: number): Promise<OutboxEvent[]> {
  const where = { publishedAt: null, ...(stream === 'Recoveries' ? { version: null } : { kind: stream }) };
  return db.outboxEvent.findMany({ where, orderBy: { id: 'asc' }, take });
}

export async function markPublished(db: Queries, events: readonly OutboxEvent[], publishedAt: Date): Promise<void> {
  await db.outboxEvent.updateMany({
    where: { id: { in: events.map(({ id }) => id) }, publishedAt: null },
    data: { publishedAt },
  });
}

export async function outboxBacklog(db: Queries): Promise<{ count: number; oldest: Date | null }> {
  const backlog = await db.outboxEvent.aggregate({
    where: { publishedAt: null },
    _count: true,
    _min: { createdAt: true },
  });
  return { count: backlog._count, oldest: backlog._min.createdAt };
}

/** Returns how many it deleted. What a shadow run held back is its report, and stays. */
export function deleteEventsPublishedBefore(db: Queries, time: Date, limit: number): Promise<number> {
  return db.$executeRaw`DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE published_at < ${time} AND held_back_at IS NULL LIMIT ${limit})`;
}
