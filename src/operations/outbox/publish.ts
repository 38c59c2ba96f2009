import { SpanKind } from '@opentelemetry/api';
import { outgoingHeaders } from '../../contracts/envelope.js';
import type { OutgoingRecord } from '../../gateways/kafka/publisher.js';
import { findEntries } from '../../store/ledger/journal.js';
import { isOfAccrual, markPublished, unpublishedAccrualEvents, type OutboxEvent } from '../../store/outbox.js';
import { findAdjustments } from '../../store/proposals.js';
import { eventsPublished } from '../../telemetry/cancellation.js';
import { log } from '../../telemetry/log.js';
import { inSpan } from '../../telemetry/tracing.js';
import { accrualMessage } from '../accrual/event-message.js';
import type { Context } from '../context.js';
import { recoveryMessage } from '../ledger/events.js';
import type { Work } from '../work.js';

/**
 * The one way out for events. Each caller sends an accrual's or a party's unpublished events from the oldest on, so they
 * first appear in order even when two callers overlap. The overlap repeats an event, under the same MessageId.
 */
export async function publish(context: Context, events: readonly OutboxEvent[]): Promise<void> {
  if (events.length === 0) return;
  const records = await recordsOf(context, events);
  await inSpan('send events', { kind: SpanKind.CLIENT, attributes: { 'messaging.system': 'kafka' } }, () =>
    context.publisher.publish(records),
  );
  log.debug({ MessageIds: events.map(({ messageId }) => messageId) }, 'events-published');
  eventsPublished.inc(events.length);
  await markPublished(context.db, events, new Date());
}

/** An approved correction and an entry never change, so their events point at them. */
async function recordsOf({ db, topics }: Context, events: readonly OutboxEvent[]): Promise<OutgoingRecord[]> {
  const correctionIds = events.filter(isOfAccrual).flatMap(({ correctionId }) => correctionId ?? []);
  const entryIds = events.flatMap(({ kind, messageId }) => (kind === 'LedgerEntryPosted' ? messageId : []));
  const corrections = correctionIds.length === 0 ? [] : await findAdjustments(db, { id: { in: correctionIds } });
  const entries = await findEntries(db, entryIds);
  return Promise.all(
    events.map((event) => {
      const { topic, value, ...about } = isOfAccrual(event)
        ? accrualMessage(event, corrections)
        : recoveryMessage(event, entries);
      const { kind, messageId, traceparent: cause } = event;
      const span = { kind: SpanKind.PRODUCER, traceparent: cause, attributes: { 'messaging.message.id': messageId } };
      return inSpan(`create ${kind}`, span, (traceparent) => {
        const headers = outgoingHeaders({ ...event, ...about, traceparent });
        return Promise.resolve({ topic: topics[topic], key: about.aggregateId, value: JSON.stringify(value), headers });
      });
    }),
  );
}

const EVENTS_PER_SEND = 100;

/** Those of the deals' accruals. Returns how many it sent. */
export async function publishEventsOf(context: Context, dealIds: string[]): Promise<number> {
  const events = await unpublishedAccrualEvents(context.db, dealIds);
  for (let first = 0; first < events.length; first += EVENTS_PER_SEND)
    await publish(context, events.slice(first, first + EVENTS_PER_SEND));
  return events.length;
}

/** The first failure leaves the rest to the sweep, so that a caller waits out one timeout and not one for each deal. */
export function publishAfterCommit(work: Work, ...dealIds: string[]): void {
  if (dealIds.length > 0) work.afterCommit(publishEventsOf, dealIds);
}
