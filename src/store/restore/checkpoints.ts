import type { RestoreStage } from '../../domain/restore.js';
import type { Queries } from '../database.js';
import type { ConsumerCheckpoint } from '../generated/client.js';

export async function checkpointsOf(db: Queries, consumer: string): Promise<Map<number, ConsumerCheckpoint>> {
  const rows = await db.consumerCheckpoint.findMany({ where: { consumer } });
  return new Map(rows.map((row) => [row.partition, row]));
}

/** For the partitions that have none yet. */
export async function insertFirstCheckpoints(
  db: Queries,
  consumer: string,
  positions: readonly { partition: number; position: bigint }[],
): Promise<void> {
  const data = positions.map((one) => ({ ...one, consumer, number: 0n }));
  await db.consumerCheckpoint.createMany({ data, skipDuplicates: true });
}

/**
 * Stores the positions, and returns each partition's new number. It leaves out a partition whose stored number is below
 * the one that is `known` to have been reached, and all of them while a restore is in one of the `stopping` stages.
 */
export async function advanceCheckpoints(
  db: Queries,
  consumer: string,
  given: readonly { partition: number; position: bigint; known: bigint }[],
  stopping: readonly RestoreStage[],
): Promise<Map<number, bigint>> {
  const rows = await db.$queryRaw<{ partition: number; number: bigint }[]>`
    INSERT INTO consumer_checkpoint AS stored (consumer, partition, number, position)
    SELECT ${consumer}::text, given.partition, 1, given.position
    FROM unnest(
      ${given.map(({ partition }) => partition)}::int[],
      ${given.map(({ position }) => position)}::bigint[],
      ${given.map(({ known }) => known)}::bigint[]
    ) AS given (partition, position, known)
    LEFT JOIN consumer_checkpoint last ON last.consumer = ${consumer}::text AND last.partition = given.partition
    WHERE given.known <= coalesce(last.number, 0)
      AND NOT EXISTS (SELECT FROM restore WHERE stage::text = ANY (${stopping}::text[]))
    ORDER BY given.partition
    ON CONFLICT (consumer, partition) DO UPDATE SET number = stored.number + 1, position = excluded.position
    RETURNING partition, number`;
  return new Map(rows.map(({ partition, number }) => [partition, number]));
}
