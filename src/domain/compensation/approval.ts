import { parseAmount, type Money } from '../money.js';
import { isSamePerson, isUndecided, type Decision, type Proposal } from './adjustment.js';

/** The statuses of the approval service that decide a correction. */
export const VERDICTS = ['Approved', 'Rejected', 'Cancel'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Each outcome of an approval event, with the status that it gives the correction. */
export const APPROVAL_OUTCOMES = {
  'kept-until-submitted': null,
  'kept-until-adopted': null,
  'correction-approved': 'Approved',
  'correction-rejected': 'Rejected',
  'correction-cancelled': 'Cancelled',
  'skipped-already-decided': null,
  'contradicts-decision': null,
  'refused-changed-in-redrive': null,
  'refused-other-deal': null,
  'refused-other-amount': null,
  'refused-own-approval': null,
  'refused-without-two-people': null,
} as const satisfies Record<string, Decision | null>;

export type ApprovalOutcome = keyof typeof APPROVAL_OUTCOMES;

export interface ApprovalFacts {
  approvalId: string;
  verdict: Verdict;
  dealId: string | null;
  amount: string | null;
  approverId: string | null;
  /** Who changed its content while redriving its dead letter. Null if it is as the approval service sent it. */
  editedBy: string | null;
}

type Submitted = Proposal & Money & { dealId: string };

/** One that turns a correction down need not name a person. */
export function deciderOf({ approverId, approvalId }: ApprovalFacts): string {
  return approverId ?? `system:approval:${approvalId}`;
}

/** The first line that applies decides. */
export function judgeApproval(event: ApprovalFacts, correction: Submitted | null): ApprovalOutcome {
  if (correction === null) return 'kept-until-submitted';
  if (!isUndecided(correction))
    return contradicts(event, correction) ? 'contradicts-decision' : 'skipped-already-decided';
  // Whoever changes an event can make it say anything, in anyone's name.
  if (event.editedBy !== null) return 'refused-changed-in-redrive';
  if (event.verdict === 'Rejected') return 'correction-rejected';
  if (event.verdict === 'Cancel') return 'correction-cancelled';
  if (event.dealId !== correction.dealId) return 'refused-other-deal';
  if (!isAmountOf(correction, event.amount)) return 'refused-other-amount';
  if (event.approverId === null) return 'refused-without-two-people';
  if (correction.proposedBy === null) return 'kept-until-adopted';
  return isSamePerson(event.approverId, correction.proposedBy) ? 'refused-own-approval' : 'correction-approved';
}

/** Only a disagreement on what takes effect matters: a rejection and a withdrawal both leave the money alone. */
function contradicts({ verdict, dealId, amount }: ApprovalFacts, decided: Submitted): boolean {
  if (decided.status !== 'Approved') return verdict === 'Approved';
  return verdict !== 'Approved' || dealId !== decided.dealId || !isAmountOf(decided, amount);
}

export function isRefused(outcome: ApprovalOutcome): boolean {
  return outcome.startsWith('refused-');
}

function isAmountOf({ amountMinor, currency }: Money, text: string | null): boolean {
  const parsed = parseAmount(text ?? '', currency);
  return 'amountMinor' in parsed && parsed.amountMinor === amountMinor;
}
