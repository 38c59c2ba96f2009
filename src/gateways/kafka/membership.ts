import type { EachBatchPayload } from 'kafkajs';
import type { Kafka } from './client.js';
import { FETCH_BYTES_PER_PARTITION, toRawRecord, type FetchedRecord } from './records.js';
import type { FetchedMessage } from './repairs/batches.js';
import { beforeOffsetReset, type OffsetResetListener } from './repairs/offset-resets.js';

/** What one fetch brought from one partition. Markers and aborted records lie within its offsets, unseen. */
export interface Delivery {
  partition: number;
  first: bigint;
  next: bigint;
  records: FetchedRecord[];
}

export interface MemberEvents {
  assigned: (partitions: number[]) => void;
  /** Fetching goes on once this resolves, and so do heartbeats: it must not wait for the records to be handled. */
  delivered: (delivery: Delivery) => Promise<void>;
  /** The partition no longer holds the next offset. Fetching goes on from its start once this resolves. */
  outOfRange: OffsetResetListener;
  /** The membership is over, and has to be made anew. */
  crashed: (error: unknown) => void;
}

export interface Membership {
  join: () => Promise<void>;
  setPaused: (partition: number, paused: boolean) => void;
  /** Takes, by partition, the offset after the last handled record, and the text that Kafka keeps with it. */
  commit: (positions: ReadonlyMap<number, bigint>, metadata: ReadonlyMap<number, string>) => Promise<void>;
  leave: () => Promise<void>;
}

/** How long an idle fetch waits at the broker. A new record ends the wait at once; stopping has to sit it out. */
const MAX_IDLE_FETCH_MS = 2000;
const NEW_PARTITIONS_CHECK_MS = 60_000;
/** No practical limit: a partition that waits for room must not hold up the others of its fetch. */
const PARTITIONS_AT_ONCE = 256;

/** One kafkajs consumer, from joining until it leaves or crashes. Fetching and committing are kept apart. */
export function createMembership(
  kafka: Kafka,
  { group, topic, sessionTimeoutMs }: { group: string; topic: string; sessionTimeoutMs: number },
  events: MemberEvents,
): Membership {
  const idleFetchMs = Math.min(MAX_IDLE_FETCH_MS, Math.floor(sessionTimeoutMs / 6));
  const consumer = kafka.consumer({
    groupId: group,
    sessionTimeout: sessionTimeoutMs,
    rebalanceTimeout: sessionTimeoutMs * 2,
    // Heartbeats are sent between fetches only, so this puts one after each idle fetch.
    heartbeatInterval: idleFetchMs / 2,
    maxWaitTimeInMs: idleFetchMs,
    maxBytesPerPartition: FETCH_BYTES_PER_PARTITION,
    metadataMaxAge: NEW_PARTITIONS_CHECK_MS,
    allowAutoTopicCreation: false,
    // kafkajs restarts after some crashes only (tulios/kafkajs#1443), so all are left to the caller.
    retry: { retries: 5, restartOnFailure: () => Promise.resolve(false) },
  });
  // `consumer.commitOffsets` during a rebalance ends the consumer (#1712). A batch's helper only throws.
  let commitHelper: EachBatchPayload['commitOffsetsIfNecessary'] | undefined;
  let running = false;

  beforeOffsetReset(group, events.outOfRange);
  consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => events.assigned(payload.memberAssignment[topic] ?? []));
  consumer.on(consumer.events.STOP, () => (running = false));
  consumer.on(consumer.events.CRASH, ({ payload }) => events.crashed(payload.error));
  // A batch of nothing but markers and aborted records never reaches `eachBatch`.
  consumer.on(consumer.events.START_BATCH_PROCESS, ({ payload: { partition, batchSize, lastOffset } }) => {
    const last = BigInt(lastOffset);
    if (batchSize === 0) void events.delivered({ partition, first: last, next: last + 1n, records: [] });
  });

  function eachBatch(payload: EachBatchPayload): Promise<void> {
    const { batch } = payload;
    commitHelper = payload.commitOffsetsIfNecessary.bind(payload);
    // Without auto-commit this moves only the next fetch.
    payload.resolveOffset(batch.lastOffset());
    return events.delivered({
      partition: batch.partition,
      first: BigInt(batch.firstOffset() ?? batch.lastOffset()),
      next: BigInt(batch.lastOffset()) + 1n,
      records: (batch.messages as unknown as FetchedMessage[]).map((message) =>
        toRawRecord(topic, batch.partition, message),
      ),
    });
  }

  return {
    async join() {
      await consumer.connect();
      await consumer.subscribe({ topic, fromBeginning: true });
      running = true;
      await consumer.run({
        eachBatch,
        autoCommit: false,
        eachBatchAutoResolve: false,
        partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
      });
    },
    setPaused(partition, paused) {
      if (running) consumer[paused ? 'pause' : 'resume']([{ topic, partitions: [partition] }]);
    },
    async commit(positions, metadata) {
      const partitions = [...positions].map(([partition, offset]) => ({
        partition,
        offset: String(offset),
        metadata: metadata.get(partition) ?? null,
      }));
      // With no helper yet only markers have been passed, and reading those again costs nothing.
      if (running) await commitHelper?.({ topics: [{ topic, partitions }] });
    },
    leave: () => consumer.disconnect(),
  };
}
