import type { Branch } from '../accrual/accrual.js';
import { REJECTION_CODES } from './rejections.js';

export const EFFECTS = ['cancelled', 'skipped', 'blocked'] as const;
type Effect = (typeof EFFECTS)[number];
type Meanings = Record<string, { effect: Effect }>;

const MISMATCH = {
  effect: 'blocked',
} as const;

const WAIVED = { effect: 'skipped' } as const;

const COMMISSION_OUTCOMES = {
  'accrual-cancelled': { effect: 'cancelled' },
  'skipped-no-accrual': { effect: 'skipped' },
  'skipped-already-cancelled': { effect: 'skipped' },
  'skipped-waived': WAIVED,
  'cancel-forbidden-money-received': { effect: 'blocked' },
  'cancel-forbidden-paid': { effect: 'blocked' },
  'cancel-forbidden-in-payout': { effect: 'blocked' },
  'cancel-forbidden-in-receipt': { effect: 'blocked' },
  'tenant-mismatch': MISMATCH,
} as const satisfies Meanings;

const REFERRAL_OUTCOMES = {
  'referral-accrual-cancelled': { effect: 'cancelled' },
  'skipped-no-referral': { effect: 'skipped' },
  'skipped-referral-already-cancelled': { effect: 'skipped' },
  'skipped-waived': WAIVED,
  'referral-cancel-forbidden-paid': { effect: 'blocked' },
  'referral-cancel-forbidden-in-payout': { effect: 'blocked' },
  'tenant-mismatch': MISMATCH,
} as const satisfies Meanings;

export const OUTCOMES = { ...COMMISSION_OUTCOMES, ...REFERRAL_OUTCOMES };

export type CommissionOutcome = keyof typeof COMMISSION_OUTCOMES;
export type ReferralOutcome = keyof typeof REFERRAL_OUTCOMES;
export type Outcome = keyof typeof OUTCOMES;

/** The outcomes that open a task. */
export type BlockedOutcome = { [O in Outcome]: (typeof OUTCOMES)[O]['effect'] extends 'blocked' ? O : never }[Outcome];

export function isBlocked(outcome: Outcome | null): outcome is BlockedOutcome {
  return outcome !== null && OUTCOMES[outcome].effect === 'blocked';
}

export function isCancelled(outcome: Outcome | null): boolean {
  return outcome !== null && OUTCOMES[outcome].effect === 'cancelled';
}

export const CANCEL_REASON = 'DealCancelled';

/** The code that stands on a blocked branch's warning and task. */
export function forbiddenCode(branch: Branch, outcome: BlockedOutcome): string {
  if (outcome === 'tenant-mismatch') return REJECTION_CODES.tenantMismatch;
  return branch === 'commission' ? 'REWARDS_ACCRUAL_CANCEL_FORBIDDEN' : 'REWARDS_REFERRAL_ACCRUAL_CANCEL_FORBIDDEN';
}
