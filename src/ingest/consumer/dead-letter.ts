import { createHash } from 'node:crypto';
import { CONTRACT_VERSION, readKeyGuid, type Header, type Position, type RawRecord } from '../../contracts/envelope.js';
import { isRecordRefused, type Publisher } from '../../gateways/kafka/publisher.js';
import { isPayoutSource } from '../../operations/accrual/payout-sources.js';
import type { Context } from '../../operations/context.js';
import { deadLetterOfRecord, insertDeadLetter } from '../../store/recovery.js';
import { log } from '../../telemetry/log.js';
import { dealsHeldBy } from '../held-deals.js';
import type { Rejection, TopicHandler } from '../topic-handler.js';
import type { Arrival } from './arrival.js';
import { otherContractVersion, outcomeFieldsOf } from './describe.js';

/** A handler, and where its dead letters go. */
export interface Ingester {
  context: Pick<Context, 'db' | 'publisher'>;
  handler: TopicHandler;
}

const MAX_REASON_LENGTH = 1000;
const FIRST_ADDED_HEADER = 'x-dlq-reason';

export function valueHash({ value }: Pick<RawRecord, 'value'>): string {
  return createHash('sha256')
    .update(value ?? '')
    .digest('hex');
}

/** Copies the record to the dead-letter topic and lists it for operators, unless an earlier reading did. */
export async function deadLetter(
  { context, handler }: Ingester,
  arrival: Arrival,
  rejection: Rejection,
): Promise<void> {
  const { record } = arrival;
  const { code } = rejection;
  const reason = reasonOf(arrival, rejection);
  const dealIds = isPayoutSource(handler.name) ? await dealsHeldBy(context.db, arrival) : undefined;
  const named = dealIds ? dealIds[0] : (arrival.aggregateId ?? rejection.aggregateId);
  const mayBeAboutAny = !('message' in arrival) && (await handler.doubtedBy?.(record)) === null;
  const aggregateId = mayBeAboutAny ? undefined : named;
  const keyId = readKeyGuid(record);
  const key = {
    sourceTopic: record.topic,
    sourcePartition: record.partition,
    sourceOffset: BigInt(record.offset),
    sha256: valueHash(record),
  };
  const fields = { ...outcomeFieldsOf(handler, arrival), ErrorCode: code, Reason: reason };
  if (await deadLetterOfRecord(context.db, key)) {
    log.info(fields, 'skipped-already-dead-lettered');
    return;
  }
  await handler.onDeadLetter?.({ code, reason, aggregateId: named }, record);
  const copy = await publishCopy(context.publisher, handler.deadLetterTopic, record, { code, reason });
  await insertDeadLetter(context.db, {
    ...key,
    consumer: handler.name,
    dlqTopic: handler.deadLetterTopic,
    dlqPartition: copy.partition,
    dlqOffset: BigInt(copy.offset),
    messageId: arrival.messageId ?? null,
    aggregateId: aggregateId ?? null,
    keyId: keyId === aggregateId ? null : (keyId ?? null),
    dealIds: dealIds ?? [],
    ...handler.originOf?.(record),
    code,
    reason,
    at: new Date(),
  });
  handler.metrics.deadLetters.inc();
  log.error(fields, 'dead-lettered');
}

/** Another ContractVersion is the likeliest cause of a rejection, so the letter names it. */
function reasonOf(arrival: Arrival, { reason }: Rejection): string {
  const version = otherContractVersion(arrival);
  const warning = version === undefined ? '' : ` (its ContractVersion is ${version}, not ${CONTRACT_VERSION})`;
  return reason.slice(0, MAX_REASON_LENGTH - warning.length) + warning;
}

async function publishCopy(
  publisher: Publisher,
  topic: string,
  record: RawRecord,
  { code, reason }: Rejection,
): Promise<Position> {
  const added = Object.entries({
    [FIRST_ADDED_HEADER]: reason,
    'x-dlq-error-code': code,
    'x-source-topic': record.topic,
    'x-original-partition': String(record.partition),
    'x-original-offset': record.offset,
  }).map(([name, text]) => ({ name, value: Buffer.from(text) }));

  async function publish(key: Buffer | null, value: Buffer | null, headers: Header[]): Promise<Position> {
    const [position] = await publisher.publish([{ topic, key, value, headers }]);
    if (!position) throw new Error('The broker named no position');
    return position;
  }

  try {
    // A part must not pass for the whole: without its headers, a record can mean something else.
    if (!record.unreadable) return await publish(record.key, record.value, [...record.headers, ...added]);
  } catch (error) {
    if (!isRecordRefused(error)) throw error;
  }
  const hash = valueHash(record);
  const reference = { Topic: record.topic, Partition: record.partition, Offset: record.offset, Sha256: hash };
  return publish(Buffer.from(hash), Buffer.from(JSON.stringify(reference)), [
    ...added,
    { name: 'x-original-sha256', value: Buffer.from(hash) },
  ]);
}

/** The headers that a dead letter's record had in its source topic. */
export function originalHeaders({ headers }: RawRecord): Header[] {
  return headers.slice(
    0,
    headers.findLastIndex(({ name }) => name === FIRST_ADDED_HEADER),
  );
}
