import type { ProposalView } from '../../contracts/proposal.js';
import { counted } from './amounts.js';
import { plain } from './names.js';

export type Sum = Record<'partyId' | 'amount' | 'currency', string>;

/** Such as "Correction of the commission". */
export function titleOf(proposal: ProposalView): string {
  if (proposal.kind === 'BankDetails') return 'Change of bank details';
  if (proposal.kind === 'Opening') return 'Opening balances';
  return `${plain(proposal.kind)} of ${objectOf(proposal)}`;
}

function objectOf({ kind, branch, reverses, deadLetterId, instalments, accruals, correctionId }: ProposalView): string {
  if (reverses?.type === 'Opening') return 'the opening balance';
  if (reverses) return `the ${plain(reverses.type).toLowerCase()}`;
  if (kind === 'Dismissal') return `dead letter ${String(deadLetterId)}`;
  if (kind === 'Acceptance') return `a record of the ${branch ?? ''}`;
  if (kind === 'Denial') return `a reported payment of the ${branch ?? ''}`;
  if (kind === 'Plan') return counted(instalments.length, 'instalment');
  if (kind === 'WriteOff' && branch === null) return 'an opening debt';
  if (kind === 'Confirmation') return correctionId ? 'a correction' : 'a settlement';
  return `the ${branch ?? accruals.map((accrual) => accrual.branch).join(' and the ')}`;
}

/** Whose money it is about, and how much. A reissue or a dismissal may be about both accruals of its deal. */
export function sumsOf({ accruals, partyId, amount, currency }: ProposalView): Sum[] {
  if (accruals.length > 0) return accruals.map((accrual) => ({ ...accrual, partyId: accrual.earnerId }));
  return partyId && amount && currency ? [{ partyId, amount, currency }] : [];
}
