import { proposalText } from '../../messages/proposals.js';
import { taskText } from '../../messages/tasks.js';
import type { Branch } from '../accrual/accrual.js';
import { whyAtTheBank } from '../accrual/guards.js';
import { Refusal, refuseIf } from '../refusal.js';
import { accrualBalance, type AccrualBalance, type Books } from './accrual-balance.js';

/** What nobody will pursue once the task is settled. */
export function givenUpBySettling({ correctableMinor, undecidedMinor }: AccrualBalance): bigint {
  return correctableMinor + undecidedMinor;
}

/** A debt is in the ledger, so only the ledger can end it. */
export function requireSettleable(
  books: Books,
  { branch, amountMinor }: { branch: Branch; amountMinor: bigint },
): void {
  refuseIf(whyAtTheBank(books, branch));
  const balance = accrualBalance(books, branch);
  if (balance.outstandingMinor > 0n) {
    const message = taskText.debtOutstanding({ branch, deal: books.id });
    throw new Refusal('conflict', 'REWARDS_DEBT_OUTSTANDING', message);
  }
  if (balance.unconfirmedPaymentId) {
    const message = taskText.paymentUnconfirmed({ payment: balance.unconfirmedPaymentId, deal: books.id });
    throw new Refusal('conflict', 'REWARDS_PAYMENT_UNCONFIRMED', message);
  }
  if (givenUpBySettling(balance) > amountMinor) {
    const message = proposalText.settlementGrew();
    throw new Refusal('conflict', 'REWARDS_EXCEEDS_ACCRUAL', message);
  }
}
