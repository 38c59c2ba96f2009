import type { Kafka } from '../../src/gateways/kafka/client.js';

/** Sets an idle group's offsets, as an operator might. `admin.setOffsets` does the same, but takes five seconds. */
export async function moveGroup(
  kafka: Kafka,
  groupId: string,
  topic: string,
  partitions: { partition: number; offset: string }[],
): Promise<void> {
  const consumer = kafka.consumer({ groupId, maxWaitTimeInMs: 10, retry: { retries: 20 } });
  try {
    await consumer.subscribe({ topic });
    await consumer.run({ autoCommit: false, eachBatch: async () => undefined });
    await consumer.commitOffsets(partitions.map(({ partition, offset }) => ({ topic, partition, offset })));
  } finally {
    await consumer.disconnect();
  }
}
