import { Refusal } from '../refusal.js';
import { addDays, lastDayOf, monthOf, type Day, type Month } from './days.js';

const MAX_NAMED = 10;

/** A month whose money is still in doubt cannot be fixed for good. */
export function requireReconciled(
  month: Month,
  open: Record<'bankLines' | 'unconfirmed', number>,
  misdated: readonly string[],
): void {
  const left = [
    open.bankLines > 0 && `Bank lines that wait: ${open.bankLines}. Match or dismiss them.`,
    open.unconfirmed > 0 && `Unconfirmed payments and refunds: ${open.unconfirmed}. Link, confirm or reverse them.`,
    misdated.length > 0 &&
      `Payments and refunds that were entered under another month than the bank's: ${misdated.slice(0, MAX_NAMED).join(', ')}. Reverse each, and book its line.`,
  ].filter(Boolean);
  if (left.length > 0)
    throw new Refusal('conflict', 'REWARDS_PERIOD_UNRECONCILED', `${month} cannot be closed yet. ${left.join(' ')}`);
}

/** Closing a month closes the earlier ones too, from the first that is open and has an entry. */
export function monthsToClose(
  month: Month,
  books: { today: Day; closedThrough: Day | null; firstEntryOn: Day | null },
): Month[] {
  const { today, closedThrough, firstEntryOn } = books;
  if (lastDayOf(month) >= today)
    throw new Refusal('conflict', 'REWARDS_PERIOD_NOT_OVER', `${month} is not over: it is ${today} in the books.`);
  if (closedThrough !== null && lastDayOf(month) <= closedThrough)
    throw new Refusal('conflict', 'REWARDS_PERIOD_CLOSED', `${month} is closed already, and is never reopened.`);

  const months: Month[] = [];
  const firstDay = closedThrough === null ? (firstEntryOn ?? today) : addDays(closedThrough, 1);
  for (let next = monthOf(firstDay); next < month; next = monthOf(addDays(lastDayOf(next), 1))) months.push(next);
  return [...months, month];
}
