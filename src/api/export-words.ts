import { recognisedNote } from '../contracts/stored-text.js';
import type { RegisterOutcome } from '../contracts/cancellation/register.js';
import { joined, Phrase, type Reader } from '../language/phrase.js';
import { MEANINGS } from '../messages/cancellation.js';
import { HEADINGS, PARTY_DETAILS, type Heading } from '../messages/exports.js';
import { choice, type Name } from '../messages/names.js';

/** In English, a file has the API's headings and codes whoever asks, because people's formulas rest on them. */
export function readerOfFile(reader: Reader | undefined): Reader | undefined {
  return reader?.language === 'ru' ? reader : undefined;
}

export function headingInRussian(heading: Heading): string {
  const ofWhose = (whose: string): string | undefined => (HEADINGS as Partial<Record<string, string>>)[whose];
  const [what = '', inRussian = ''] =
    Object.entries(PARTY_DETAILS).find(
      ([name]) => heading.endsWith(` ${name}`) && ofWhose(heading.slice(0, -name.length - 1)),
    ) ?? [];
  return ofWhose(heading) ?? `${ofWhose(heading.slice(0, -what.length - 1)) ?? ''}: ${inRussian}`;
}

type Row<Field extends string, Value> = Partial<Record<Field, Value | null | undefined>>;

/** A column of statuses or other codes. */
export function coded<Field extends string>(field: Field): (row: Row<Field, Name>) => Phrase | null {
  return ({ [field]: code }) => (code ? choice(code) : null);
}

const OUTCOMES = new Map(Object.entries(MEANINGS).map(([code, { ru }]) => [code, new Phrase({ en: code, ru })]));

export function outcomeIn<Field extends string>(field: Field): (row: Row<Field, RegisterOutcome>) => Phrase | null {
  return ({ [field]: code }) => (code && OUTCOMES.get(code)) ?? null;
}

/** A column of reasons or references, some of which the service wrote. */
export function noteIn<Field extends string>(field: Field): (row: Row<Field, string>) => Phrase | null {
  return ({ [field]: text }) => (typeof text === 'string' ? recognisedNote(text) : null);
}

/** In UTC, as the API has it. A file in Russian has it in the books' time zone. */
export function timeCell(instant: string): Phrase {
  return joined([new Date(instant)], '');
}
