import type { ReceiptStatus } from '../accrual/accrual.js';
import type { BlockedOutcome } from '../cancellation/outcomes.js';
import type { AccrualBalance } from './accrual-balance.js';
import { KIND_NAMES, type Proposal } from './adjustment.js';
import type { ApprovalOutcome } from './approval.js';

type Waiting = Proposal & { approvalOutcome?: ApprovalOutcome | undefined };

const CORRECT = 'Propose a correction to take the money back, or a waiver to let it stand.';

const FIRST_STEPS: Record<BlockedOutcome, string> = {
  'cancel-forbidden-in-payout': 'Release the lines from their payout order, then retry.',
  'cancel-forbidden-in-receipt': 'Take the commission out of the draft receipt, then retry.',
  'referral-cancel-forbidden-in-payout': 'Release the referral from its payout order, then retry.',
  'cancel-forbidden-money-received': CORRECT,
  'cancel-forbidden-paid': CORRECT,
  'referral-cancel-forbidden-paid': CORRECT,
  'tenant-mismatch':
    "Ask the CRM team who owns the deal. Its developer's cancellation goes through; if the deal stands, propose a waiver.",
};

/** For an open task. It is shown in Temporal too, so it names no amount. */
export function nextStep(
  { reason, ready }: { reason: BlockedOutcome; ready: boolean },
  balance: AccrualBalance,
  { receipt, sentOrderId }: { receipt: ReceiptStatus | undefined; sentOrderId: string | null },
  settlement?: Waiting,
): string {
  const undecided = settlement ?? balance.undecided[0] ?? balance.undecidedWriteOffs[0];
  if (undecided) return towardsDecision(undecided);
  if (balance.conflictId)
    return `The platform's record contradicts the accrual. Decide conflict ${balance.conflictId} first.`;
  if (sentOrderId !== null)
    return `Payout order ${sentOrderId} is at the bank. Wait until it is paid, or the bank returns the item.`;
  if (ready) return 'The accrual is free now. Retry to cancel it.';
  // Only an import can leave a commission so, and a registered receipt releases nothing.
  if (reason === 'cancel-forbidden-in-receipt' && receipt === 'Registered')
    return 'Its receipt is registered. Import the commission as MoneyReceived, then correct or waive it.';
  if (balance.correctedMinor === 0n) return FIRST_STEPS[reason];
  if (balance.correctableMinor > 0n) return 'Correct the rest of the accrual, or propose a waiver for it.';
  if (balance.outstandingMinor === 0n && balance.unconfirmedPaymentId)
    return 'A payment that was entered by hand has met its debt. Import the bank statement, or have an approver confirm it.';
  if (balance.outstandingMinor === 0n)
    return 'Its correction was not confirmed. Find out why, then reverse it or settle the task.';
  return 'Record the repayments as they come, or propose a write-off.';
}

const FAULTS_OF_EVENTS: Partial<Record<ApprovalOutcome, string>> = {
  'refused-changed-in-redrive': 'was changed in a redrive',
  'refused-other-deal': 'names another deal',
  'refused-other-amount': 'names another amount',
  'refused-without-two-people': 'names no approver',
  'refused-own-approval': "names the correction's proposer as its approver",
};

/** Why an undecided proposal waits, and the way on. */
export function towardsDecision({ kind, status, proposedBy, approvalOutcome }: Waiting): string {
  const name = KIND_NAMES[kind];
  const fault = approvalOutcome && FAULTS_OF_EVENTS[approvalOutcome];
  if (fault)
    return `The approval service's last event ${fault}, so it does not count. Have it send another, or withdraw the ${name} and propose it anew.`;
  if (proposedBy === null) {
    const waits = approvalOutcome === 'kept-until-adopted' ? 'Its approval has come, and waits for a proposer. ' : '';
    return `${waits}Sign in and adopt the ${name} that came by signal, or ${kind === 'Confirmation' ? 'reject' : 'withdraw'} it.`;
  }
  if (status === 'InApproval') return 'Wait for the approval service to decide the correction.';
  return `Have someone other than its proposer approve or reject the ${name}.`;
}
