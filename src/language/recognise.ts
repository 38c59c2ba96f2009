import { compiled } from './message.js';
import { asIs, DECLARED, Phrase, type Value, type Wording } from './phrase.js';

// What the service has stored in the API's English is read back as the phrase that wrote it, so that rows of any age
// are shown in any language.

interface Form {
  wording: Wording;
  names: string[];
  pieces: string[];
  /** The code of its first character, unless it begins with a value. */
  initial: number | undefined;
  pattern: RegExp;
}

/** The first is a literal's, and the second a plain value's, in the parser's tree. */
const [LITERAL, ARGUMENT] = [0, 1];
const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Longer text is someone's own, and matching it could take long. */
const MAX_CHARACTERS = 2000;
/** A form with fewer of its own, such as `the {role} {party} {state}`, fits almost any text. */
const DISTINCTIVE_CHARACTERS = 9;

function formOf(wording: Wording): Form | [] {
  const tree = compiled('en', { ...wording, en: wording.api ?? wording.en }).getAst();
  const parts = tree as { type: number; value: string }[];
  const textsOf = (type: number): string[] => parts.filter((part) => part.type === type).map(({ value }) => value);
  const [pieces, names] = [textsOf(LITERAL), textsOf(ARGUMENT)];
  if (pieces.length + names.length < parts.length || !/\p{L}{2}/u.test(pieces.join(''))) return [];
  const source = parts.map(({ type, value }) => (type === LITERAL ? value.replace(/[^\w\s]/g, '\\$&') : '(.*?)'));
  const initial = parts[0]?.type === LITERAL ? parts[0].value.charCodeAt(0) : undefined;
  return { wording, names, pieces, initial, pattern: new RegExp(`^${source.join('')}$`) };
}

const formsOfPools = new WeakMap<readonly Wording[], { size: number; forms: Form[] }>();

/** Those that say most by themselves come first. */
function formsOf(pool: readonly Wording[]): Form[] {
  const known = formsOfPools.get(pool);
  if (known?.size === pool.length) return known.forms;
  const forms = pool.flatMap(formOf).sort((one, other) => other.pieces.join('').length - one.pieces.join('').length);
  formsOfPools.set(pool, { size: pool.length, forms });
  return forms;
}

function valueIn(name: string, text: string, pool: readonly Wording[]): Value {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return { day: text };
  if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text) && !Number.isNaN(Date.parse(text))) return new Date(text);
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  if (text.includes(' ')) return recognise(text, pool) ?? text;
  return /status|resolution|consumer|given|stored|account|kind/i.test(name)
    ? (recognise(text, DECLARED) ?? text)
    : text;
}

/** How much of a value is still English, or someone's own words. */
function unexplainedIn(value: Value): number {
  if (value instanceof Phrase)
    return Object.values(value.values).reduce((sum: number, own) => sum + unexplainedIn(own), 0);
  return typeof value === 'string' && !GUID.test(value) ? value.length : 0;
}

/** The phrase of `pool` whose English this is. Of several, the one that explains most of it. */
export function recognise(text: string, pool: readonly Wording[] = DECLARED): Phrase | undefined {
  if (text.length > MAX_CHARACTERS) return undefined;
  const first = text.charCodeAt(0);
  const likely = formsOf(pool).filter(
    ({ initial = first, pieces }) => initial === first && pieces.every((piece) => text.includes(piece)),
  );
  if (likely.length === 0) return undefined;
  const fitting = likely.flatMap(({ wording, names, pieces, pattern }) => {
    const match = pattern.exec(text);
    if (!match) return [];
    const values = names.map((name, index) => [name, valueIn(name, match[index + 1] ?? '', pool)] as const);
    const isDistinctive = pieces.join('').length >= DISTINCTIVE_CHARACTERS;
    const hasLooseWords = values.some(([, value]) => typeof value === 'string' && value.includes(' '));
    return hasLooseWords && !isDistinctive ? [] : new Phrase(wording, Object.fromEntries(values));
  });
  return fitting.sort((one, other) => unexplainedIn(one) - unexplainedIn(other))[0];
}

export function recognised(text: string): Phrase {
  return recognise(text) ?? asIs(text);
}

/** A person may have typed it. "payment 15" is then theirs, and only "payment" with an ID is the service's. */
export function recogniseNote(text: string, notes: readonly Wording[]): Phrase | undefined {
  const phrase = recognise(text, notes);
  if (!phrase) return undefined;
  const isSentence = /^[A-Z]/.test(phrase.wording.en);
  const isOurs = Object.values(phrase.values).every(
    (value) => isSentence || typeof value === 'object' || GUID.test(String(value)),
  );
  return isOurs ? phrase : undefined;
}
