import { z } from 'zod';
import { CONTRACT_VERSION } from '../envelope.js';
import { guid, instant } from '../primitives.js';

// The headers of each kind of record, for the contracts. Each value is text in UTF-8.

const trace = {
  CorrelationId: z.string().optional().describe('Passed on from a message to the events that it causes'),
  traceparent: z.string().optional().describe('W3C trace context'),
};

/** What `readEnvelope` reads. */
export const incomingHeaders = z.object({
  MessageId: z.string().optional().describe('The same in each repeat of a message. Without it, the offset stands in'),
  EventType: z.string().optional(),
  ContractVersion: z.string().optional().describe(`Any other than ${CONTRACT_VERSION} is handled with a warning`),
  OccurredAt: instant.optional(),
  AggregateId: z.string().optional(),
  ...trace,
});

/** What `outgoingHeaders` writes. */
export function eventHeaders(eventType: string, aggregateTypes: string[]): z.ZodObject {
  return z.object({
    MessageId: guid.describe('The same in each repeat of an event'),
    EventType: z.literal(eventType),
    ContractVersion: z.literal(CONTRACT_VERSION),
    OccurredAt: instant,
    AggregateId: guid.describe("The record's key"),
    AggregateType: z.enum(aggregateTypes),
    ...trace,
  });
}

const digits = z.string().regex(/^[0-9]+$/);

export const deadLetterHeaders = z.object({
  'x-dlq-reason': z.string().describe('The field and the cause'),
  'x-dlq-error-code': z.string(),
  'x-source-topic': z.string(),
  'x-original-partition': digits,
  'x-original-offset': digits,
});
