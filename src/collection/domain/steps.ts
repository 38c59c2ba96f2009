// Where the collection of one debt stands: what holds it, what may be demanded, and which step comes next.
import { availableOf, type DebtBalance } from '../../domain/compensation/debt.js';
import { addDays, latestOf, type Day } from '../../domain/ledger/days.js';
import type { CollectionStep } from '../../domain/ledger/due-day.js';
import { dueBy, nextDueOn, statusOfPlan, type Plan } from '../../domain/ledger/plan.js';

/** In days. */
export interface Periods {
  /** From the day on which a notice is sent to the due day. */
  toPay: number;
  remindBefore: number;
  remindAfter: number;
  claimAfter: number;
  /** From the day on which a claim is sent to the first day of a suit. */
  toAnswerClaim: number;
}

export interface SentStep {
  step: CollectionStep;
  /** The due day that it was about. Null for a notice. */
  dueOn: Day | null;
  sentOn: Day;
}

/** An outstanding debt. */
export interface CollectedDebt extends DebtBalance {
  id: string;
  currency: string;
  isCollected: boolean;
  isDisputed: boolean;
  isMetByWaitingLine: boolean;
  lastDayToSue: Day;
  /** The last day on which it grew. */
  grewOn: Day;
  /** What was owed at its last notice, and the due day that this set. */
  noticedMinor: bigint;
  dueOn: Day | null;
  plan: Plan | undefined;
  sent: readonly SentStep[];
}

/** Why a debt is in no letter. The first that applies counts. */
export const HOLDS = ['NotStarted', 'Disputed', 'PastLastDay', 'KeptPlan', 'WaitingLine', 'Reserved'] as const;
export type Hold = (typeof HOLDS)[number];

export function holdOf(debt: CollectedDebt, today: Day): Hold | null {
  const holds: Record<Hold, boolean> = {
    NotStarted: !debt.isCollected,
    Disputed: debt.isDisputed,
    PastLastDay: debt.lastDayToSue < today,
    KeptPlan: debt.plan !== undefined && statusOfPlan(debt.plan, debt, today) === 'Kept',
    WaitingLine: debt.isMetByWaitingLine,
    Reserved: demandOf(debt, today) <= 0n,
  };
  return HOLDS.find((hold) => holds[hold]) ?? null;
}

/**
 * Of a debt on a plan only the late instalments, and never what an order or a deposit has reserved. The ledger applies
 * credit to such a debt at once, so there is none left to subtract.
 */
export function demandOf(debt: CollectedDebt, today: Day): bigint {
  if (!debt.plan || nextDueOn(debt.plan, debt) === null) return availableOf(debt);
  return dueBy(debt.plan, debt, addDays(today, -1)) - debt.reservedMinor;
}

/** The day from which its steps are counted. Null while it needs a notice, as it does again when it has grown. */
export function askedBy(debt: CollectedDebt): Day | null {
  return nextDueOn(debt.plan, debt) ?? (debt.owedMinor > debt.noticedMinor ? null : debt.dueOn);
}

/** When this step was last sent, for the debt's present due day. */
export function sentOnOf(debt: CollectedDebt, step: CollectionStep): Day | undefined {
  const dueOn = step === 'Notice' ? null : askedBy(debt);
  return debt.sent.findLast((sent) => sent.step === step && sent.dueOn === dueOn)?.sentOn;
}

/**
 * Null once the claim is sent. A step waits until the one before it is sent, so letters never pile up, and a reminder
 * that went late puts the claim off by as many days. Only the reminder before the due day can lapse.
 */
export function nextStepOf(
  debt: CollectedDebt,
  today: Day,
  periods: Periods,
): { step: CollectionStep; on: Day } | null {
  const dueOn = askedBy(debt);
  if (dueOn === null) return { step: 'Notice', on: debt.grewOn };

  const remindOn = addDays(dueOn, -periods.remindBefore);
  const toldOn = sentOnOf(debt, 'Reminder') ?? sentOnOf(debt, 'Notice');
  if (today <= dueOn && (toldOn === undefined || toldOn < remindOn)) return { step: 'Reminder', on: remindOn };

  const remindedOn = sentOnOf(debt, 'OverdueReminder');
  if (remindedOn === undefined) return { step: 'OverdueReminder', on: addDays(dueOn, periods.remindAfter) };

  if (sentOnOf(debt, 'Claim') !== undefined) return null;
  const afterReminder = addDays(remindedOn, periods.claimAfter - periods.remindAfter);
  return { step: 'Claim', on: latestOf(addDays(dueOn, periods.claimAfter), afterReminder) };
}
