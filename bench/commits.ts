import { EventEmitter, once } from 'node:events';
import type { Kafka } from '../src/gateways/kafka/client.js';

/** Follows the broker's own log of committed offsets. Polling for them would slow down what is being measured. */
export interface Commits {
  /** Resolves when the offsets that the group has committed add up to `total`. */
  reach: (group: string, total: bigint) => Promise<void>;
  close: () => Promise<void>;
}

const WAIT_LIMIT_MS = 15 * 60_000;
const OFFSET_COMMIT = 1;

export async function followCommits(kafka: Kafka): Promise<Commits> {
  const offsets = new Map<string, Map<number, bigint>>();
  const events = new EventEmitter();
  const consumer = kafka.consumer({ groupId: 'bench-commits', maxWaitTimeInMs: 2000 });
  await consumer.connect();
  // A new broker creates the log when it is first asked about a group.
  await consumer.describeGroup();
  await consumer.subscribe({ topic: '__consumer_offsets', fromBeginning: true });
  await consumer.run({
    autoCommit: false,
    eachMessage({ message: { key, value } }) {
      // The key holds its type, the group after its length, the topic and the partition; the value, a version and the offset.
      if (key?.readInt16BE(0) !== OFFSET_COMMIT || !value) return Promise.resolve();
      const group = key.toString('utf8', 4, 4 + key.readInt16BE(2));
      const ofGroup = offsets.get(group) ?? new Map<number, bigint>();
      offsets.set(group, ofGroup.set(key.readInt32BE(key.length - 4), value.readBigInt64BE(2)));
      events.emit('commit');
      return Promise.resolve();
    },
  });
  return {
    async reach(group, total) {
      const signal = AbortSignal.timeout(WAIT_LIMIT_MS);
      const sum = (): bigint => [...(offsets.get(group)?.values() ?? [])].reduce((a, b) => a + b, 0n);
      while (sum() < total) await once(events, 'commit', { signal });
    },
    close: () => consumer.disconnect(),
  };
}
