import { stringify } from 'lossless-json';
import { isObject } from './envelope.js';

// A message's fields, for a person who corrects it. A field of an inner object is named `Requisites.Inn`.

type JsonObject = Record<string, unknown>;

/** Null sets a field to null. */
export type FieldEdits = Record<string, string | null>;

/** A field that a header may give as well. */
export const EVENT_TYPE = 'EventType';

export const sameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** Each field's value as text, two levels deep. Lists and deeper objects are given as JSON. */
export function fieldsOf(json: JsonObject): Map<string, string | null> {
  const leaves = Object.entries(json).flatMap(([name, value]): [string, unknown][] =>
    isObject(value) ? Object.entries(value).map(([inner, leaf]) => [`${name}.${inner}`, leaf]) : [[name, value]],
  );
  const textOf = (value: unknown): string => (typeof value === 'string' ? value : (stringify(value) ?? ''));
  return new Map(leaves.map(([name, value]) => [name, value === null ? null : textOf(value)]));
}

/** All that is not edited stays as it was, numbers included. An edit is text, which every reader of a number takes too. */
export function withEdits(json: JsonObject, edits: FieldEdits): Buffer {
  const edited = Object.entries(edits).reduce((all, [path, text]) => withField(all, path.split('.'), text), json);
  return Buffer.from(stringify(edited) ?? '');
}

function withField(json: JsonObject, [given = '', ...inner]: string[], text: string | null): JsonObject {
  // Of two spellings the reader takes the last.
  const name = Object.keys(json).findLast((known) => sameName(known, given)) ?? given;
  const before = json[name];
  if (inner.length > 0) return { ...json, [name]: withField(isObject(before) ? before : {}, inner, text) };
  return { ...json, [name]: text };
}
