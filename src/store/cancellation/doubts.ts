import { DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import type { DealDoubts } from '../../domain/accrual/objections.js';
import type { Queries } from '../database.js';
import type { DelayedCancellation } from '../generated/client.js';

// Records about a deal that have arrived and have not taken effect: dead letters, and those that the consumer still holds.

/** Returns a function that gives the doubts of each of these deals. */
export async function readDoubts(db: Queries, dealIds: string[]): Promise<(dealId: string) => DealDoubts> {
  // In this order, so that a delayed record which becomes a dead letter meanwhile is seen at least once.
  const fetched = await db.delayedCancellation.findMany({
    where: { dealId: { in: dealIds } },
    orderBy: [{ partition: 'asc' }, { offset: 'asc' }],
  });
  const handled = await db.inboxEntry.findMany({ where: { key: { in: fetched.map(({ inboxKey }) => inboxKey) } } });
  const letters = await db.deadLetter.findMany({
    where: { consumer: DEALS_CONSUMER, OR: [{ aggregateId: { in: dealIds } }, { keyId: { in: dealIds } }] },
    orderBy: { id: 'asc' },
  });
  const handledFor = new Map(handled.map(({ key, dealId }) => [key, dealId]));
  const delayed = fetched.filter(
    ({ dealId, inboxKey, partition, offset }) =>
      handledFor.get(inboxKey) !== dealId &&
      !letters.some((letter) => letter.sourcePartition === partition && letter.sourceOffset === offset),
  );
  return (dealId) => ({
    openDeadLetterIds: letters
      .filter(({ status, aggregateId, keyId }) => status === 'Open' && [aggregateId, keyId].includes(dealId))
      .map(({ id }) => id),
    delayedRecords: delayed.filter((record) => record.dealId === dealId),
  });
}

export async function insertDelayedCancellations(db: Queries, records: DelayedCancellation[]): Promise<void> {
  await db.delayedCancellation.createMany({ data: records, skipDuplicates: true });
}

export async function deleteDelayedCancellationsBefore(
  db: Queries,
  positions: readonly { partition: number; position: bigint }[],
): Promise<void> {
  await db.delayedCancellation.deleteMany({
    where: { OR: positions.map(({ partition, position }) => ({ partition, offset: { lt: position } })) },
  });
}

/** A cancellation that is accepted answers whatever was rejected of its deal before, unless that holds another deal too. */
export async function closeDeadLettersOfDeal(
  tx: Queries,
  dealId: string,
  closing: { closedAt: Date; closedBy: string; closingNote: string },
): Promise<void> {
  await tx.deadLetter.updateMany({
    where: { consumer: DEALS_CONSUMER, aggregateId: dealId, keyId: null, status: 'Open' },
    data: { ...closing, status: 'Handled' },
  });
}
