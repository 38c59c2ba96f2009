import { messageIdOf, readEnvelope, type Envelope, type RawRecord } from '../../contracts/envelope.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import { log } from '../../telemetry/log.js';
import type { Decoded, LookedUp, Message, Rejection, TopicHandler } from '../topic-handler.js';

/** A record, and what its handler made of it. */
export type Arrival = {
  record: RawRecord;
  envelope: Envelope;
  messageId: string | undefined;
  aggregateId: string | undefined;
} & ({ message: Message } | { rejection: Rejection } | Extract<Decoded<unknown>, { skipped: string }>);

export function decodeRecord(handler: TopicHandler, record: RawRecord): Arrival {
  const envelope = readEnvelope(record);
  const decoded = rejectIfUnreadable(handler, record, decodeOrReject(handler, record, envelope));
  if ('body' in decoded) {
    const { topic, partition, offset, timestamp } = record;
    const { aggregateId, body } = decoded;
    const messageId = messageIdOf(envelope, record, aggregateId);
    const message = { messageId, aggregateId, body, envelope, position: { topic, partition, offset }, timestamp };
    return { record, envelope, messageId, aggregateId, message };
  }
  const aggregateId = 'rejection' in decoded ? decoded.rejection.aggregateId : undefined;
  const messageId = aggregateId ? messageIdOf(envelope, record, aggregateId) : envelope.messageId;
  return { record, envelope, messageId, aggregateId, ...decoded };
}

/** Decoding is pure, so what fails once would fail for ever, and stop the partition. */
function decodeOrReject(handler: TopicHandler, record: RawRecord, envelope: Envelope): Decoded<unknown> {
  try {
    return handler.decode(record, envelope);
  } catch (err) {
    log.error({ err, Consumer: handler.name }, 'decoder-failed');
    return { rejection: { code: handler.invalidCode, reason: String(deadLetterText.undecodable()) } };
  }
}

/** The part that was read may still name the aggregate, which is in doubt while the dead letter is open. */
function rejectIfUnreadable(handler: TopicHandler, record: RawRecord, decoded: Decoded<unknown>): Decoded<unknown> {
  if (!record.unreadable) return decoded;
  const named = 'rejection' in decoded ? decoded.rejection : decoded;
  const aggregateId = 'aggregateId' in named ? named.aggregateId : undefined;
  return { rejection: { code: handler.invalidCode, reason: record.unreadable, aggregateId } };
}

/** One look-up for all the arrivals that are messages. */
export async function lookUpArrivals(
  handler: TopicHandler,
  arrivals: readonly Arrival[],
): Promise<Map<Arrival, LookedUp<unknown> | undefined>> {
  const messages = arrivals.filter((arrival) => 'message' in arrival);
  const answers = messages.length > 0 ? await handler.lookUp(messages.map(({ message }) => message)) : [];
  return new Map(messages.map((arrival, index) => [arrival, answers[index]]));
}

export function logFieldsOf(handler: TopicHandler, { record, messageId, aggregateId }: Arrival): object {
  return {
    Consumer: handler.name,
    MessageId: messageId,
    [handler.aggregateField]: aggregateId,
    Partition: record.partition,
    Offset: record.offset,
  };
}
