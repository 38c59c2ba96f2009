import type { Queries } from '../database.js';
import type { DeadLetter } from '../recovery.js';

export function deadLettersAt(db: Queries, topic: string, partition: number, offsets: bigint[]): Promise<DeadLetter[]> {
  return db.deadLetter.findMany({
    where: { sourceTopic: topic, sourcePartition: partition, sourceOffset: { in: offsets } },
  });
}
