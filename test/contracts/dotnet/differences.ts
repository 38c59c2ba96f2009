import type { Schema } from '../validator.js';

type Fields = Record<string, unknown>;

/** The paths at which a value has come back changed. A field that was left out may come back as null. */
export function differences(schema: Schema, sent: unknown, back: unknown, path = ''): string[] {
  if (Array.isArray(sent) && Array.isArray(back) && sent.length === back.length)
    return sent.flatMap((item, index) => differences(schema.items ?? {}, item, back[index], `${path}[${index}]`));
  if (isObject(sent) && isObject(back))
    return Object.keys({ ...sent, ...back }).flatMap((name) =>
      differences(schema.properties?.[name] ?? {}, sent[name], back[name], `${path}.${name}`),
    );
  // .NET writes UTC as +00:00, and drops the zeros at the end of a fraction.
  const isSameTime = schema.format === 'date-time' && Date.parse(String(sent)) === Date.parse(String(back));
  return sent === back || isSameTime || (sent === undefined && back === null) ? [] : [path];
}

function isObject(json: unknown): json is Fields {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}
