import { randomUUID } from 'node:crypto';
import { DEAL_CANCELLED_EVENT_TYPE, type DealCancelled } from '../../contracts/cancellation/deal-cancelled.js';
import { outgoingHeaders } from '../../contracts/envelope.js';
import type { Topics } from '../../contracts/topics.js';
import type { OutgoingRecord } from '../../gateways/kafka/publisher.js';
import type { Context } from '../context.js';

/** A cancellation as the CRM would write it. */
export function cancellationRecord(topics: Topics, event: DealCancelled, messageId: string): OutgoingRecord {
  const headers = outgoingHeaders({
    messageId,
    eventType: DEAL_CANCELLED_EVENT_TYPE,
    occurredAt: new Date(event.CancelledAt),
    aggregateId: event.DealId,
    aggregateType: 'Deal',
  });
  return { topic: topics.dealCancelled, key: event.DealId, value: JSON.stringify(event), headers };
}

/** Writes to the CRM's topic, so it is only for a local stack. Returns the MessageId. */
export async function emitCancellation(
  { publisher, topics }: Context,
  event: DealCancelled,
  messageId: string = randomUUID(),
): Promise<string> {
  await publisher.publish([cancellationRecord(topics, event, messageId)]);
  return messageId;
}
