import { Refusal } from '../../domain/refusal.js';
import { named } from '../../messages/names.js';
import { depositText } from '../messages/deposits.js';

const FINAL_STATUSES = ['COMPLETED', 'FAILED', 'REJECTED', 'CANCELED'] as const;
export const DEPOSIT_STATUSES = ['PENDING', ...FINAL_STATUSES] as const;

export type FinalStatus = (typeof FINAL_STATUSES)[number];
/** Of a deposit, and of each attempt at a provider. */
export type DepositStatus = (typeof DEPOSIT_STATUSES)[number];

/** Merchants read these, so none names a provider, a SUB MID or a rule. */
export const DEPOSIT_ERRORS = {
  VELOCITY_LIMIT_EXCEEDED: depositText.limitExceeded(),
  CUSTOMER_ATTRIBUTE_MISSING: depositText.customerIncomplete(),
  NO_ROUTE_AVAILABLE: depositText.noRoute(),
  PAYMENT_FAILED: depositText.failed(),
  PAYMENT_REJECTED: depositText.declined(),
  PAYMENT_CANCELED: depositText.canceled(),
};
export type DepositError = keyof typeof DEPOSIT_ERRORS;

export interface Ending {
  status: FinalStatus;
  errorCode: DepositError | null;
}

export function endingAtProvider(status: FinalStatus): Ending {
  return { status, errorCode: status === 'COMPLETED' ? null : `PAYMENT_${status}` };
}

/** Only a disagreement on whether the money arrived matters: every other ending moves none. */
export function contradicts(ended: DepositStatus, reported: FinalStatus): boolean {
  return (ended === 'COMPLETED') !== (reported === 'COMPLETED');
}

/** Far longer than a call to a provider may take, and shorter than the slowest poll, which can send again. */
const QUIET_MINUTES = 5;

/** A request that is still on its way could take the money after a person has said that none moved. */
export function requireEndableByHand(
  { status, startedAt, lastSentAt }: { status: DepositStatus; startedAt: Date; lastSentAt: Date | null },
  now: Date,
): void {
  if (status !== 'PENDING')
    throw new Refusal('conflict', 'REWARDS_ATTEMPT_ENDED', depositText.attemptEnded({ status: named(status) }));
  const quietAt = new Date((lastSentAt ?? startedAt).getTime() + QUIET_MINUTES * 60_000);
  if (now >= quietAt) return;
  const cause = depositText.justSent({ at: quietAt });
  throw new Refusal('conflict', 'REWARDS_ATTEMPT_JUST_SENT', cause);
}
