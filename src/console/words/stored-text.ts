// The audit log and the journal are never changed, and what the service itself writes into them is in English.
import { money } from './amounts.js';
import { lowered, named, withShortIds } from './names.js';
import { words } from './stored-text.words.js';
import { dayInWords } from './times.js';

const PARTS = { ID: '([\\da-f-]{36})', DAY: '(\\d{4}-\\d\\d-\\d\\d)', SUM: '(-?[\\d.]+) ([A-Z]{3})', N: '(\\d+)' };

type Phrase = [pattern: string, worded: (...parts: string[]) => string];

const sumsOf = (message: typeof words.debts) => (count: string, amount: string, currency: string) =>
  message({ count: Number(count), sum: money(amount, currency) });

const PHRASES: Phrase[] = [
  ['{SUM}', money],
  ['version {N}', () => ''],
  ['payout order {ID}', (id) => words.order({ id })],
  ['receipt {ID}', (id) => words.receipt({ id })],
  ['bank line {ID}', (id) => words.bankLine({ id })],
  ['plan {ID}', (id) => words.plan({ id })],
  ['reservation {ID}', (id) => words.reservation({ id })],
  ['conflict {ID}', (id) => words.conflict({ id })],
  ['dead letter {N}', (id) => words.deadLetter({ id })],
  ['of party {ID}', (id) => words.ofParty({ id })],
  ['to deal {ID}', (id) => words.toDeal({ id })],
  ['accrual {ID} of deal {ID}', (id, dealId) => words.accrualOfDeal({ id, dealId })],
  ['due on {DAY}', (day) => words.dueOn({ day: dayInWords(day) })],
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
  [
    '(.+)\\. The correction stays (\\w+)',
    (decision, status) => words.correctionStays({ decision: describeStored(decision), status: lowered(named(status)) }),
  ],
  ['By (.+) in the approval service, message (\\S+)', (name, id) => words.approvedInService({ name, id })],
  ['Message (\\S+), as changed by (.+) in a redrive', (id, name) => words.changedInRedrive({ id, name })],
  [
    'By (.+), message (\\S+)\\. No correction has the approval ID (.+)',
    (name, id, approvalId) => words.unmatched({ name, id, approvalId }),
  ],
  ['The debt is disputed', () => words.debtDisputed],
  ['The debtor has paid', () => words.debtorPaid],
  ['Instalments have been agreed', () => words.instalmentsAgreed],
  ['The item has left its order', () => words.itemLeft],
  ['The item has been corrected', () => words.itemCorrected],
  ['Corrections have left nothing to pay', () => words.nothingToPay],
  ['It may be a refund of credit', () => words.mayBeRefund],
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
