import { Phrase, word, type Reader } from './phrase.js';

/** A text of an answer that was a `Phrase` until it reached the edge. */
export type Worded = string & { readonly wasPhrase?: true };

/** An answer as an operation makes it. */
export type Unworded<View> = View extends string
  ? 'wasPhrase' extends keyof View
    ? Phrase
    : View
  : View extends Date
    ? View
    : { [Key in keyof View]: Unworded<View[Key]> };

export type InWords<Answer> = Answer extends Phrase
  ? string
  : Answer extends Date | string
    ? Answer
    : { [Key in keyof Answer]: InWords<Answer[Key]> };

/** Words every phrase in an answer, however deep. */
export function inWords<Answer>(reader: Reader | undefined, answer: Answer): InWords<Answer> {
  const walk = (part: unknown): unknown => {
    if (typeof part !== 'object' || part === null) return part;
    if (part instanceof Phrase) return word(reader, part);
    if (Array.isArray(part)) return part.map(walk);
    if (Object.prototype.toString.call(part) !== '[object Object]') return part;
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, walk(value)]));
  };
  return walk(answer) as InWords<Answer>;
}
