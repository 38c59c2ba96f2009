import type { TaskSummary } from '../../contracts/compensation/views.js';
import { NAMES } from './names.words.js';
import { terms } from './terms.words.js';
import { words } from './values.words.js';

export type Code = keyof typeof NAMES;

export const TASK_REASONS: TaskSummary['reason'][] = [
  'cancel-forbidden-paid',
  'cancel-forbidden-money-received',
  'cancel-forbidden-in-payout',
  'cancel-forbidden-in-receipt',
  'referral-cancel-forbidden-paid',
  'referral-cancel-forbidden-in-payout',
  'tenant-mismatch',
];

/** A status, a kind or an outcome, as a person would say it. The compiler refuses one that has no name. */
export function plain(code: Code): string {
  return NAMES[code];
}

/** For the options of a choice. */
export function namesOf<Some extends Code>(codes: readonly Some[]): Record<Some, string> {
  return Object.fromEntries(codes.map((code) => [code, plain(code)])) as Record<Some, string>;
}

/** For a code that the API does not list, such as one that an earlier version stored. One without a name is spelt out. */
export function named(code: string, ...ownNames: Record<string, string>[]): string {
  const lists: Record<string, string>[] = [...ownNames, NAMES];
  return lists.find((names) => Object.hasOwn(names, code))?.[code] ?? speltOut(code);
}

export function isBlocked(outcome: string): boolean {
  return TASK_REASONS.some((reason) => reason === outcome);
}

/** What a cancellation did with an accrual. "Commission paid out" alone would read as if it had paid. */
export function plainOutcome(outcome: string): string {
  return isBlocked(outcome) ? words.blocked({ cause: lowered(named(outcome)) }) : named(outcome);
}

export function plainActor(id: string): string {
  return id.startsWith('system:') ? terms.theService : id;
}

function speltOut(code: string): string {
  const text = code.replace(/^REWARDS_/, '').replace(/([a-z])([A-Z])/g, '$1 $2');
  return capitalised(text.replace(/[-_.]/g, ' ').toLowerCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a name inside a sentence. Initials stay as they are. */
export function lowered(name: string): string {
  return name.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}

/** Enough of a GUID to tell it from its neighbours. Some are sequential at the start, and some at the end. */
export function shortId(id: string): string {
  return `${id.slice(0, 4)}…${id.slice(-6)}`;
}

export const GUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export function withShortIds(text: string): string {
  return text.replace(GUIDS, shortId);
}
