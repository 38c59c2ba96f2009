import type { Phrase } from '../../language/phrase.js';
import { named } from '../../messages/names.js';
import { noteText } from '../../messages/notes.js';
import { proposalText } from '../../messages/proposals.js';
import { whyAtTheBank } from '../accrual/guards.js';
import { governingMarker } from '../cancellation/rules.js';
import type { RefusalCode } from '../refusal-codes.js';
import { Refusal, refuseIf } from '../refusal.js';
import { accrualBalance, hasLapsed, partsOf, type AdjustmentFacts, type Books } from './accrual-balance.js';
import { outstandingOf, type DebtBalance } from './debt.js';

/** Why a proposal can no longer be approved, because what it rested on has changed. Null while it can. */
export function whyObsolete(books: Books, proposal: AdjustmentFacts): Refusal | null {
  const refusal = (code: RefusalCode<'conflict'>, cause: Phrase): Refusal => new Refusal('conflict', code, cause);
  if (hasLapsed(books, proposal)) return refusal('REWARDS_WAIVER_LAPSED', proposalText.cancelledAgain());

  if (books[proposal.branch]?.status === 'Cancelled')
    return refusal('REWARDS_WRONG_STATUS', proposalText.cancelledSince());

  if (proposal.kind === 'Waiver' && accrualBalance(books, proposal.branch).correctableMinor > 0n)
    return refusal('REWARDS_WAIVER_LAPSED', proposalText.correctionReversed());

  const debt = books.debts.find(({ id }) => id === proposal.debtId);
  if (debt) return whyNotWritableOff(debt, proposal);

  if (proposal.kind !== 'Correction') return null;
  const atTheBank = whyAtTheBank(books, proposal.branch);
  if (atTheBank) return atTheBank;
  if (isCancelledByStranger(books) && proposal.reason !== 'CalculationError')
    return refusal('REWARDS_TENANT_MISMATCH', proposalText.notCancelledByDeveloper());
  return isAsShared(books, proposal) ? null : refusal('REWARDS_SHARES_CHANGED', proposalText.sharesChanged());
}

export function whyNotWritableOff(
  debt: DebtBalance & { id: string },
  writeOff: { amountMinor: bigint },
): Refusal | null {
  if (writeOff.amountMinor <= outstandingOf(debt)) return null;
  const message = proposalText.writeOffExceeds({ debt: debt.id });
  return new Refusal('conflict', 'REWARDS_EXCEEDS_DEBT', message);
}

export const PLAN_MISFITS = String(noteText.planMisfits());

export function requireApproved({ id, status }: Pick<AdjustmentFacts, 'id' | 'status'>): void {
  if (status !== 'Approved')
    throw new Refusal(
      'conflict',
      'REWARDS_NOT_APPROVED',
      proposalText.notApproved({ proposal: id, status: named(status) }),
    );
}

function isAsShared(books: Books, { branch, shares }: AdjustmentFacts): boolean {
  const parts = partsOf(books, branch);
  return shares.every((share) =>
    parts.some(({ lineId, wasPaid }) => lineId === share.lineId && wasPaid === share.wasPaid),
  );
}

/** Reversing a correction gives back what it kept from unpaid lines, so those must still be payable. */
export function requireReversible(books: Books, adjustment: AdjustmentFacts): void {
  const { id, branch, shares } = adjustment;
  requireApproved(adjustment);
  if (!shares.some(({ lineId, wasPaid }) => lineId !== null && !wasPaid)) return;
  refuseIf(whyAtTheBank(books, branch));
  if (books[branch]?.status !== 'Paid' && isAsShared(books, adjustment)) return;
  const message = proposalText.paidOutSince({ correction: id });
  throw new Refusal('conflict', 'REWARDS_ALREADY_PAID', message);
}

function isCancelledByStranger(books: Books): boolean {
  const marker = governingMarker(books);
  return marker !== undefined && books.commission !== null && marker.tenantId !== books.commission.developerCompanyId;
}

export function requireNotObsolete(books: Books, proposal: AdjustmentFacts): void {
  refuseIf(whyObsolete(books, proposal));
}
