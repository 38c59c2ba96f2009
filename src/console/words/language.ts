import { h, type ComponentChildren, type VNode } from 'preact';
import {
  compiled,
  type Checked,
  type Language,
  type Message,
  type NamesIn,
  type TagsIn,
  type ValuesOf,
} from '../../language/message.js';

let current: Language = 'en';

export function currentLanguage(): Language {
  return current;
}

/** Called before any page is loaded, since pages read their words into constants. */
export function setLanguage(language: Language): void {
  current = language;
}

type Markup = (text: ComponentChildren) => VNode;

/** Any message may use these tags. */
const MARKUP = {
  strong: (text) => h('strong', null, text),
  code: (text) => h('code', null, text),
} satisfies Record<string, Markup>;

type WithElements<M extends Message> = ValuesOf<M, string | number | VNode> &
  Record<Exclude<TagsIn<M['en']>, keyof typeof MARKUP>, Markup>;

/** Text, or a function of its values. With a tag, or an element among its values, it gives elements. */
type Worded<M extends Message> = [NamesIn<M['en']>] extends [never]
  ? string
  : [TagsIn<M['en']>] extends [never]
    ? { (values: ValuesOf<M>): string; (values: WithElements<M>): ComponentChildren }
    : (...values: object extends WithElements<M> ? [] : [WithElements<M>]) => ComponentChildren;

/** Declares the messages of one part of the console. Each is read in the current language. */
export function wordsOf<const All extends Record<string, Message>>(
  all: All & Checked<All>,
): { [Key in keyof All]: Worded<All[Key]> } {
  const properties = Object.entries<Message>(all).map(([key, message]): [string, PropertyDescriptor] => {
    const worded = (values?: object): unknown => compiled(current, message).format<unknown>({ ...MARKUP, ...values });
    return [key, { enumerable: true, get: () => (/[{<]/.test(message.en) ? worded : worded()) }];
  });
  return Object.defineProperties({}, Object.fromEntries(properties)) as { [Key in keyof All]: Worded<All[Key]> };
}
