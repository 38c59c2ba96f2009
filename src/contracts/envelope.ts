/**
 * The envelope that we assume of the producers, and use ourselves: the value is a bare JSON object, and metadata is in
 * headers, all optional. Nothing else in the service knows a header's name or how a value is encoded.
 */
import { LosslessNumber, parse, type ParseOptions } from 'lossless-json';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { deadLetterText } from '../messages/dead-letters.js';
import { fieldText } from '../messages/fields.js';
import { describeProblems, EMPTY_GUID, guid, instant, missingOr } from './primitives.js';
import { saying } from './wording.js';

export const MAX_VALUE_BYTES = 256 * 1024;
export const MAX_NESTING = 64;

export interface Position {
  topic: string;
  partition: number;
  offset: string;
}

export interface Header {
  name: string;
  value: Buffer | null;
}

/** A record as the broker holds it. */
export interface RawRecord extends Position {
  /** Milliseconds since the epoch. */
  timestamp: number;
  key: Buffer | null;
  value: Buffer | null;
  headers: Header[];
  /** Why only a part of it was read. */
  unreadable?: string | undefined;
}

/** Each field is absent unless its header is usable, and is safe to store, to log and to pass to Temporal. */
export interface Envelope {
  messageId?: string | undefined;
  eventType?: string | undefined;
  contractVersion?: string | undefined;
  occurredAt?: string | undefined;
  aggregateId?: string | undefined;
  correlationId?: string | undefined;
  traceparent?: string | undefined;
}

const TOKEN = /^[\x20-\x7e]{1,200}$/;
const TRACEPARENT = /^00-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}$/;

/** Drops a leading BOM. */
const utf8 = new TextDecoder();

/** Some serializers write a string as JSON, quotes included. */
function unquoted(bytes: Buffer): string {
  return utf8
    .decode(bytes)
    .trim()
    .replace(/^"(.*)"$/, '$1');
}

/** Of repeated headers the last with a value counts, as in Kafka's own clients. `name` is in lower case. */
function headerValue({ headers }: Pick<RawRecord, 'headers'>, name: string): Buffer | undefined {
  return headers.findLast((header) => header.value?.length && header.name.toLowerCase() === name)?.value ?? undefined;
}

/** Whatever a header says, also what the envelope leaves out as too long or not ASCII. */
export function headerText(record: Pick<RawRecord, 'headers'>, name: string): string | undefined {
  const bytes = headerValue(record, name);
  return bytes && unquoted(bytes);
}

function tokenIn(record: Pick<RawRecord, 'headers'>, name: string): string | undefined {
  const text = headerText(record, name);
  return text && TOKEN.test(text) ? text : undefined;
}

function idIn(record: Pick<RawRecord, 'headers'>, name: string): string | undefined {
  const text = tokenIn(record, name);
  return text && (guid.safeParse(text).data ?? text);
}

export function readEnvelope(record: Pick<RawRecord, 'headers'>): Envelope {
  const occurredAt = tokenIn(record, 'occurredat');
  return {
    messageId: readMessageId(headerValue(record, 'messageid')),
    eventType: tokenIn(record, 'eventtype'),
    contractVersion: tokenIn(record, 'contractversion'),
    occurredAt: occurredAt && instant.safeParse(occurredAt).data,
    aggregateId: idIn(record, 'aggregateid'),
    correlationId: idIn(record, 'correlationid'),
    traceparent: [tokenIn(record, 'traceparent'), tokenIn(record, 'mt-activity-id')]
      .map((text) => text?.toLowerCase())
      .find((text) => text && TRACEPARENT.test(text)),
  };
}

function readMessageId(bytes: Buffer | undefined): string | undefined {
  if (!bytes) return undefined;
  const text = unquoted(bytes);
  // An ID that was never set would make every such message a duplicate of the first.
  if (text === 'null' || text.replace(/[-{}()]/g, '') === EMPTY_GUID.replaceAll('-', '')) return undefined;
  if (text === '' || bytes.every((byte) => byte === 0)) return undefined;
  if (!TOKEN.test(text)) return `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
  return guid.safeParse(text).data ?? text;
}

/** The aggregate's ID is part of the fallback because a recreated topic uses its offsets again. */
export function messageIdOf(envelope: Envelope, { topic, partition, offset }: Position, aggregateId: string): string {
  return envelope.messageId ?? `${topic}:${partition}:${offset}:${aggregateId}`;
}

/** The record under another MessageId, if one is given. */
export function withMessageId(record: RawRecord, messageId: string | undefined): RawRecord {
  if (!messageId) return record;
  return { ...record, headers: [...record.headers, { name: 'MessageId', value: Buffer.from(messageId) }] };
}

export function isTombstone({ value }: Pick<RawRecord, 'value'>): boolean {
  return value === null;
}

/** The key, if it is a GUID written as text. */
export function readKeyGuid({ key }: Pick<RawRecord, 'key'>): string | undefined {
  return key ? guid.safeParse(unquoted(key)).data : undefined;
}

/** `problem` names the field and the cause, and quotes no content. */
export type Read<T> = { value: T } | { problem: string };

/**
 * Reads the value with a schema whose fields may come in any letter case, at any depth.
 * Numbers are never rounded, so `z.number()` does not match them: use `numberText` or `int64`.
 */
export function readValue<Schema extends z.ZodType>(
  record: Pick<RawRecord, 'value'>,
  schema: Schema,
): Read<z.output<Schema>> {
  const json = readJsonObject(record);
  if ('problem' in json) return json;
  const parsed = schema.safeParse(inAnyCase(json.value));
  return parsed.success ? { value: parsed.data } : { problem: describeProblems(parsed.error) };
}

/** One GUID field of a value that is faulty elsewhere, so that its rejection can name the aggregate. */
export function readGuidField(record: Pick<RawRecord, 'value'>, field: string): string | undefined {
  const read = readValue(record, z.object({ [field]: guid }));
  return 'value' in read ? read.value[field] : undefined;
}

export function readText({ value }: Pick<RawRecord, 'value'>): Read<string> {
  if (value === null) return { problem: String(deadLetterText.valueNull()) };
  if (value.length > MAX_VALUE_BYTES)
    return { problem: String(deadLetterText.valueTooLarge({ size: MAX_VALUE_BYTES / 1024 })) };
  return { value: utf8.decode(value) };
}

const LAST_KEY_WINS: ParseOptions = { onDuplicateKey: ({ newValue }) => newValue };
const tooDeep = (): Read<never> => ({ problem: String(deadLetterText.valueTooDeep({ levels: MAX_NESTING })) });

export function readJsonObject(record: Pick<RawRecord, 'value'>): Read<Record<string, unknown>> {
  const text = readText(record);
  if ('problem' in text) return text;
  try {
    const json = parse(text.value, null, LAST_KEY_WINS);
    if (!isObject(json)) return { problem: String(deadLetterText.valueNoObject()) };
    return isDeeperThan(MAX_NESTING, json) ? tooDeep() : { value: json };
  } catch (error) {
    // The parser's own message quotes the input.
    return error instanceof SyntaxError ? { problem: String(deadLetterText.valueNotJson()) } : tooDeep();
  }
}

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === 'object' && json !== null && !Array.isArray(json) && !(json instanceof LosslessNumber);
}

export function isDeeperThan(levels: number, json: unknown): boolean {
  if (!Array.isArray(json) && !isObject(json)) return false;
  return levels === 0 || Object.values(json).some((child) => isDeeperThan(levels - 1, child));
}

const IN_ANY_CASE: ProxyHandler<Map<string, unknown>> = {
  has: (fields, name) => fields.has(String(name).toLowerCase()),
  get: (fields, name) => inAnyCase(fields.get(String(name).toLowerCase())),
};

/** A view that answers to a field's name in any case. Of two spellings the last wins, as in .NET. */
function inAnyCase(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(inAnyCase);
  if (!isObject(json)) return json;
  const fields = new Map<string, unknown>();
  for (const name of Object.keys(json)) fields.set(name.toLowerCase(), json[name]);
  return new Proxy(fields, IN_ANY_CASE);
}

/** A number or a string, as the text that was sent: for decimal amounts, and enums sent by number. */
export const numberText = z.preprocess(
  (json) => (json instanceof LosslessNumber ? json.value : json),
  z.string({ error: missingOr(fieldText.numberOrText()) }),
);

/** A .NET `long`, sent as a number or in quotes. */
export const int64 = numberText
  .refine((text) => /^-?\d{1,19}$/.test(text), { ...saying(fieldText.int64()), abort: true })
  .transform((text) => BigInt(text))
  .refine((number) => number === BigInt.asIntN(64, number), saying(fieldText.int64()));

export interface OutgoingEnvelope {
  messageId: string;
  eventType: string;
  occurredAt: Date;
  aggregateId: string;
  aggregateType: string;
  correlationId?: string | null | undefined;
  traceparent?: string | null | undefined;
}

export const CONTRACT_VERSION = '1';

export function outgoingHeaders(envelope: OutgoingEnvelope): Record<string, string> {
  return {
    MessageId: envelope.messageId,
    EventType: envelope.eventType,
    ContractVersion: CONTRACT_VERSION,
    OccurredAt: envelope.occurredAt.toISOString(),
    AggregateId: envelope.aggregateId,
    AggregateType: envelope.aggregateType,
    ...(envelope.correlationId && { CorrelationId: envelope.correlationId }),
    ...(envelope.traceparent && { traceparent: envelope.traceparent }),
  };
}
