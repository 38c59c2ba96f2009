import kafkajs, { type TopicMessages } from 'kafkajs';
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
   * Records with one key keep their order. After a failure some may have been written all the same.
   */
  publish: (records: readonly OutgoingRecord[]) => Promise<Position[]>;
  close: () => Promise<void>;
}

const ALL_REPLICAS = -1;
const ACK_TIMEOUT_MS = 8000;

/** Not idempotent: after an error kafkajs reuses sequence numbers, and the broker would drop new records as repeats. */
export function createPublisher(kafka: Kafka): Publisher {
  const producer = kafka.producer({
    allowAutoTopicCreation: false,
    createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
    retry: BRIEF_RETRY,
  });
  let connecting: Promise<void> | undefined;

  return {
    async publish(records) {
      if (records.length === 0) return [];
      try {
        await (connecting ??= producer.connect());
        const written = await producer.sendBatch({
          topicMessages: byTopic(records),
          acks: ALL_REPLICAS,
          timeout: ACK_TIMEOUT_MS,
        });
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
