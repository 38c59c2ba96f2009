import type { Change } from '../../domain/audit.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { CollectionStep } from '../../domain/ledger/due-day.js';
import { stateOf } from '../../operations/ledger/debt-events.js';
import { eventAbout, queueEvents, type Notice } from '../../operations/ledger/events.js';
import type { Work } from '../../operations/work.js';
import { findDebts, type DebtWithPlan } from '../../store/compensation/debts.js';
import { saveDueDays } from '../store/debts.js';

// What follows from a demand, whether the service sent it or a person did. The caller holds the debtor's lock.

export interface DueDays {
  debt: DebtWithPlan;
  dueOn: Day | null;
  firstDueOn: Day | null;
  noticedMinor: bigint;
}

export function aboutDays({ id, accrualId, dealId, recipientId }: DebtWithPlan): Omit<Change, 'action'> {
  return { entityType: 'debt', entityId: id, parentId: accrualId, dealId, companyId: recipientId };
}

export async function setDueDays(work: Work, all: readonly DueDays[], reason?: string): Promise<void> {
  await saveDueDays(
    work.tx,
    all.map(({ debt, ...days }) => ({ id: debt.id, ...days })),
  );
  for (const { debt, dueOn: after } of all) {
    const before = debt.dueOn && dayOf(debt.dueOn);
    work.record({ ...aboutDays(debt), action: 'due-day-set', field: 'dueOn', before, after, reason });
  }
}

interface Demand {
  debtId: string;
  step: CollectionStep | null;
  amountMinor: bigint;
}

/** One event for each that takes a step. `occasion` tells it from another demand of the same sum. */
export async function announceDemands(work: Work, demands: readonly Demand[], occasion: string | Date): Promise<void> {
  const byDebt = new Map(demands.map((demand) => [demand.debtId, demand]));
  const notices = (await findDebts(work.tx, [...byDebt.keys()])).flatMap((debt): Notice[] => {
    const demand = byDebt.get(debt.id);
    if (!demand?.step) return [];
    const about = eventAbout(
      debt.recipientId,
      { amountMinor: demand.amountMinor, currency: debt.currency },
      debt.dealId,
    );
    return [
      { EventType: 'pin.rewards.debt-demanded', ...about, DebtId: debt.id, Debt: stateOf(debt), Step: demand.step },
    ];
  });
  await queueEvents(work, notices, occasion);
}
