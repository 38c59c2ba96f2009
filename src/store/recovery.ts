import type { DeadLetterFilter } from '../contracts/recovery.js';
import type { Queries } from './database.js';
import type { DeadLetter, Prisma } from './generated/client.js';

export type { DeadLetter };

export type RecordKey = Pick<DeadLetter, 'sourceTopic' | 'sourcePartition' | 'sourceOffset' | 'sha256'>;

export function deadLetterOfRecord(db: Queries, key: RecordKey): Promise<DeadLetter | null> {
  return db.deadLetter.findFirst({ where: key });
}

export async function insertDeadLetter(db: Queries, letter: Prisma.DeadLetterCreateManyInput): Promise<void> {
  await db.deadLetter.createMany({ data: [letter], skipDuplicates: true });
}

export function deadLetterById(db: Queries, id: number): Promise<DeadLetter | null> {
  return db.deadLetter.findUnique({ where: { id } });
}

export async function lockDeadLetter(tx: Queries, id: number): Promise<void> {
  await tx.$executeRaw`SELECT FROM dead_letter WHERE id = ${id} FOR UPDATE`;
}

export function openDeadLetterOfMessage(db: Queries, consumer: string, messageId: string): Promise<DeadLetter | null> {
  return db.deadLetter.findFirst({ where: { consumer, messageId, status: 'Open' } });
}

function matching({
  consumer,
  aggregateId,
  code,
  status,
  since,
  until,
}: DeadLetterFilter): Prisma.DeadLetterWhereInput {
  return {
    ...(consumer && { consumer }),
    ...(aggregateId && { OR: [{ aggregateId }, { keyId: aggregateId }, { dealIds: { has: aggregateId } }] }),
    ...(code && { code }),
    ...(status && { status }),
    at: { ...(since && { gte: since }), ...(until && { lte: until }) },
  };
}

/** Oldest first. */
export function deadLettersAfter(
  db: Queries,
  filter: DeadLetterFilter,
  afterId: number,
  take: number,
): Promise<DeadLetter[]> {
  return db.deadLetter.findMany({ where: { ...matching(filter), id: { gt: afterId } }, orderBy: { id: 'asc' }, take });
}

export function countDeadLetters(db: Queries, filter: DeadLetterFilter): Promise<number> {
  return db.deadLetter.count({ where: matching(filter) });
}

/** Closes those that are in one of the `from` statuses, and says how many were. */
export async function closeDeadLetters(
  db: Queries,
  { ids, from }: { ids: number[]; from: DeadLetter['status'][] },
  closing: Pick<DeadLetter, 'status' | 'closedAt' | 'closedBy' | 'closingNote'>,
): Promise<number> {
  const { count } = await db.deadLetter.updateMany({ where: { id: { in: ids }, status: { in: from } }, data: closing });
  return count;
}

export async function deleteDeadLettersClosedBefore(db: Queries, time: Date): Promise<void> {
  await db.deadLetter.deleteMany({ where: { closedAt: { lt: time } } });
}

export function deadLettersBetween(
  db: Queries,
  topic: string,
  partition: number,
  first: bigint,
  last: bigint,
): Promise<DeadLetter[]> {
  return db.deadLetter.findMany({
    where: { sourceTopic: topic, sourcePartition: partition, sourceOffset: { gte: first, lte: last } },
  });
}

export function deadLettersAt(db: Queries, topic: string, partition: number, offsets: bigint[]): Promise<DeadLetter[]> {
  return db.deadLetter.findMany({
    where: { sourceTopic: topic, sourcePartition: partition, sourceOffset: { in: offsets } },
  });
}
