import { headerText, numberText, readJsonObject, type RawRecord } from '../contracts/envelope.js';
import { EVENT_TYPE, fieldsOf, sameName } from '../contracts/message-fields.js';
import type { DeadLetterDetails, RedriveReport } from '../contracts/recovery.js';
import type { TopicHandler } from '../ingest/topic-handler.js';

// What people are shown of a rejected message. Whatever its handler does not call public is masked, so a field that a
// producer adds later is private too.

const MASK = '***';
const MAX_FIELDS = 50;
const MAX_TEXT_LENGTH = 100;
const MAX_EDITABLE_LENGTH = 2000;

export function isPublic({ publicFields }: TopicHandler, name: string): boolean {
  return publicFields.some((field) => sameName(field, name));
}

/** Where the type is public, its field stands for the header too. If the two differ, it gives both. */
function jsonOf(handler: TopicHandler, record: RawRecord | undefined): Record<string, unknown> | undefined {
  const json = record && readJsonObject(record);
  if (!json || 'problem' in json) return undefined;
  const header = isPublic(handler, EVENT_TYPE) ? headerText(record, 'eventtype') : undefined;
  if (header === undefined) return json.value;
  const name = Object.keys(json.value).findLast((known) => sameName(known, EVENT_TYPE)) ?? EVENT_TYPE;
  const types = new Set([header, shown(json.value[name] ?? null) ?? header]);
  return { ...json.value, [name]: [...types].join('; ') };
}

export function maskedFields(handler: TopicHandler, record: RawRecord): DeadLetterDetails['fields'] {
  const json = jsonOf(handler, record);
  if (!json) return null;
  return Object.fromEntries(
    Object.entries(json)
      .slice(0, MAX_FIELDS)
      .map(([name, value]) => [name.slice(0, MAX_TEXT_LENGTH), isPublic(handler, name) ? shown(value) : MASK]),
  );
}

function shown(value: unknown): string | null {
  if (value === null) return null;
  if (typeof value === 'boolean') return String(value);
  return numberText.safeParse(value).data?.slice(0, MAX_TEXT_LENGTH) ?? MASK;
}

function fieldsIn(handler: TopicHandler, record: RawRecord | undefined): Map<string, string | null> | undefined {
  const json = jsonOf(handler, record);
  return json && fieldsOf(json);
}

export function editableFields(handler: TopicHandler, record: RawRecord | undefined): DeadLetterDetails['editable'] {
  const fields = fieldsIn(handler, record);
  if (!fields) return [];
  const sent = [...fields.keys()].filter((name) => name.length <= MAX_TEXT_LENGTH).slice(0, MAX_FIELDS);
  const known = [...handler.publicFields, ...(handler.neededPrivateFields ?? [])];
  const lacking = known.filter((field) => !sent.some((name) => sameName(field, name)));
  return [...sent, ...lacking].map((name) => {
    const masked = !isPublic(handler, name);
    return { name, masked, value: masked ? null : (fields.get(name)?.slice(0, MAX_EDITABLE_LENGTH) ?? null) };
  });
}

/** An edited private field is listed even if it is the same, or a dry run would confirm a guess at its value. */
export function differences(
  handler: TopicHandler,
  original: RawRecord | undefined,
  corrected: RawRecord,
  isEdited: (field: string) => boolean,
): RedriveReport['differences'] {
  const [before, after] = [fieldsIn(handler, original), fieldsIn(handler, corrected)];
  const names = new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])]);
  const told = (field: string, value: string | null = null): string | null =>
    value === null ? null : isPublic(handler, field) ? value.slice(0, MAX_EDITABLE_LENGTH) : MASK;

  return [...names]
    .filter((field) =>
      isPublic(handler, field) ? (before?.get(field) ?? null) !== (after?.get(field) ?? null) : isEdited(field),
    )
    .map((field) => ({ field, before: told(field, before?.get(field)), after: told(field, after?.get(field)) }));
}
