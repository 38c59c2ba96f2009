// How a field's JSON schema is typed on a command line. The service checks the values; this only gives them their shape.
import { InvalidArgumentError } from 'commander';

export interface Schema {
  type?: string;
  format?: string;
  description?: string;
  default?: string | number | boolean;
  enum?: string[];
  examples?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const FORMATS: Partial<Record<string, string>> = {
  uuid: 'id',
  'guid-or-inn': 'id-or-inn',
  date: 'day',
  'date-time': 'time',
};

const firstOf = (schema: Schema): Schema => schema.anyOf?.[0] ?? schema;

export const isSwitch = ({ type, format }: Schema): boolean => type === 'boolean' || format === 'boolean';

/** Of a field that takes several values, the schema of one. */
export const itemOf = (schema: Schema): Schema | undefined =>
  (schema.anyOf?.find(({ items }) => items) ?? schema).items;

export const choicesOf = (schema: Schema): string[] => firstOf(schema).enum ?? [];

/** What stands for the value in the help: `day`, or `recipientId=amount`. */
export function placeholderOf(schema: Schema): string {
  const { type, format = '', properties, examples } = firstOf(itemOf(schema) ?? schema);
  if (properties) return Object.keys(properties).join('=');
  return FORMATS[format] ?? (examples ? 'decimal' : type === 'string' ? 'text' : 'number');
}

export function parse(schema: Schema, text: string): unknown {
  const { type, properties } = firstOf(schema);
  // What is no number is sent as it was typed, for the service to refuse.
  if (type === 'number') return /^-?\d+(\.\d+)?$/.test(text.trim()) ? Number(text) : text;
  if (!properties) return text;
  const [names, parts] = [Object.keys(properties), text.split('=')];
  if (parts.length !== names.length) throw new InvalidArgumentError(`It must be ${placeholderOf(schema)}.`);
  return Object.fromEntries(names.flatMap((name, index) => (parts[index] ? [[name, parts[index]]] : [])));
}
