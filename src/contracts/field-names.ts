import { z } from 'zod';
import { joined } from '../language/phrase.js';
import { fieldText } from '../messages/fields.js';
import { choice } from '../messages/names.js';
import { statusCalled } from './russian-statuses.js';
import { issueSaying, saying } from './wording.js';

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
    z.enum(names, saying(fieldText.oneOfNames({ choices: joined(names.map(choice), ', ') }))),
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
        if (fields.has(name)) issues.push({ ...issueSaying(fieldText.givenTwice()), input: field, path: [name] });
        fields.set(name, field);
      }
      return Object.fromEntries(fields);
    },
    z.strictObject(
      shape,
      saying((issue) =>
        issue.code === 'unrecognized_keys'
          ? fieldText.unknownField({ field: JSON.stringify(issue.keys[0]?.slice(0, 40)), fields: names.join(', ') })
          : fieldText.jsonObject(),
      ),
    ),
  );
}
