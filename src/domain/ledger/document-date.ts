import { invalidField } from '../refusal.js';
import type { Day } from './days.js';

/** The ledger records what has happened. `field` is what the request calls the day. */
export function requireNotInFuture(day: Day | null | undefined, today: Day, field = 'documentDate'): void {
  if (day && day > today) throw invalidField(`${field} is in the future, as it is ${today} in the books`);
}
