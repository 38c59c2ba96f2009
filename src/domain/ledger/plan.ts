import { ledgerText } from '../../messages/ledger.js';
import { availableOf, outstandingOf, type DebtBalance } from '../compensation/debt.js';
import { minMinor, sumMinor } from '../money.js';
import { faultyField, Refusal } from '../refusal.js';
import { addDays, dayAt, latestOf, type Day } from './days.js';

export const MAX_INSTALMENTS = 60;
const MAX_YEARS = 30;

export const PLAN_STATUSES = ['Kept', 'Behind', 'Completed', 'Ended'] as const;
export type PlanStatus = (typeof PLAN_STATUSES)[number];

export const INSTALMENT_STATUSES = ['Upcoming', 'Due', 'Missed', 'Paid', 'PaidLate', 'WrittenOff', 'Ended'] as const;
export type InstalmentStatus = (typeof INSTALMENT_STATUSES)[number];

export interface Instalment {
  dueOn: Day;
  amountMinor: bigint;
}

/** A plan holds no money of its own: whatever lowers its debt counts towards its instalments, the earliest first. */
export interface Plan {
  instalments: readonly Instalment[];
  /** What had been repaid or written off when it was agreed, as far as that stands. */
  settledBeforeMinor: bigint;
  endedAt: Date | null;
}

export function settledOf({ repaidMinor, writtenOffMinor }: DebtBalance): bigint {
  return repaidMinor + writtenOffMinor;
}

export function requireAgreeable(debt: DebtBalance & { id: string }, instalments: Instalment[], today: Day): void {
  const days = instalments.map(({ dueOn }) => dueOn);
  if (days.some((day) => day < today || day > addDays(today, MAX_YEARS * 366)))
    throw faultyField('instalments', ledgerText.instalmentDays({ today: { day: today }, years: MAX_YEARS }));
  if (new Set(days).size < days.length) throw faultyField('instalments', ledgerText.instalmentsOnOneDay());
  if (instalments.some(({ amountMinor }) => amountMinor === 0n))
    throw faultyField('instalments', ledgerText.instalmentOfZero(), 'REWARDS_AMOUNT_INVALID');
  if (sumMinor(instalments) === outstandingOf(debt)) return;
  const message = ledgerText.planMismatch({ debt: debt.id });
  throw new Refusal('conflict', 'REWARDS_PLAN_MISMATCH', message);
}

/**
 * The last day on which a plan may end if one person agrees it: in 12 months. So that short plans in a row do not make a
 * long one, a later plan gets no more than 12 months from the debt's first, or what the current one has.
 */
export function lastDayForOnePerson(
  earlier: readonly (Pick<Plan, 'instalments' | 'endedAt'> & { agreedAt: Date })[],
  today: Day,
  timeZone: string,
): Day {
  // 29 February of a common year is no day, but as text it sorts where it should.
  const aYearAfter = (day: Day): Day => `${Number(day.slice(0, 4)) + 1}${day.slice(4)}`;
  const [first = today] = earlier.map(({ agreedAt }) => dayAt(agreedAt, timeZone)).sort();
  const current = earlier.find(({ endedAt }) => endedAt === null)?.instalments ?? [];
  const granted = latestOf(aYearAfter(first), ...current.map(({ dueOn }) => dueOn));
  return granted < aYearAfter(today) ? granted : aYearAfter(today);
}

/** What is unpaid of the instalments up to and including this day. */
export function dueBy(plan: Plan, debt: DebtBalance, day: Day): bigint {
  const agreedMinor = sumMinor(plan.instalments.filter(({ dueOn }) => dueOn <= day));
  const unpaidMinor = agreedMinor - (settledOf(debt) - plan.settledBeforeMinor);
  return unpaidMinor < 0n ? 0n : minMinor(unpaidMinor, outstandingOf(debt));
}

/** What is unpaid of the instalments whose days are over. */
export function arrearsOf(plan: Plan | undefined, debt: DebtBalance, today: Day): bigint {
  return plan?.endedAt === null ? dueBy(plan, debt, addDays(today, -1)) : 0n;
}

/**
 * `repayments` are those since the plan was agreed. Each counts from the day on its paper, so money that came in time is
 * not late for having been booked later.
 */
export function standingOfInstalment(
  { dueOn, amountMinor }: Instalment,
  plan: Plan,
  debt: DebtBalance,
  { repayments, today }: { repayments: readonly { paidOn: Day; amountMinor: bigint }[]; today: Day },
): { status: InstalmentStatus; unpaidMinor: bigint } {
  if (plan.endedAt !== null) return { status: 'Ended', unpaidMinor: 0n };
  const unpaidMinor = minMinor(amountMinor, dueBy(plan, debt, dueOn));
  if (unpaidMinor > 0n) return { status: dueOn < today ? 'Missed' : dueOn > today ? 'Upcoming' : 'Due', unpaidMinor };
  if (sumMinor(repayments) < sumMinor(plan.instalments.filter((one) => one.dueOn <= dueOn)))
    return { status: 'WrittenOff', unpaidMinor };
  const onItsDay = {
    ...debt,
    repaidMinor: debt.repaidMinor - sumMinor(repayments.filter(({ paidOn }) => paidOn > dueOn)),
  };
  return { status: dueBy(plan, onItsDay, dueOn) > 0n ? 'PaidLate' : 'Paid', unpaidMinor };
}

/** The day of the current plan's first instalment that is not met, which may have passed. */
export function nextDueOn(plan: Plan | undefined, debt: DebtBalance): Day | null {
  return plan?.instalments.find(({ dueOn }) => dueBy(plan, debt, dueOn) > 0n)?.dueOn ?? null;
}

export function statusOfPlan(plan: Plan, debt: DebtBalance, today: Day): PlanStatus {
  if (plan.endedAt !== null) return 'Ended';
  if (plan.instalments.every(({ dueOn }) => dueBy(plan, debt, dueOn) === 0n)) return 'Completed';
  return arrearsOf(plan, debt, today) > 0n ? 'Behind' : 'Kept';
}

/** While a plan is kept, netting takes only what is due, and nothing else has reserved. */
export function nettableUnder(plan: Plan | undefined, debt: DebtBalance, today: Day): bigint {
  if (!plan || statusOfPlan(plan, debt, today) !== 'Kept') return availableOf(debt);
  const dueMinor = dueBy(plan, debt, today) - debt.reservedMinor;
  return dueMinor < 0n ? 0n : dueMinor;
}
