import { z } from 'zod';
import { amountText, currency, guid, instant } from '../primitives.js';

// A reader's zod schema takes many spellings of a value. Its JSON Schema gives the one that a producer should write.

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** `format` is what makes a .NET generator choose `decimal`. */
const DECIMAL = { type: 'string', format: 'decimal', pattern: '^[0-9]+(\\.[0-9]+)?$' } as const;

/** An object allows further fields unless its reader refuses them, so a validating consumer survives a new one. */
export function jsonSchemaOf(schema: z.core.$ZodType): JsonSchema {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    override: ({ zodSchema, jsonSchema }) => {
      const plain = plainForm(zodSchema, { ...jsonSchema });
      for (const keyword of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, keyword);
      Object.assign(jsonSchema, plain);
    },
  });
  return JSON.parse(JSON.stringify(json), (_, part: JsonSchema | null) => withNullAsType(part)) as JsonSchema;
}

/** It must copy nothing out of an inner schema, whose own turn may come later. */
function plainForm(schema: z.core.$ZodType, json: JsonSchema): JsonSchema {
  if (schema === amountText) return { ...json, ...DECIMAL };
  if (schema === currency) return { ...json, pattern: '^[A-Z]{3}$' };
  // These refuse what .NET writes for a value that was never set: all zeros, and year 0001.
  if (schema === guid) return { ...json, pattern: '[1-9a-fA-F]' };
  if (schema === instant) return { ...json, pattern: '^[1-9]' };
  if (schema instanceof z.ZodObject) return withFieldsAsRead(schema, json);
  // What a value is converted to says more than the forms from which it can be.
  if (schema instanceof z.ZodPipe && ![schema.in, schema.out].some((end) => end instanceof z.ZodTransform))
    return { ...jsonSchemaOf(schema.out), ...schema.meta() };
  if (json.type === 'integer') {
    const { maximum, ...unbounded } = json;
    return { ...(maximum === Number.MAX_SAFE_INTEGER ? unbounded : json), format: 'int64' };
  }
  // zod repeats this format as a long pattern.
  if (json.format === 'date') delete json.pattern;
  if ('x-extensible-enum' in json) delete json.enum;
  return json;
}

/** zod cannot see through a preprocessor or a fallback, so each field is asked whether it takes nothing, and null. */
function withFieldsAsRead({ shape }: z.ZodObject, json: JsonSchema): JsonSchema {
  const takes = (name: string, given: object): boolean =>
    z.object({ [name]: shape[name] as z.ZodType }).safeParse(given).success;
  const fields = Object.entries(json.properties as Record<string, JsonSchema>);
  return {
    ...json,
    properties: Object.fromEntries(
      fields.map(([name, field]) => [
        name,
        takes(name, { [name]: null }) ? { anyOf: [field, { type: 'null' }] } : field,
      ]),
    ),
    required: fields.flatMap(([name]) => (takes(name, {}) ? [] : name)),
  };
}

/** Generators make a nullable of a list of types. Of `anyOf` many make a class. */
function withNullAsType(part: JsonSchema | null): JsonSchema | null {
  if (part?.anyOf?.length !== 2 || part.anyOf[1]?.type !== 'null') return part;
  const { anyOf, ...own } = part;
  const json = { ...anyOf[0], ...own };
  const type = [...new Set([json.type, 'null'].flat())] as JsonSchema['type'];
  return { ...json, type, ...(json.enum && { enum: [...new Set([...json.enum, null])] }) };
}
