import { z } from 'zod';
import { isCurrency } from '../domain/money.js';
import type { Phrase } from '../language/phrase.js';
import { fieldText } from '../messages/fields.js';
import { saying } from './wording.js';

export const missingOr = (expected: Phrase): ReturnType<typeof saying>['error'] =>
  saying((issue) => (issue.input === undefined || issue.input === null ? fieldText.missing() : expected)).error;

const GUID = /^([0-9a-f]{8})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{12})$/;
export const EMPTY_GUID = '00000000-0000-0000-0000-000000000000';
const HYPHENATED_GUID = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/;

function respelled(text: string): string {
  if (HYPHENATED_GUID.test(text)) return text;
  return text
    .trim()
    .toLowerCase()
    .replace(/^\{(.*)\}$|^\((.*)\)$/, '$1$2')
    .replace(GUID, '$1-$2-$3-$4-$5');
}

/** What `guid` gives, for a text that may as well be something else. */
export function guidIn(text: string): string | undefined {
  const id = respelled(text);
  return HYPHENATED_GUID.test(id) && id !== EMPTY_GUID ? id : undefined;
}

/** A GUID as .NET writes it: any case, braced or not, hyphens or not, RFC 4122 or not. Comes out lower-case, hyphenated. */
export const guid = z
  .string({ error: missingOr(fieldText.guid()) })
  .overwrite(respelled)
  .refine((text) => HYPHENATED_GUID.test(text), saying(fieldText.guid()))
  .refine((text) => text !== EMPTY_GUID, saying(fieldText.allZeros()))
  .meta({ format: 'uuid' });

const TIME = fieldText.instant();

/** A time with any offset. Comes out in UTC, cut to milliseconds. Year 0001 is .NET's "not set". */
export const instant = z.iso
  .datetime({ offset: true, abort: true, error: missingOr(TIME) })
  .refine((text) => !/^000[01]/.test(text), { ...saying(fieldText.yearOne()), abort: true })
  .overwrite((text) => new Date(text).toISOString())
  .refine((text) => /^\d{4}-/.test(text), saying(fieldText.afterYear9999()));

/** A time in an answer. */
export const time = z.string().meta({ format: 'date-time' });

const DAY_OR_TIME = fieldText.dayOrTime();

const dayOrInstant = z.union(
  [z.iso.date(saying(DAY_OR_TIME)).refine((text) => !text.startsWith('000'), saying(DAY_OR_TIME)), instant],
  saying(DAY_OR_TIME),
);

/** A day is one in the books' time zone. */
export const period = z.object({
  from: dayOrInstant.optional().describe('The first day or instant'),
  to: dayOrInstant.optional().describe('The last day or instant, included'),
});
export type Period = z.output<typeof period>;

/** An amount in an answer. */
export const moneyView = z.object({ amount: z.string(), currency: z.string() });

export const encoding = z.string().trim().refine(isEncoding, saying(fieldText.encoding()));

function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name));
  } catch {
    return false;
  }
}

export const yesOrNo = z
  .stringbool(saying(fieldText.trueOrFalse()) as z.core.$ZodStringBoolParams)
  .meta({ format: 'boolean' });

/** In a body. A command has it as a flag without a value. */
export const trueOrFalse = z.union([z.boolean(), yesOrNo], saying(fieldText.trueOrFalse())).meta({ format: 'boolean' });

export const currency = z
  .string({ error: missingOr(fieldText.currencyCode()) })
  .trim()
  .toUpperCase()
  .refine(isCurrency, saying(fieldText.currency()));

/** Read it with `parseAmount`, which knows the currency's decimals. */
export const amountText = z
  .string({ error: missingOr(fieldText.amountInQuotes()) })
  .max(40)
  .meta({ examples: ['1500.50'] });

/** Spaces of any width, and characters that show as nothing. */
const BLANK = /^[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]+$/u;

/** One line that a person typed. PostgreSQL cannot store a NUL or half of a surrogate pair. */
export function typedText(maxLength: number): z.ZodString {
  return z
    .string({ error: missingOr(fieldText.text()) })
    .trim()
    .min(1, saying(fieldText.empty()))
    .refine((text) => !BLANK.test(text), saying(fieldText.empty()))
    .max(maxLength, saying(fieldText.tooLong({ max: maxLength })))
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), saying(fieldText.controlCharacters()));
}

/** Names each faulty field and its cause. Quotes no value, so it is safe to log. */
export function describeProblems(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => `${z.core.toDotPath(path)} ${message}`.trim()).join('; ');
}
