import { dateFormat, day, money, month, LOCALES } from './formats.js';
import { compiled, type Checked, type Language, type Message, type NamesIn, type ValuesOf } from './message.js';

/** `api` is for a caller who names no language, where that may hear of a flag, a field, a command or a code. */
export interface Wording extends Message {
  api?: string;
}

/** What is not plain text is written as its reader writes it. */
export type Value =
  | string
  | number
  | Date
  | Phrase
  | { amount: string; currency: string }
  | { day: string }
  | { month: string }
  | { list: readonly Value[]; separator: string | Phrase };

/** A person, who reads times in the books' time zone. Where there is none, a program or a command reads. */
export interface Reader {
  language: Language;
  timeZone: string;
}

const NO_VALUES = {};

/** Something to say, in no language yet. As a string or in JSON, it is the API's English. */
export class Phrase {
  constructor(
    readonly wording: Wording,
    readonly values: Readonly<Record<string, Value>> = NO_VALUES,
  ) {}

  toString(): string {
    return word(undefined, this);
  }

  toJSON(): string {
    return this.toString();
  }
}

type ForApi<W extends Wording> = W extends { api: infer Text extends string } ? { en: Text; ru: Text } : W;

type Maker<W extends Wording> = [NamesIn<W['en']> | NamesIn<ForApi<W>['en']>] extends [never]
  ? () => Phrase
  : (values: ValuesOf<W, Value> & ValuesOf<ForApi<W>, Value>) => Phrase;

/** Every message that has been loaded. */
export const DECLARED: Wording[] = [];

/** Makes a function of each message. The compiler refuses a message that lacks a language, and a call that lacks a value. */
export function phrases<const All extends Record<string, Wording>>(
  all: All & Checked<All>,
): { [Key in keyof All]: Maker<All[Key]> } {
  DECLARED.push(...Object.values<Wording>(all));
  const makers = Object.entries<Wording>(all).map(([key, wording]) => [
    key,
    (values?: Record<string, Value>) => new Phrase(wording, values),
  ]);
  return Object.fromEntries(makers) as { [Key in keyof All]: Maker<All[Key]> };
}

export function wordingsOf(part: Record<string, (values: never) => Phrase>): Wording[] {
  return Object.values(part).map((make) => make(undefined as never).wording);
}

const ALONE: Wording = { en: '{whole}', ru: '{whole}' };

/** For what is the same in every language, such as a name that someone typed. */
export function asIs(value: Value): Phrase {
  return new Phrase(ALONE, { whole: value });
}

/** Sentences one after another, or with a separator the items of a list. */
export function joined(list: readonly Value[], separator: string | Phrase = ' '): Phrase {
  return asIs({ list, separator });
}

export function distinct(all: readonly Phrase[]): Phrase[] {
  return [...new Map(all.map((phrase) => [phrase.toString(), phrase])).values()];
}

export function word(reader: Reader | undefined, value: Value): string {
  if (typeof value !== 'object') return String(value);
  if (value instanceof Phrase) return value.values === NO_VALUES ? fixedText(reader, value) : filledIn(reader, value);
  if ('list' in value) return value.list.map((item) => word(reader, item)).join(word(reader, value.separator));
  if ('day' in value) return reader ? day(reader.language, value.day) : value.day;
  if ('month' in value) return reader ? month(reader.language, value.month) : value.month;
  if ('amount' in value)
    return reader ? money(reader.language, value.amount, value.currency) : `${value.amount} ${value.currency}`;
  return reader ? timeFor(reader, value) : value.toISOString();
}

const fixedTexts = {
  en: new WeakMap<Wording, string>(),
  ru: new WeakMap<Wording, string>(),
  api: new WeakMap<Wording, string>(),
};

/** An export has such a phrase in each row. */
function fixedText(reader: Reader | undefined, phrase: Phrase): string {
  const known = fixedTexts[reader?.language ?? 'api'];
  let text = known.get(phrase.wording);
  if (text === undefined) known.set(phrase.wording, (text = filledIn(reader, phrase)));
  return text;
}

const forApi = new WeakMap<Wording, Message>();

function filledIn(reader: Reader | undefined, { wording, values }: Phrase): string {
  if (wording === ALONE) return word(reader, values.whole ?? '');
  const message = reader || !wording.api ? wording : (forApi.get(wording) ?? { ...wording, en: wording.api });
  if (message !== wording) forApi.set(wording, message);
  const texts: Record<string, string | number> = {};
  for (const name in values) {
    const value = values[name] ?? '';
    // A plural needs its number as a number.
    texts[name] = typeof value === 'number' ? value : word(reader, value);
  }
  return compiled(reader?.language ?? 'en', message).format(texts) as string;
}

function timeFor({ language, timeZone }: Reader, time: Date): string {
  const clock = dateFormat(LOCALES[language], { timeZone, timeStyle: 'long' }).format(time);
  return `${day(language, dateFormat('sv', { timeZone }).format(time))} ${clock}`;
}

/** What a phrase is about, for a program. A phrase within it gives its own values, or its English if it has none. */
export function valuesOf({ values }: Phrase): Record<string, string | number> {
  const entriesOf = (name: string, value: Value): [string, string | number][] => {
    const isList = typeof value === 'object' && 'list' in value;
    const inner = (isList ? value.list : [value]).flatMap((item) =>
      item instanceof Phrase ? Object.entries(valuesOf(item)) : [],
    );
    if (inner.length > 0) return inner;
    return name === 'whole' ? [] : [[name, typeof value === 'number' ? value : word(undefined, value)]];
  };
  // Of several with one name, the first stands.
  return Object.fromEntries(
    Object.entries(values)
      .flatMap(([name, value]) => entriesOf(name, value))
      .reverse(),
  );
}
