import contentDisposition from 'content-disposition';
import { parse } from 'node:path';
import { dayAt, type Day } from '../domain/ledger/days.js';
import { todayIn, type Books } from '../operations/ledger/reports.js';
import { findParties } from '../store/party/known.js';

/** What a file is about. Its days may be given as times. */
export interface Subject {
  partyId?: string | undefined;
  currency?: string | undefined;
  from?: Day | Date | undefined;
  /** Today, unless given. */
  to?: Day | Date | undefined;
}

/** File systems take 255 bytes, and a letter may have four. */
const MAX_NAME_LETTERS = 40;

/**
 * The `Content-Disposition` that makes `journal.csv` into `journal_ООО-Ромашка_RUB_2026-03-01_2026-03-31.csv`. Only the
 * letters and digits of a name get into it. A client that reads only ASCII has the party's INN or ID in their place.
 */
export async function dispositionOf(
  books: Books,
  file: string,
  { partyId, currency, from, to = todayIn(books) }: Subject,
  type: 'attachment' | 'inline' = 'attachment',
): Promise<string> {
  const party = partyId ? (await findParties(books.db, [partyId])).get(partyId) : undefined;
  const words = party?.name?.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  const inLetters = Array.from(words.join('-')).slice(0, MAX_NAME_LETTERS).join('');
  const inAscii = /^\d{10,12}$/.exec(party?.inn ?? '')?.[0] ?? partyId;

  const dayOf = (when: Day | Date): Day =>
    typeof when === 'string' && !when.includes('T') ? when : dayAt(new Date(when), books.timeZone);
  const days = from ? [dayOf(from), dayOf(to)] : [`to-${dayOf(to)}`];
  const { name, ext } = parse(file);
  const named = (who: string | undefined): string => [name, who, currency, ...days].filter(Boolean).join('_') + ext;
  return contentDisposition(named(inLetters || inAscii), { type, fallback: named(inAscii) });
}
