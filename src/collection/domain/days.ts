import type { Day } from '../../domain/ledger/days.js';
import { faultyField } from '../../domain/refusal.js';
import { collectionText } from '../messages/collection.js';

/** Both ends are allowed. */
export function requireWithin(field: string, day: Day, from: Day, to: Day): void {
  if (day < from || day > to)
    throw faultyField(field, collectionText.outOfDays({ from: { day: from }, to: { day: to } }));
}

interface NoticedDebt {
  /** It may have been demanded long before it was loaded. */
  isOpening: boolean;
  raisedOn: Day;
  firstDueOn: Day | null;
  lastDayToSue: Day;
}

/**
 * The time to sue runs from the first due day, and from the debt's own day until it has one. So that no letter of ours
 * makes it look longer than it is, a notice moves it once, and not for an opening debt or one whose time is over.
 */
export function firstDueDayAfterNotice(debt: NoticedDebt, notice: { sentOn: Day; dueOn: Day }): Day {
  return debt.firstDueOn ?? (debt.isOpening || notice.sentOn > debt.lastDayToSue ? debt.raisedOn : notice.dueOn);
}

/** A person vouches for the day. But a demand that came when the time to sue was over did not bring that time back. */
export function firstDueDayByHand(debt: { raisedOn: Day; limitationYears: number }, dueOn: Day): Day {
  // 29 February of a common year is no day, but as text it sorts where it should.
  const lastDay = `${Number(debt.raisedOn.slice(0, 4)) + debt.limitationYears}${debt.raisedOn.slice(4)}`;
  return dueOn > lastDay ? debt.raisedOn : dueOn;
}
