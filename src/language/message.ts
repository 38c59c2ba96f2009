import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A whole sentence or label in each language, in the syntax of ICU messages. */
export type Message = Record<Language, string>;

type ValuesIn<Text extends string, Value> = GetICUArgs<Text, { ICUArgument: Value; ICUNumberArgument: number }>;

/** What a message must be given. A plural takes a number, and any other place takes a `Value`. */
export type ValuesOf<M extends Message, Value = string | number> = ValuesIn<M['en'], Value> & ValuesIn<M['ru'], Value>;

/** Such as `link`, in `Open <link>the deal</link>`. */
export type TagsIn<Text> = Text extends `${string}</${infer Tag}>${infer Rest}` ? Tag | TagsIn<Rest> : never;

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
export type NamesIn<Text extends string> = KeysOf<ValuesIn<Text, unknown>> | TagsIn<Text>;
type Unshared<A, B> = Exclude<A, B> | Exclude<B, A>;

/** Each message as it is, unless its languages name different values. */
export type Checked<All extends Record<string, Message>> = {
  [Key in keyof All]: [Unshared<NamesIn<All[Key]['en']>, NamesIn<All[Key]['ru']>>] extends [never]
    ? unknown
    : { onlyOneLanguageHas: Unshared<NamesIn<All[Key]['en']>, NamesIn<All[Key]['ru']>> };
};

/** Declares messages. The compiler refuses one that lacks a language, or has a value in only one of them. */
export function messages<const All extends Record<string, Message>>(all: All & Checked<All>): All {
  return all;
}

export function say<M extends Message>(
  language: Language,
  message: M,
  ...[values]: [NamesIn<M['en']>] extends [never] ? [] : [ValuesOf<M>]
): string {
  return compiled(language, message).format(values as Record<string, string> | undefined) as string;
}

/** Counts have spaces between their thousands in both languages, as amounts do. */
const COUNTS = new Intl.NumberFormat('ru');
const PLURALS = { en: new Intl.PluralRules('en'), ru: new Intl.PluralRules('ru') };
const parsed = { en: new WeakMap<Message, IntlMessageFormat>(), ru: new WeakMap<Message, IntlMessageFormat>() };

export function compiled(language: Language, message: Message): IntlMessageFormat {
  const known = parsed[language].get(message);
  if (known) return known;
  const formatters: Formatters = {
    getNumberFormat: () => COUNTS,
    getPluralRules: () => PLURALS[language],
    getDateTimeFormat: (...options) => new Intl.DateTimeFormat(...options),
  };
  const format = new IntlMessageFormat(message[language], language, {}, { formatters });
  parsed[language].set(message, format);
  return format;
}
