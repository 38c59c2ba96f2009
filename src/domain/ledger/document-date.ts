import { fieldText } from '../../messages/fields.js';
import { faultyField } from '../refusal.js';
import type { Day } from './days.js';

/** The ledger records what has happened. `field` is what the request calls the day. */
export function requireNotInFuture(day: Day | null | undefined, today: Day, field = 'documentDate'): void {
  if (day && day > today) throw faultyField(field, fieldText.inFuture({ today: { day: today } }));
}
