// The audit log is never changed, and what the service itself writes as a line's old or new value is in English.
import { money } from './amounts.js';
import { withShortIds } from './names.js';
import { words } from './stored-text.words.js';
import { dayInWords } from './times.js';

const PARTS = { ID: '([\\da-f-]{36})', DAY: '(\\d{4}-\\d\\d-\\d\\d)', SUM: '(-?[\\d.]+) ([A-Z]{3})', N: '(\\d+)' };

type Phrase = [pattern: string, worded: (...parts: string[]) => string];

const sumsOf = (message: typeof words.debts) => (count: string, amount: string, currency: string) =>
  message({ count: Number(count), sum: money(amount, currency) });

const PHRASES: Phrase[] = [
  ['{SUM}', money],
  ['version {N}', () => ''],
  ['conflict {ID}', (id) => words.conflict({ id })],
  ['dead letter {N}', (id) => words.deadLetter({ id })],
  ['of party {ID}', (id) => words.ofParty({ id })],
  ['to deal {ID}', (id) => words.toDeal({ id })],
  ['dated {DAY}', (day) => words.dated({ day: dayInWords(day) })],
  ['until {DAY}', (day) => words.until({ day: dayInWords(day) })],
  ['{N} accruals?', (count) => words.accruals({ count: Number(count) })],
  ['{N} debts? of {SUM}', sumsOf(words.debts)],
  ['{N} credits? of {SUM}', sumsOf(words.credits)],
  ['{N} amounts? due back of {SUM}', sumsOf(words.dueBack)],
  ['bank lines: {N}', (count) => words.bankLines({ count })],
  [
    '{N} incoming and {N} outgoing of {N} documents added',
    (incoming, outgoing, all) => words.linesAdded({ incoming, outgoing, all }),
  ],
  ['approval lapsed', () => words.approvalLapsed],
];

const PATTERNS = PHRASES.map(([pattern, worded]) => {
  const source = pattern.replace(/\{([A-Z]+)\}/g, (_all, part: keyof typeof PARTS) => PARTS[part]);
  return { pattern: new RegExp(`^${source}$`), worded };
});

function wordedPhrase(text: string): string | undefined {
  const found = PATTERNS.find(({ pattern }) => pattern.test(text));
  return found?.worded(...(found.pattern.exec(text) ?? []).slice(1));
}

/** A phrase of the service's, or a list of them, in the current language. Any other text was typed, and is kept. */
export function describeStored(text: string): string {
  const phrases = text.split(', ').map(wordedPhrase);
  return withShortIds(wordedPhrase(text) ?? (phrases.includes(undefined) ? text : phrases.filter(Boolean).join(', ')));
}
