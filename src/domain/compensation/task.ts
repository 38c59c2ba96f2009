import { joined } from '../../language/phrase.js';
import { named } from '../../messages/names.js';
import { taskText } from '../../messages/tasks.js';
import { isPastMoneyGate, type AccrualStatus } from '../accrual/accrual.js';
import type { BlockedOutcome } from '../cancellation/outcomes.js';
import { Refusal } from '../refusal.js';
import type { AccrualBalance } from './accrual-balance.js';

// The ways out of a task.

export const TASK_STATUSES = ['Open', 'Resolved'] as const;

export const TASK_RESOLUTIONS = ['AccrualCancelled', 'Settled', 'Corrected', 'Waived'] as const;
export type TaskResolution = (typeof TASK_RESOLUTIONS)[number];

/** Each bucket starts at this age, in days, and ends where the next starts. */
export const AGE_BUCKETS = { 'under-1d': 0, '1-3d': 1, '3-7d': 3, '7-30d': 7, 'over-30d': 30 } as const;
export type AgeBucket = keyof typeof AGE_BUCKETS;

/** `taskReason` is null for a deal that is not cancelled. */
export function requireCorrectable(
  taskReason: BlockedOutcome | null,
  accrual: { id: string; status: AccrualStatus },
  { correctableMinor }: AccrualBalance,
  amountMinor: bigint,
): void {
  if (taskReason === 'tenant-mismatch') {
    const message = taskText.notCancelledByDeveloper({ accrual: accrual.id });
    throw new Refusal('conflict', 'REWARDS_TENANT_MISMATCH', message);
  }
  if (!isPastMoneyGate(accrual.status)) {
    const advice = taskReason ? taskText.releaseAndRetry() : taskText.amendOrVoid();
    const message = taskText.noMoneyMoved({ accrual: accrual.id, status: named(accrual.status) });
    throw new Refusal(
      'conflict',
      'REWARDS_NO_MONEY_MOVED',
      accrual.status === 'Cancelled' ? message : joined([message, advice], ''),
    );
  }
  if (amountMinor > 0n && amountMinor <= correctableMinor) return;
  const cause =
    correctableMinor === 0n
      ? taskText.nothingToCorrect({ accrual: accrual.id })
      : taskText.exceedsCorrectable({ accrual: accrual.id });
  throw new Refusal('conflict', 'REWARDS_EXCEEDS_ACCRUAL', cause);
}

/** A waiver covers all that is uncorrected, so that must be known: no correction may still be undecided. */
export function requireWaivable(accrual: { id: string; status: AccrualStatus }, balance: AccrualBalance): void {
  if (accrual.status === 'Cancelled') {
    const message = taskText.cancelledIsFinal({ accrual: accrual.id });
    throw new Refusal('conflict', 'REWARDS_NO_MONEY_MOVED', message);
  }
  const [undecided] = balance.undecided;
  if (undecided) throw new Refusal('conflict', 'REWARDS_UNDECIDED', taskText.decideFirst({ proposal: undecided.id }));
  if (balance.isWaived || (balance.correctableMinor === 0n && balance.correctedMinor > 0n))
    throw new Refusal('conflict', 'REWARDS_EXCEEDS_ACCRUAL', taskText.nothingToWaive({ accrual: accrual.id }));
}

/** A resolved task opens again when its waiver lapses, or when its settlement answered a stranger and not the developer. */
export function reopens(
  task: { reason: BlockedOutcome; resolution: TaskResolution | null },
  reason: BlockedOutcome,
  waiver: { stands: boolean; lapsedNow: boolean },
): boolean {
  if (reason === 'tenant-mismatch') return false;
  if (task.resolution === 'Waived') return !waiver.stands;
  return waiver.lapsedNow || (task.resolution === 'Settled' && task.reason === 'tenant-mismatch');
}

/** A task is done when all of its accrual is corrected or waived, and what was owed has really come back. */
export function resolutionBy(balance: AccrualBalance): TaskResolution | null {
  if (balance.correctableMinor > 0n || balance.undecided.length > 0 || balance.outstandingMinor > 0n) return null;
  if (balance.unconfirmedPaymentId ?? balance.conflictId) return null;
  if (balance.isWaived) return 'Waived';
  return balance.correctedMinor > 0n ? 'Corrected' : null;
}
