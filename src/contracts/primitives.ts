import { z } from 'zod';
import { isCurrency } from '../domain/money.js';

export const missingOr =
  (expected: string) =>
  (issue: { input?: unknown }): string =>
    issue.input === undefined || issue.input === null ? 'is missing' : expected;

const GUID = /^([0-9a-f]{8})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{12})$/;
export const EMPTY_GUID = '00000000-0000-0000-0000-000000000000';

/** A GUID as .NET writes it: any case, braced or not, hyphens or not, RFC 4122 or not. Comes out lower-case, hyphenated. */
export const guid = z
  .string({ error: missingOr('must be a GUID') })
  .overwrite((text) =>
    text.length === EMPTY_GUID.length && GUID.test(text)
      ? text
      : text
          .trim()
          .toLowerCase()
          .replace(/^\{(.*)\}$|^\((.*)\)$/, '$1$2')
          .replace(GUID, '$1-$2-$3-$4-$5'),
  )
  .refine((text) => GUID.test(text), 'must be a GUID')
  .refine((text) => text !== EMPTY_GUID, 'is all zeros')
  .meta({ format: 'uuid' });

const TIME = 'must be an ISO 8601 time with an offset, such as 2026-03-01T10:00:00+03:00';

/** A time with any offset. Comes out in UTC, cut to milliseconds. Year 0001 is .NET's "not set". */
export const instant = z.iso
  .datetime({ offset: true, abort: true, error: missingOr(TIME) })
  .refine((text) => !/^000[01]/.test(text), { error: 'is in year 0001, which means it was never set', abort: true })
  .overwrite((text) => new Date(text).toISOString())
  .refine((text) => /^\d{4}-/.test(text), 'is after year 9999');

/** A time in an answer. */
export const time = z.string().meta({ format: 'date-time' });

const DAY_OR_TIME = 'must be a day such as 2026-03-01, or a time with an offset';

const dayOrInstant = z.union(
  [z.iso.date(DAY_OR_TIME).refine((text) => !text.startsWith('000'), DAY_OR_TIME), instant],
  DAY_OR_TIME,
);

/** A day is one in the books' time zone. */
export const period = z.object({
  from: dayOrInstant.optional().describe('The first day or instant'),
  to: dayOrInstant.optional().describe('The last day or instant, included'),
});
export type Period = z.output<typeof period>;

/** An amount in an answer. */
export const moneyView = z.object({ amount: z.string(), currency: z.string() });

export const encoding = z
  .string()
  .trim()
  .refine(isEncoding, 'must name an encoding, such as utf-8, windows-1251, ibm866 or utf-16le');

function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name));
  } catch {
    return false;
  }
}

export const yesOrNo = z.stringbool({ error: 'must be true or false' }).meta({ format: 'boolean' });

export const currency = z
  .string({ error: missingOr('must be an ISO 4217 code') })
  .trim()
  .toUpperCase()
  .refine(isCurrency, 'must be an ISO 4217 code, such as RUB');

/** Read it with `parseAmount`, which knows the currency's decimals. */
export const amountText = z
  .string({ error: missingOr('must be a decimal in quotes, such as "1500.50"') })
  .max(40)
  .meta({ examples: ['1500.50'] });

/** Spaces of any width, and characters that show as nothing. */
const BLANK = /^[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]+$/u;

/** One line that a person typed. PostgreSQL cannot store a NUL or half of a surrogate pair. */
export function typedText(maxLength: number): z.ZodString {
  return z
    .string({ error: missingOr('must be text') })
    .trim()
    .min(1, 'is empty')
    .refine((text) => !BLANK.test(text), 'is empty')
    .max(maxLength, `is longer than ${maxLength} characters`)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'contains control characters');
}

/** Names each faulty field and its cause. Quotes no value, so it is safe to log. */
export function describeProblems(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => `${z.core.toDotPath(path)} ${message}`.trim()).join('; ');
}
