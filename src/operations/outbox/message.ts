import type { Topics } from '../../contracts/topics.js';

/** What an outbox row is sent as. Its key is `aggregateId`. */
export interface Message {
  topic: keyof Topics;
  eventType: string;
  aggregateType: string;
  aggregateId: string;
  value: object;
}
