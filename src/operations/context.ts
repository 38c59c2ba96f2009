import type { Topics } from '../contracts/topics.js';
import type { Kafka } from '../gateways/kafka/client.js';
import type { Publisher } from '../gateways/kafka/publisher.js';
import type { Reader } from '../gateways/kafka/reader.js';
import type { Temporal } from '../gateways/temporal/client.js';
import type { Database } from '../store/database.js';
import type { WriteQueue } from './write-queue.js';

/** The outside world, as operations see it. */
export interface Context {
  db: Database;
  writes: WriteQueue;
  kafka: Kafka;
  /** Opens a reader that sees a topic to its very end, past open transactions. */
  openTailReader: () => Pick<Reader, 'ranges' | 'pages' | 'close'>;
  publisher: Publisher;
  temporal: Temporal;
  topics: Topics;
  /** Of the books: where a day and a month begin. */
  timeZone: string;
  /** For how long a new debt can be sued for. */
  limitationYears: number;
}
