import { readFileSync } from 'node:fs';
import { Ajv, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';

// Judges records by the built files alone, as a consumer would, with a validator that knows nothing of zod.

export const built = (path: string) => JSON.parse(readFileSync(new URL(`../../dist/${path}`, import.meta.url), 'utf8'));

export const DOCUMENT = built('asyncapi.json');

/** A record, by the key of its topic in `TOPICS`. */
export interface TopicRecord {
  topic: string;
  key: string | null;
  headers: Record<string, string | undefined>;
  value: string | null;
}

const ajv = new Ajv({ keywords: ['x-extensible-enum'], formats: { decimal: true }, allowUnionTypes: true });
addFormats.default(ajv);

const validators = new Map<string, ValidateFunction>();

/** What is wrong with `json` by the schema of this name in dist/schemas. */
export function faultsOf(schema: string, json: unknown) {
  const validate = validators.get(schema) ?? ajv.compile(built(`schemas/${schema}.json`));
  validators.set(schema, validate);
  return validate(json) ? [] : [ajv.errorsText(validate.errors, { dataVar: schema })];
}

function valueOf(message: string, { value }: TopicRecord) {
  if (value === null || DOCUMENT.components.messages[message].contentType) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** The messages of its topic that the record is, and why it is not the others. */
export function judge(record: TopicRecord) {
  const judged = Object.keys(DOCUMENT.channels[record.topic].messages).map((message) => ({
    message,
    faults: [
      ...faultsOf(`${message}.headers`, record.headers),
      ...faultsOf(`${message}.key`, record.key),
      ...faultsOf(message, valueOf(message, record)),
    ],
  }));
  return {
    messages: judged.filter(({ faults }) => faults.length === 0).map(({ message }) => message),
    faults: judged.flatMap(({ faults }) => faults),
  };
}

/** Fails unless the record is exactly one message. */
export function messageOf(record: TopicRecord) {
  const { messages, faults } = judge(record);
  if (messages.length === 1) return messages[0]!;
  const cause = messages.length === 0 ? faults.join('\n') : `It fits ${messages.join(' and ')}`;
  throw new Error(`A record of ${record.topic} breaks its contract: ${record.value?.slice(0, 1000)}\n${cause}`);
}

/** The paths of a value's fields that are not null, at any depth, such as `Shares.LineId`. */
export function fieldsIn(json: unknown, path = ''): string[] {
  if (Array.isArray(json)) return json.flatMap((item) => fieldsIn(item, path));
  if (typeof json !== 'object' || json === null) return [];
  return Object.entries(json).flatMap(([name, value]) =>
    value === null ? [] : [path + name, ...fieldsIn(value, `${path}${name}.`)],
  );
}

export interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
  [keyword: string]: unknown;
}

/** Each field that a schema declares, by its path. */
export function declaredIn(schema: Schema, path = ''): [string, Schema][] {
  return Object.entries((schema.items ?? schema).properties ?? {}).flatMap(([name, field]) => [
    [path + name, field],
    ...declaredIn(field, `${path}${name}.`),
  ]);
}
