import { whyAtTheBank } from '../accrual/guards.js';
import { governingMarker } from '../cancellation/rules.js';
import type { RefusalCode } from '../refusal-codes.js';
import { Refusal, refuseIf } from '../refusal.js';
import { accrualBalance, hasLapsed, partsOf, type AdjustmentFacts, type Books } from './accrual-balance.js';
import { outstandingOf, type DebtBalance } from './debt.js';

/** Why a proposal can no longer be approved, because what it rested on has changed. Null while it can. */
export function whyObsolete(books: Books, proposal: AdjustmentFacts): Refusal | null {
  const refusal = (code: RefusalCode<'conflict'>, cause: string): Refusal => new Refusal('conflict', code, cause);
  if (hasLapsed(books, proposal))
    return refusal('REWARDS_WAIVER_LAPSED', 'The deal has been cancelled again since the waiver was proposed.');

  if (books[proposal.branch]?.status === 'Cancelled')
    return refusal('REWARDS_WRONG_STATUS', 'The accrual has been cancelled since, which is final.');

  if (proposal.kind === 'Waiver' && accrualBalance(books, proposal.branch).correctableMinor > 0n)
    return refusal(
      'REWARDS_WAIVER_LAPSED',
      'A correction has been reversed since, so the waiver would cover more than it says.',
    );

  const debt = books.debts.find(({ id }) => id === proposal.debtId);
  if (debt) return whyNotWritableOff(debt, proposal);

  if (proposal.kind !== 'Correction') return null;
  const atTheBank = whyAtTheBank(books, proposal.branch);
  if (atTheBank) return atTheBank;
  if (isCancelledByStranger(books) && proposal.reason !== 'CalculationError')
    return refusal(
      'REWARDS_TENANT_MISMATCH',
      "The deal's developer has not cancelled it, so there is nothing to correct.",
    );
  return isAsShared(books, proposal)
    ? null
    : refusal('REWARDS_SHARES_CHANGED', 'The correction does not count what has been paid out. Propose it anew.');
}

export function whyNotWritableOff(
  debt: DebtBalance & { id: string },
  writeOff: { amountMinor: bigint },
): Refusal | null {
  if (writeOff.amountMinor <= outstandingOf(debt)) return null;
  const message = `Less is outstanding of debt ${debt.id} than the write-off would take.`;
  return new Refusal('conflict', 'REWARDS_EXCEEDS_DEBT', message);
}

export const PLAN_MISFITS = 'Its instalments do not add up to what is outstanding any more.';

export function requireApproved({ id, status }: Pick<AdjustmentFacts, 'id' | 'status'>): void {
  if (status !== 'Approved')
    throw new Refusal('conflict', 'REWARDS_NOT_APPROVED', `${id} is ${status}, so there is nothing to reverse.`);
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
  const message = `The commission has since been paid out less correction ${id}, so reversing that could pay nobody the difference.`;
  throw new Refusal('conflict', 'REWARDS_ALREADY_PAID', message);
}

function isCancelledByStranger(books: Books): boolean {
  const marker = governingMarker(books);
  return marker !== undefined && books.commission !== null && marker.tenantId !== books.commission.developerCompanyId;
}

export function requireNotObsolete(books: Books, proposal: AdjustmentFacts): void {
  refuseIf(whyObsolete(books, proposal));
}
