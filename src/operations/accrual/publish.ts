import { SpanKind } from '@opentelemetry/api';
import { markPublished, unpublishedEventsOf, type OutboxEvent } from '../../store/accrual/outbox.js';
import { findAdjustments } from '../../store/compensation/adjustments.js';
import { eventsPublished } from '../../telemetry/cancellation.js';
import { log } from '../../telemetry/log.js';
import { inSpan } from '../../telemetry/tracing.js';
import type { Context } from '../context.js';
import type { Work } from '../work.js';
import { recordOf } from './event-record.js';

/**
 * The one way out for events. Each caller sends an accrual's unpublished events from the oldest on, so versions first
 * appear in order even when two callers overlap. The overlap repeats an event, under the same MessageId.
 */
export async function publish({ db, publisher, topics }: Context, events: readonly OutboxEvent[]): Promise<void> {
  if (events.length === 0) return;
  const corrections = await findAdjustments(
    db,
    events.flatMap(({ correctionId }) => correctionId ?? []),
  );
  const outgoing = events.map((event) => ({
    ...event,
    correction: corrections.find(({ id }) => id === event.correctionId),
  }));
  const records = await Promise.all(
    outgoing.map((event) =>
      inSpan(
        `create ${event.kind}`,
        {
          kind: SpanKind.PRODUCER,
          traceparent: event.traceparent,
          attributes: { 'messaging.message.id': event.messageId },
        },
        (traceparent) => Promise.resolve(recordOf(event, topics, traceparent)),
      ),
    ),
  );
  await inSpan('send events', { kind: SpanKind.CLIENT, attributes: { 'messaging.system': 'kafka' } }, () =>
    publisher.publish(records),
  );
  log.debug({ MessageIds: events.map(({ messageId }) => messageId) }, 'events-published');
  eventsPublished.inc(events.length);
  await markPublished(db, events, new Date());
}

/** Returns how many it sent. */
export async function publishEventsOf(context: Context, dealId: string): Promise<number> {
  const events = await unpublishedEventsOf(context.db, dealId);
  await publish(context, events);
  return events.length;
}

/** The first failure leaves the rest to the sweep, so that a caller waits out one timeout and not one for each deal. */
export function publishAfterCommit(work: Work, ...dealIds: string[]): void {
  work.afterCommit(async (context) => {
    for (const dealId of new Set(dealIds)) await publishEventsOf(context, dealId);
  });
}
