import type { ProposalView } from '../../contracts/proposal.js';
import { words } from './documents.words.js';
import { plain } from './names.js';

export type Sum = Record<'partyId' | 'amount' | 'currency', string>;

/** Such as "Correction of the commission". */
export function titleOf(proposal: ProposalView): string {
  const { kind, reverses, deadLetterId, instalments, accruals, correctionId } = proposal;
  const branch = proposal.branch ?? accruals[0]?.branch;
  if (reverses) return words.reversal({ type: reverses.type });
  if (kind === 'Dismissal') return words.dismissal({ id: String(deadLetterId) });
  if (kind === 'Plan') return words.plan({ count: instalments.length });
  if (kind === 'Confirmation') return correctionId ? words.correctionConfirmation : words.settlementConfirmation;
  if (!branch) return kind === 'WriteOff' ? words.openingWriteOff : plain(kind);
  if (kind === 'Acceptance') return words.acceptance({ branch });
  if (kind === 'Denial') return words.denial({ branch });
  return accruals.length > 1
    ? words.ofBothAccruals({ kind: plain(kind) })
    : words.ofAccrual({ kind: plain(kind), branch });
}

/** Whose money it is about, and how much. A reissue or a dismissal may be about both accruals of its deal. */
export function sumsOf({ accruals, partyId, amount, currency }: ProposalView): Sum[] {
  if (accruals.length > 0) return accruals.map((accrual) => ({ ...accrual, partyId: accrual.earnerId }));
  return partyId && amount && currency ? [{ partyId, amount, currency }] : [];
}
