import { SpanKind } from '@opentelemetry/api';
import { deadLetterText } from '../../messages/dead-letters.js';
import { isUnstorableInput } from '../../store/database.js';
import { contractMismatches, recordsConsumed } from '../../telemetry/ingest.js';
import { log } from '../../telemetry/log.js';
import { inSpan } from '../../telemetry/tracing.js';
import { SKIPPED_DUPLICATE, type Handled, type LookedUp, type Message, type TopicHandler } from '../topic-handler.js';
import { lookUpArrivals, type Arrival } from './arrival.js';
import { deadLetter, type Ingester } from './dead-letter.js';
import { otherContractVersion, outcomeFieldsOf } from './describe.js';

/** An answer of the batch look-up that still holds. Without one, the message is looked up by itself. */
export type Known = LookedUp<unknown> | undefined;

/** Takes a record to its end: handled, skipped, or in the dead-letter topic. Throws if that could not be done now. */
export function processRecord(
  ingester: Ingester,
  arrival: Arrival,
  known: Known,
  signal: AbortSignal,
): Promise<Handled> {
  const { handler } = ingester;
  return inReceiveSpan(handler, arrival, async (traceparent) => {
    const startedAt = performance.now();
    const handled = await handleArrival(handler, arrival, { known, signal, traceparent });
    if ('rejection' in handled) await deadLetter(ingester, arrival, handled.rejection);
    handler.metrics.durationMs.observe(performance.now() - startedAt);
    recordsConsumed.inc({ consumer: handler.name, result: resultOf(arrival, handled) });
    return handled;
  });
}

/** Like `processRecord`, for a record that is a dead letter already: a rejection only comes back. */
export function handleAgain(handler: TopicHandler, arrival: Arrival, signal: AbortSignal): Promise<Handled> {
  return inReceiveSpan(handler, arrival, (traceparent) =>
    handleArrival(handler, arrival, { known: undefined, signal, traceparent }),
  );
}

/** What `processRecord` would answer now. Writes nothing. */
export function preview(handler: TopicHandler, arrival: Arrival, known?: Known): Promise<Handled> {
  return decide(handler, arrival, known, (message) => handler.preview(message));
}

async function decide(
  handler: TopicHandler,
  arrival: Arrival,
  known: Known,
  act: (message: Message, hint: unknown) => Promise<Handled>,
): Promise<Handled> {
  if ('rejection' in arrival) return { rejection: arrival.rejection };
  if ('skipped' in arrival) {
    if ((await handler.doubtedBy?.(arrival.record)) !== null) return { outcomes: [arrival.skipped] };
    const reason = String(deadLetterText.unknownType({ field: handler.aggregateField }));
    return { rejection: { code: handler.invalidCode, reason } };
  }
  const answer = known ?? (await lookUpArrivals(handler, [arrival])).get(arrival);
  if (!answer) throw new Error('The look-up left a message out');
  if ('duplicate' in answer) return { outcomes: [SKIPPED_DUPLICATE] };
  if ('rejection' in answer) return answer;
  try {
    return await act(arrival.message, answer.hint);
  } catch (error) {
    if (!isUnstorableInput(error)) throw error;
    return { rejection: { code: handler.invalidCode, reason: String(deadLetterText.unstorable()) } };
  }
}

async function handleArrival(
  handler: TopicHandler,
  arrival: Arrival,
  { known, signal, traceparent }: { known: Known; signal: AbortSignal; traceparent: string | undefined },
): Promise<Handled> {
  const fields = outcomeFieldsOf(handler, arrival);
  log.info(fields, 'consumed');
  const handled = await decide(handler, arrival, known, (message, hint) =>
    handler.handle({ ...message, envelope: { ...message.envelope, traceparent } }, hint, signal),
  );
  const contractVersion = otherContractVersion(arrival);
  if ('skipped' in arrival && 'outcomes' in handled) {
    const skipped = { ...fields, EventType: arrival.envelope.eventType, ...arrival.logFields };
    log.info(skipped, arrival.skipped);
    await handler.onSkipped?.(arrival.record, skipped);
  } else if (isDuplicate(handled)) log.info(fields, SKIPPED_DUPLICATE);
  else if (contractVersion !== undefined) {
    contractMismatches.inc();
    log.warn({ ...fields, ContractVersion: contractVersion }, 'contract-version-mismatch');
  }
  return handled;
}

function isDuplicate(handled: Handled): boolean {
  return 'outcomes' in handled && handled.outcomes.includes(SKIPPED_DUPLICATE);
}

function resultOf(arrival: Arrival, handled: Handled): string {
  if ('rejection' in handled) return 'dead-lettered';
  if ('skipped' in arrival) return arrival.skipped;
  return isDuplicate(handled) ? SKIPPED_DUPLICATE : 'handled';
}

function inReceiveSpan(
  handler: TopicHandler,
  { record, envelope, messageId, aggregateId }: Arrival,
  action: (traceparent: string | undefined) => Promise<Handled>,
): Promise<Handled> {
  const attributes = {
    'messaging.system': 'kafka',
    'messaging.destination.name': record.topic,
    'messaging.destination.partition.id': String(record.partition),
    'messaging.consumer.group.name': handler.group,
    'messaging.kafka.offset': Number(record.offset),
    'messaging.message.id': messageId,
    'messaging.message.conversation_id': envelope.correlationId,
    [handler.aggregateField]: aggregateId,
  };
  const options = {
    kind: SpanKind.CONSUMER,
    attributes,
    traceparent: envelope.traceparent,
    root: !envelope.traceparent,
  };
  return inSpan(`receive ${record.topic}`, options, action);
}
