import type { Period } from '../contracts/primitives.js';
import { Prisma } from './generated/client.js';

// Parts of the WHERE clauses of filtered lists.

const { sql } = Prisma;

/** Those that are given, all of which must hold. */
export function allOf(...conditions: (Prisma.Sql | string | false | undefined)[]): Prisma.Sql {
  return Prisma.join([sql`true`, ...conditions.filter((condition) => typeof condition === 'object')], ' AND ');
}

export function within(time: Prisma.Sql, { from, to }: Period, timeZone: string): Prisma.Sql {
  const isDay = (text: string): boolean => !text.includes('T');
  const startOfDay = (day: string, daysLater: number): Prisma.Sql =>
    sql`(${day}::date + ${daysLater}::int)::timestamp AT TIME ZONE ${timeZone}`;
  return allOf(
    from && sql`${time} >= ${isDay(from) ? startOfDay(from, 0) : sql`${from}::timestamptz`}`,
    to && (isDay(to) ? sql`${time} < ${startOfDay(to, 1)}` : sql`${time} <= ${to}::timestamptz`),
  );
}

/**
 * A regular expression for text that holds these words, in any letter case, with е for ё. `ILIKE` would fold Cyrillic only
 * in some of PostgreSQL's locales.
 */
export function patternFor(words: string): string {
  return words.replace(/\s+|./gsu, (sign) => {
    if (/\s/.test(sign)) return '\\s+';
    if (/[её]/iu.test(sign)) return '[еёЕЁ]';
    if (/\p{L}/u.test(sign)) return `[${sign.toLowerCase()}${sign.toUpperCase()}]`;
    return /\p{P}|\p{S}/u.test(sign) && sign < '\x80' ? `\\${sign}` : sign;
  });
}
