import type { Phrase } from '../../language/phrase.js';
import { proposalText } from '../../messages/proposals.js';
import { taskText } from '../../messages/tasks.js';
import type { ReceiptStatus } from '../accrual/accrual.js';
import type { BlockedOutcome } from '../cancellation/outcomes.js';
import type { AccrualBalance } from './accrual-balance.js';
import { kindName, type Proposal } from './adjustment.js';
import type { ApprovalOutcome } from './approval.js';

type Waiting = Proposal & { approvalOutcome?: ApprovalOutcome | undefined };

const CORRECT = taskText.correctOrWaive();

const FIRST_STEPS: Record<BlockedOutcome, Phrase> = {
  'cancel-forbidden-in-payout': taskText.releaseLines(),
  'cancel-forbidden-in-receipt': taskText.releaseCommission(),
  'referral-cancel-forbidden-in-payout': taskText.releaseReferral(),
  'cancel-forbidden-money-received': CORRECT,
  'cancel-forbidden-paid': CORRECT,
  'referral-cancel-forbidden-paid': CORRECT,
  'tenant-mismatch': taskText.askCrm(),
};

/** For an open task. It is shown in Temporal too, so it names no amount. */
export function nextStep(
  { reason, ready }: { reason: BlockedOutcome; ready: boolean },
  balance: AccrualBalance,
  { receipt, sentOrderId }: { receipt: ReceiptStatus | undefined; sentOrderId: string | null },
  settlement?: Waiting,
): Phrase {
  const undecided = settlement ?? balance.undecided[0] ?? balance.undecidedWriteOffs[0];
  if (undecided) return towardsDecision(undecided);
  if (balance.conflictId) return taskText.decideConflict({ conflict: balance.conflictId });
  if (sentOrderId !== null) return taskText.waitForBank({ order: sentOrderId });
  if (ready) return taskText.retry();
  // Only an import can leave a commission so, and a registered receipt releases nothing.
  if (reason === 'cancel-forbidden-in-receipt' && receipt === 'Registered') return taskText.importAsReceived();
  if (balance.correctedMinor === 0n) return FIRST_STEPS[reason];
  if (balance.correctableMinor > 0n) return taskText.correctRest();
  if (balance.outstandingMinor === 0n && balance.unconfirmedPaymentId) return taskText.confirmPayment();
  if (balance.outstandingMinor === 0n) return taskText.correctionUnconfirmed();
  return taskText.recordRepayments();
}

const FAULTS_OF_EVENTS: Partial<Record<ApprovalOutcome, Phrase>> = {
  'refused-changed-in-redrive': proposalText.changedInRedrive(),
  'refused-other-deal': proposalText.otherDeal(),
  'refused-other-amount': proposalText.otherAmount(),
  'refused-without-two-people': proposalText.noApprover(),
  'refused-own-approval': proposalText.proposerApproved(),
};

/** Why an undecided proposal waits, and the way on. */
export function towardsDecision({ kind, status, proposedBy, approvalOutcome }: Waiting): Phrase {
  const name = kindName(kind);
  const fault = approvalOutcome && FAULTS_OF_EVENTS[approvalOutcome];
  if (fault) return proposalText.eventRefused({ fault, kind: name });
  if (proposedBy === null) {
    const waits = approvalOutcome === 'kept-until-adopted' ? proposalText.approvalWaits() : '';
    return proposalText.adopt({ waits, kind: name, verb: kind === 'Confirmation' ? 'reject' : 'withdraw' });
  }
  if (status === 'InApproval') return proposalText.waitForApproval();
  return proposalText.needsApprover({ kind: name });
}
