import type { Change } from '../../domain/audit.js';
import { outstandingOf } from '../../domain/compensation/debt.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { CollectionStep } from '../../domain/ledger/due-day.js';
import { noticeAboutDebt } from '../../operations/ledger/debt-events.js';
import { queueEvents } from '../../operations/ledger/events.js';
import type { Work } from '../../operations/work.js';
import type { DebtWithPlan } from '../../store/compensation/debts.js';
import { updateDebtDays } from '../store/debts.js';

// What follows from a demand, whether the service sent it or a person did. The caller holds the debtor's lock.

interface DueDays {
  dueOn: Day | null;
  firstDueOn: Day | null;
  noticedMinor: bigint;
}

export function aboutDays({ id, accrualId, dealId, recipientId }: DebtWithPlan): Omit<Change, 'action'> {
  return { entityType: 'debt', entityId: id, parentId: accrualId, dealId, companyId: recipientId };
}

export async function setDueDay(work: Work, debt: DebtWithPlan, days: DueDays, reason?: string): Promise<void> {
  const { dueOn, firstDueOn, noticedMinor } = days;
  const dateOf = (day: Day | null): Date | null => (day === null ? null : new Date(day));
  await updateDebtDays(work.tx, debt.id, { noticedMinor, dueOn: dateOf(dueOn), firstDueOn: dateOf(firstDueOn) });
  const before = debt.dueOn && dayOf(debt.dueOn);
  work.record({ ...aboutDays(debt), action: 'due-day-set', field: 'dueOn', before, after: dueOn, reason });
}

/** `occasion` tells it from another demand of the same sum. */
export async function announceDemand(
  work: Work,
  debt: DebtWithPlan,
  { step, amountMinor = outstandingOf(debt) }: { step: CollectionStep; amountMinor?: bigint },
  occasion: string | Date,
): Promise<void> {
  const about = await noticeAboutDebt(work, debt, amountMinor);
  await queueEvents(work, [{ EventType: 'pin.rewards.debt-demanded', ...about, Step: step }], occasion);
}
