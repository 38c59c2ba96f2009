import contentDisposition from 'content-disposition';
import { parse } from 'node:path';
import { dayAt, type Day } from '../domain/ledger/days.js';
import type { Reader } from '../language/phrase.js';
import { FILE_NAMES, FILE_WORDS, type FileName } from '../messages/exports.js';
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
  { context: books, reader }: { context: Books; reader: Reader | undefined },
  file: `${FileName}.${string}`,
  { partyId, currency, from, to = todayIn(books) }: Subject,
  type: 'attachment' | 'inline' = 'attachment',
): Promise<string> {
  const party = partyId ? (await findParties(books.db, [partyId])).get(partyId) : undefined;
  const words = party?.name?.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  const inLetters = Array.from(words.join('-')).slice(0, MAX_NAME_LETTERS).join('');
  const inAscii = /^\d{10,12}$/.exec(party?.inn ?? '')?.[0] ?? partyId;

  const dayOf = (when: Day | Date): Day =>
    typeof when === 'string' && !when.includes('T') ? when : dayAt(new Date(when), books.timeZone);
  const { name, ext } = parse(file);
  const nameOf = (title: string, who: string | undefined, upTo: string): string =>
    [title, who, currency, ...(from ? [dayOf(from), dayOf(to)] : [`${upTo}-${dayOf(to)}`])].filter(Boolean).join('_') +
    ext;
  const [title, upTo] = reader?.language === 'ru' ? [FILE_NAMES[name as FileName], FILE_WORDS.upTo] : [name, 'to'];
  return contentDisposition(nameOf(title, inLetters || inAscii, upTo), { type, fallback: nameOf(name, inAscii, 'to') });
}

export function dispositionOfTemplate(reader: Reader | undefined, file: `${FileName}.${string}`): string {
  const { name, ext } = parse(file);
  return contentDisposition(reader?.language === 'ru' ? FILE_NAMES[name as FileName] + ext : file, { fallback: file });
}
