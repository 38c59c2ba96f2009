import type { Period } from '../contracts/primitives.js';
import type { PartOfId } from '../domain/part-of-id.js';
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

/** The IDs of the commissions in which the party has a line. */
export function commissionsPaying(partyId: string): Prisma.Sql {
  return sql`SELECT accrual_id FROM distribution_line WHERE recipient_id = ${partyId}::uuid`;
}

/** The column has each of these words, in any order. Quotation marks and the number sign only part words. */
export function hasWords(column: Prisma.Sql, text: string): Prisma.Sql {
  const words = text.normalize().match(/[^\s«»"“”„№]+/gu) ?? [text];
  return allOf(...words.map((word) => sql`${column} ~ ${patternFor(word)}`));
}

/** In any letter case, with е for ё. `ILIKE` would fold Cyrillic only in some of PostgreSQL's locales. */
function patternFor(word: string): string {
  return word.replace(/./gsu, (sign) => {
    if (/[её]/iu.test(sign)) return '[еёЕЁ]';
    if (/\p{L}/u.test(sign)) return `[${sign.toLowerCase()}${sign.toUpperCase()}]`;
    return /\p{P}|\p{S}/u.test(sign) && sign < '\x80' ? `\\${sign}` : sign;
  });
}

export function hasPartOfId(column: Prisma.Sql, { first, last, end }: PartOfId): Prisma.Sql {
  return sql`${column} BETWEEN ${first}::uuid AND ${last}::uuid AND ${column}::text LIKE ${`%${end}`}`;
}
