import kafkajs, { type Cluster, type PartitionOffset, type TopicOffsets } from 'kafkajs';
import pLimit from 'p-limit';
import type { Position, RawRecord } from '../../contracts/envelope.js';
import { CLIENT_ID, type Kafka } from './client.js';
import { FETCH_BYTES_PER_PARTITION, toRawRecord, type FetchedRecord } from './records.js';
import type { FetchResponse } from './repairs/large-batches.js';

/** The offsets from `start` up to, and not including, `end`. */
export interface PartitionRange {
  partition: number;
  start: bigint;
  end: bigint;
}

export interface Page {
  records: FetchedRecord[];
  /** Where the next page starts. Transaction markers and aborted records take up offsets too. */
  next: bigint;
}

/** A group's place in a partition: -1 if it has none. */
export interface Commit {
  partition: number;
  offset: bigint;
  metadata: string;
}

/** Reads committed records without joining a group, so it disturbs no consumer and leaves nothing behind. */
export interface Reader {
  /** What each partition holds now, or the part of it that starts with the first record at or after `since`. */
  ranges: (topic: string, since?: Date) => Promise<PartitionRange[]>;
  pages: (topic: string, range: PartitionRange) => AsyncGenerator<Page>;
  /** Undefined if the topic no longer holds it, or is itself gone. */
  recordAt: (position: Position) => Promise<RawRecord | undefined>;
  /** By partition; -1 where the group has committed nothing. */
  committed: (groupId: string, topic: string) => Promise<Map<number, bigint>>;
  commits: (groupId: string, topic: string) => Promise<Commit[]>;
  /** The one write. Kafka refuses it while the group has members. */
  setCommits: (groupId: string, topic: string, commits: readonly Commit[]) => Promise<void>;
  close: () => Promise<void>;
}

const ISOLATION = { readUncommitted: 0, readCommitted: 1 };

/** With `readUncommitted` it also gives the records of open and aborted transactions, and sees past an open one. */
export function openReader(kafka: Kafka, { readUncommitted = false } = {}): Reader {
  const cluster = clusterOf(kafka, readUncommitted);

  async function findLeaders(topic: string): Promise<void> {
    await cluster.connect();
    await cluster.addTargetTopic(topic);
    await cluster.refreshMetadata();
  }

  async function partitionsOf(topic: string): Promise<{ partition: number }[]> {
    await findLeaders(topic);
    return cluster
      .findTopicPartitionMetadata(topic)
      .map(({ partitionId }) => ({ partition: partitionId }))
      .sort((a, b) => a.partition - b.partition);
  }

  async function ranges(topic: string, since?: Date): Promise<PartitionRange[]> {
    const partitions = await partitionsOf(topic);
    const from = since ? { fromTimestamp: Math.max(0, since.getTime()) } : { fromBeginning: true };
    const starts = byPartition(await cluster.fetchTopicsOffset([{ topic, partitions, ...from }]));
    const ends = byPartition(await cluster.fetchTopicsOffset([{ topic, partitions, fromBeginning: false }]));
    return partitions.map(({ partition }) => {
      const end = ends.get(partition) ?? 0n;
      const start = starts.get(partition) ?? -1n;
      return { partition, start: start < 0n ? end : start, end };
    });
  }

  async function fetchPage(topic: string, { partition, start, end }: PartitionRange, maxBytes: number): Promise<Page> {
    const [nodeId = ''] = Object.keys(cluster.findLeaderForPartitions(topic, [partition]));
    const broker = await cluster.findBroker({ nodeId });
    const { responses } = (await broker.fetch({
      isolationLevel: readUncommitted ? ISOLATION.readUncommitted : ISOLATION.readCommitted,
      maxWaitTime: 0,
      topics: [{ topic, partitions: [{ partition, fetchOffset: String(start), maxBytes }] }],
    })) as FetchResponse;
    const { messages: fetched = [], hasMore = false } = responses[0]?.partitions[0] ?? {};
    const last = fetched.at(-1);
    // The time ran out deep in a batch, before `start`.
    if (!last && hasMore) return fetchPage(topic, { partition, start, end }, maxBytes);
    // Compaction can leave offsets that no batch holds, which are stepped over.
    const next = (last ? BigInt(last.offset) : start) + 1n;
    return {
      records: fetched
        .filter(({ offset, isControlRecord }) => !isControlRecord && BigInt(offset) < end)
        .map((message) => toRawRecord(topic, partition, message)),
      next: next < end ? next : end,
    };
  }

  async function recordAt({ topic, partition, offset }: Position): Promise<RawRecord | undefined> {
    const start = BigInt(offset);
    const kept = await ranges(topic).catch((error: unknown) => {
      if (error instanceof kafkajs.KafkaJSProtocolError && error.type === 'UNKNOWN_TOPIC_OR_PARTITION') return [];
      throw error;
    });
    const held = kept.find((range) => range.partition === partition);
    if (!held || start < held.start || start >= held.end) return undefined;
    return (await fetchPage(topic, { partition, start, end: start + 1n }, 1)).records[0];
  }

  async function commits(groupId: string, topic: string): Promise<Commit[]> {
    const partitions = (await partitionsOf(topic)).map(({ partition }) => ({ partition, offset: '' }));
    const coordinator = await cluster.findGroupCoordinator({ groupId });
    const { responses } = await coordinator.offsetFetch({ groupId, topics: [{ topic, partitions }] });
    const fetched: (PartitionOffset & { metadata?: string | null })[] = responses.flatMap((one) => one.partitions);
    return fetched.map(({ partition, offset, metadata }) => ({
      partition,
      offset: BigInt(offset),
      metadata: metadata ?? '',
    }));
  }

  async function setCommits(groupId: string, topic: string, given: readonly Commit[]): Promise<void> {
    await findLeaders(topic);
    const coordinator = await cluster.findGroupCoordinator({ groupId });
    const partitions = given.map((commit) => ({ ...commit, offset: String(commit.offset) }));
    await coordinator.offsetCommit({ groupId, groupGenerationId: -1, memberId: '', topics: [{ topic, partitions }] });
  }

  // Concurrent first fetches each open a socket, of which kafkajs closes only the last: the process would never exit.
  const limit = pLimit(1);
  return {
    ranges: (topic, since) => limit(ranges, topic, since),
    async *pages(topic, range) {
      await limit(findLeaders, topic);
      for (let start = range.start; start < range.end;) {
        const page = await limit(fetchPage, topic, { ...range, start }, FETCH_BYTES_PER_PARTITION);
        yield page;
        start = page.next;
      }
    },
    recordAt: (position) => limit(recordAt, position),
    committed: async (groupId, topic) =>
      new Map((await limit(commits, groupId, topic)).map(({ partition, offset }) => [partition, offset])),
    commits: (groupId, topic) => limit(commits, groupId, topic),
    setCommits: (groupId, topic, given) => limit(setCommits, groupId, topic, given),
    close: () => cluster.disconnect(),
  };
}

export async function withReader<T>(kafka: Kafka, action: (reader: Reader) => Promise<T>): Promise<T> {
  const reader = openReader(kafka);
  try {
    return await action(reader);
  } finally {
    await reader.close();
  }
}

/** kafkajs hands out its connections only to a partition assigner. The consumer made here never runs. */
function clusterOf(kafka: Kafka, readUncommitted: boolean): Cluster {
  let found: Cluster | undefined;
  kafka.consumer({
    groupId: CLIENT_ID,
    readUncommitted,
    allowAutoTopicCreation: false,
    partitionAssigners: [
      (config) => {
        found = config.cluster;
        return kafkajs.PartitionAssigners.roundRobin(config);
      },
    ],
  });
  if (!found) throw new Error('kafkajs created no assigner');
  return found;
}

function byPartition(topics: TopicOffsets[]): Map<number, bigint> {
  return new Map(
    topics.flatMap(({ partitions }) => partitions.map(({ partition, offset }) => [partition, BigInt(offset)])),
  );
}
