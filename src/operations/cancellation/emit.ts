import { randomUUID } from 'node:crypto';
import { DEAL_CANCELLED_EVENT_TYPE, type DealCancelled } from '../../contracts/cancellation/deal-cancelled.js';
import { outgoingHeaders } from '../../contracts/envelope.js';
import type { Context } from '../context.js';

/** Writes a cancellation to the CRM's topic, as the CRM would. Only for a local stack. Returns the MessageId. */
export async function emitCancellation(
  { publisher, topics }: Context,
  event: DealCancelled,
  messageId: string = randomUUID(),
): Promise<string> {
  const headers = outgoingHeaders({
    messageId,
    eventType: DEAL_CANCELLED_EVENT_TYPE,
    occurredAt: new Date(event.CancelledAt),
    aggregateId: event.DealId,
    aggregateType: 'Deal',
  });
  await publisher.publish([{ topic: topics.dealCancelled, key: event.DealId, value: JSON.stringify(event), headers }]);
  return messageId;
}
