import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { isDeeperThan } from '../contracts/envelope.js';
import { faultsIn, saying } from '../contracts/wording.js';
import { faultyFields, invalidRequest, type Refusal } from '../domain/refusal.js';
import type { Phrase } from '../language/phrase.js';
import { fieldText } from '../messages/fields.js';
import { requestText } from '../messages/requests.js';

export const MAX_BODY_BYTES = 256 * 1024;
export const MAX_NESTING = 8;
const MAX_FAULTS_NAMED = 20;
const MAX_KEYS_LENGTH = 200;

const PART_NAMES: Partial<Record<string, string>> = { params: 'path', querystring: 'query' };

/** Makes routes read JSON, and check requests with their zod schemas. */
export function useContracts(api: FastifyInstance): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, bytes: Buffer, done) => {
    try {
      done(null, parseJson(bytes));
    } catch (error) {
      done(error as Refusal);
    }
  });
  api.setValidatorCompiler<z.ZodType>(({ schema, httpPart = 'body' }) => (data: unknown) => ({
    value: checked(schema, data ?? {}, PART_NAMES[httpPart] ?? httpPart),
  }));
  // `wordAnswers` has checked the answer against its schema.
  api.setSerializerCompiler(() => (data) => JSON.stringify(data));
}

/** An empty body is an empty object. A byte order mark is dropped. */
export function parseJson(bytes: Uint8Array): unknown {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes) || '{}');
  } catch (error) {
    throw invalidRequest(error instanceof SyntaxError ? requestText.notJson() : requestText.notUtf8());
  }
  if (isDeeperThan(MAX_NESTING, value)) throw invalidRequest(requestText.tooDeep({ levels: MAX_NESTING }));
  return value;
}

function checked<Schema extends z.ZodType>(schema: Schema, data: unknown, part: string): z.output<Schema> {
  const parsed = schema.safeParse(data, saying(inPlainWords));
  if (parsed.success) return parsed.data;
  throw faultyFields(faultsIn(parsed.error).slice(0, MAX_FAULTS_NAMED), { part });
}

/** Words zod's commonest faults so that they read on from a field's name. */
function inPlainWords(issue: z.core.$ZodRawIssue): Phrase | undefined {
  if (issue.input === undefined) return fieldText.missing();
  if (issue.code === 'invalid_type') return fieldText.ofType({ type: issue.expected });
  if (issue.code === 'invalid_value') return fieldText.oneOf({ choices: issue.values.join(', ') });
  if (issue.code === 'unrecognized_keys')
    return fieldText.takesNo({ keys: issue.keys.join(', ').slice(0, MAX_KEYS_LENGTH) });
  if (issue.code === 'too_big' && issue.origin === 'number') return fieldText.atMost({ max: String(issue.maximum) });
  if (issue.code === 'too_small' && issue.origin === 'number') return fieldText.atLeast({ min: String(issue.minimum) });
  return undefined;
}
