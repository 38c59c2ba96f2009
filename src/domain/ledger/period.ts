import { joined } from '../../language/phrase.js';
import { ledgerText } from '../../messages/ledger.js';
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
    open.bankLines > 0 && ledgerText.linesWait({ count: open.bankLines }),
    open.unconfirmed > 0 && ledgerText.unconfirmed({ count: open.unconfirmed }),
    misdated.length > 0 && ledgerText.misdated({ transfers: misdated.slice(0, MAX_NAMED).join(', ') }),
  ].filter((cause) => cause !== false);
  if (left.length > 0)
    throw new Refusal(
      'conflict',
      'REWARDS_PERIOD_UNRECONCILED',
      ledgerText.cannotClose({ month: { month }, causes: joined(left) }),
    );
}

/** Closing a month closes the earlier ones too, from the first that is open and has an entry. */
export function monthsToClose(
  month: Month,
  books: { today: Day; closedThrough: Day | null; firstEntryOn: Day | null },
): Month[] {
  const { today, closedThrough, firstEntryOn } = books;
  if (lastDayOf(month) >= today)
    throw new Refusal(
      'conflict',
      'REWARDS_PERIOD_NOT_OVER',
      ledgerText.notOver({ month: { month }, today: { day: today } }),
    );
  if (closedThrough !== null && lastDayOf(month) <= closedThrough)
    throw new Refusal('conflict', 'REWARDS_PERIOD_CLOSED', ledgerText.closed({ month: { month } }));

  const months: Month[] = [];
  const firstDay = closedThrough === null ? (firstEntryOn ?? today) : addDays(closedThrough, 1);
  for (let next = monthOf(firstDay); next < month; next = monthOf(addDays(lastDayOf(next), 1))) months.push(next);
  return [...months, month];
}
