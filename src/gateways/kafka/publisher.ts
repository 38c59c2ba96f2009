import kafkajs, { type Message, type RecordMetadata, type TopicMessages } from 'kafkajs';
import pRetry, { type Options } from 'p-retry';
import type { Header, Position } from '../../contracts/envelope.js';
import { errorCodes } from '../../telemetry/error-code.js';
import { BRIEF_RETRY, type Kafka } from './client.js';
import { verbatimHeaders } from './repairs/verbatim-headers.js';

export interface OutgoingRecord {
  topic: string;
  key: string | Buffer | null;
  value: string | Buffer | null;
  /** A list is written exactly as it stands. */
  headers: Record<string, string> | Header[];
}

export interface Publisher {
  /**
   * Resolves once every in-sync replica has the records, with the first position written in each partition.
   * Records with one key keep their order. Some may be written twice, or in spite of a failure.
   */
  publish: (records: readonly OutgoingRecord[]) => Promise<Position[]>;
  close: () => Promise<void>;
}

const ALL_REPLICAS = -1;
const ACK_TIMEOUT_MS = 8000;

/**
 * kafkajs's own retry leaves out every broker that has answered. If a partition has moved to one of those, its records are
 * never sent, and yet the send succeeds. So each attempt is a send of its own, of all the records.
 */
const SEND_AGAIN: Options = {
  retries: BRIEF_RETRY.retries,
  minTimeout: BRIEF_RETRY.initialRetryTime,
  shouldRetry: ({ error }) => error.name === 'KafkaJSNumberOfRetriesExceeded',
};

/** Not idempotent: after an error kafkajs reuses sequence numbers, and the broker would drop new records as repeats. */
export function createPublisher(kafka: Kafka): Publisher {
  const partitioner = kafkajs.Partitioners.DefaultPartitioner();
  const partitionOf = new WeakMap<Message, number>();
  const producer = kafka.producer({
    allowAutoTopicCreation: false,
    createPartitioner: () => (args) => {
      const partition = partitioner(args);
      partitionOf.set(args.message, partition);
      return partition;
    },
    retry: { retries: 0 },
  });
  let connecting: Promise<void> | undefined;

  /** kafkajs also succeeds without sending when it has mixed up two brokers' IDs. Disconnecting makes it forget them. */
  async function send(topicMessages: TopicMessages[]): Promise<RecordMetadata[]> {
    const written = await producer.sendBatch({ topicMessages, acks: ALL_REPLICAS, timeout: ACK_TIMEOUT_MS });
    const acknowledged = new Set(written.map(({ topicName, partition }) => `${topicName} ${partition}`));
    const isWritten = ({ topic, messages }: TopicMessages): boolean =>
      messages.every((message) => acknowledged.has(`${topic} ${partitionOf.get(message)}`));
    if (topicMessages.every(isWritten)) return written;
    await producer.disconnect();
    throw Object.assign(new Error('No broker acknowledged some of the records'), { code: 'NOT_ACKNOWLEDGED' });
  }

  return {
    async publish(records) {
      if (records.length === 0) return [];
      try {
        await (connecting ??= producer.connect());
        const written = await pRetry(() => send(byTopic(records)), SEND_AGAIN);
        return written.map(({ topicName, partition, baseOffset }) => ({
          topic: topicName,
          partition,
          offset: String(baseOffset),
        }));
      } catch (error) {
        connecting = undefined;
        throw error;
      }
    },
    close: () => producer.disconnect(),
  };
}

function byTopic(records: readonly OutgoingRecord[]): TopicMessages[] {
  const topics = new Set(records.map(({ topic }) => topic));
  return [...topics].map((topic) => ({
    topic,
    messages: records
      .filter((record) => record.topic === topic)
      .map(({ key, value, headers }) => ({
        key,
        value,
        headers: Array.isArray(headers) ? verbatimHeaders(headers) : headers,
      })),
  }));
}

const REFUSALS = ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE', 'INVALID_RECORD'];

/** The broker objects to the record itself, so sending it again will never help. */
export function isRecordRefused(error: unknown): boolean {
  return errorCodes(error).some((code) => REFUSALS.includes(code));
}
