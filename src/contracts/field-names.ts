import { z } from 'zod';
import { statusCalled } from './russian-statuses.js';

export function spelledAs(names: readonly string[], text: string): string {
  if (names.includes(text)) return text;
  return names.find((name) => name.toLowerCase() === text.trim().toLowerCase()) ?? text;
}

/** One of `names`, or the text as it is. */
export function nameMeant(names: readonly string[], text: string): string {
  const name = spelledAs(names, text);
  return names.includes(name) ? name : (statusCalled(names, text) ?? text);
}

/** One of `names`, in any letter case. A status may be in Russian. */
export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? nameMeant(names, value) : value),
    z.enum(names, { error: `must be one of ${names.join(', ')}` }),
  );
}

/**
 * An object that a person or their script wrote, with field names in any letter case. An unknown field is a fault,
 * because a misspelt one that was ignored could switch a guard off.
 */
export function writtenObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = Object.keys(shape);
  return z.preprocess(
    (value, { issues }) => {
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
      if (Object.keys(value).every((written) => names.includes(written))) return value;
      const fields = new Map<string, unknown>();
      for (const [written, field] of Object.entries(value)) {
        const name = spelledAs(names, written);
        if (fields.has(name)) issues.push({ code: 'custom', input: field, path: [name], message: 'is given twice' });
        fields.set(name, field);
      }
      return Object.fromEntries(fields);
    },
    z.strictObject(shape, {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `has the unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 40))}; the fields are ${names.join(', ')}`
          : 'must be a JSON object',
    }),
  );
}
