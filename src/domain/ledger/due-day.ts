import { outstandingOf, type DebtBalance } from '../compensation/debt.js';
import { dayOf, type Day } from './days.js';
import { nextDueOn, type Plan } from './plan.js';

/** What a debtor is sent about a debt, in this order. */
export const COLLECTION_STEPS = ['Notice', 'Reminder', 'OverdueReminder', 'Claim'] as const;
export type CollectionStep = (typeof COLLECTION_STEPS)[number];

/** The day of the first instalment that is not met or, without one, the day that its notice set. A closed debt has none. */
export function dueDayOf(debt: DebtBalance & { dueOn: Date | null }, plan: Plan | undefined): Day | null {
  if (outstandingOf(debt) === 0n) return null;
  return nextDueOn(plan, debt) ?? (debt.dueOn && dayOf(debt.dueOn));
}
