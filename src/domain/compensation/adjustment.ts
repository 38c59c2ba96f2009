import type { Phrase } from '../../language/phrase.js';
import { named } from '../../messages/names.js';
import { proposalText } from '../../messages/proposals.js';
import type { Actor } from '../audit.js';
import type { RefusalCode } from '../refusal-codes.js';
import { Refusal } from '../refusal.js';

/** A correction takes money back, a waiver lets the rest stand, and a write-off gives up on a debt. */
export const ADJUSTMENT_KINDS = ['Correction', 'Waiver', 'WriteOff'] as const;
export type AdjustmentKind = (typeof ADJUSTMENT_KINDS)[number];

export const PROPOSAL_KINDS = [
  ...ADJUSTMENT_KINDS,
  'Reversal',
  'Reissue',
  'Settlement',
  'Dismissal',
  'Plan',
  'Confirmation',
  'Acceptance',
  'Denial',
  'BankDetails',
  'Opening',
] as const;
export type ProposalKind = (typeof PROPOSAL_KINDS)[number];

export const UNDECIDED_STATUSES = ['Planned', 'InApproval'] as const;
export const PROPOSAL_STATUSES = [...UNDECIDED_STATUSES, 'Approved', 'Rejected', 'Cancelled'] as const;
export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];
export type Decision = Exclude<ProposalStatus, 'Planned' | 'InApproval'>;

/** What a person can decide, and with which permission. */
export const DECISIONS = [
  { verb: 'approve', status: 'Approved', permission: 'corrections:approve' },
  { verb: 'reject', status: 'Rejected', permission: 'corrections:approve' },
  { verb: 'withdraw', status: 'Cancelled', permission: 'corrections:propose' },
] as const;

export const CORRECTION_REASONS = ['DealCancelled', 'NegotiatedSettlement', 'CalculationError', 'Other'] as const;

export const KIND_NAMES: Record<ProposalKind, string> = {
  Correction: 'correction',
  Waiver: 'waiver',
  WriteOff: 'write-off',
  Reissue: 'reissue',
  Reversal: 'reversal',
  Settlement: 'settlement',
  Dismissal: 'dismissal',
  Plan: 'plan',
  Confirmation: 'confirmation',
  Acceptance: 'acceptance',
  Denial: 'denial',
  BankDetails: 'bank-change',
  Opening: 'opening',
};

export function kindName(kind: ProposalKind): Phrase {
  return proposalText[`kind${kind}`]();
}

/** What one person proposes and another decides. */
export interface Proposal {
  id: string;
  kind: ProposalKind;
  status: ProposalStatus;
  /** The signed-in person who submitted or adopted it. */
  proposedBy: string | null;
}

export function isUndecided({ status }: Pick<Proposal, 'status'>): boolean {
  return status === 'Planned' || status === 'InApproval';
}

/** Systems spell one ID differently: in either case, and a GUID with or without braces and hyphens. */
export function isSamePerson(one: string, other: string): boolean {
  const spelling = (id: string): string => {
    const bare = id.toLowerCase().replace(/[-{}()]/g, '');
    return /^[0-9a-f]{32}$/.test(bare) ? bare : id.toLowerCase();
  };
  return spelling(one) === spelling(other);
}

function refusal({ kind, id }: Proposal, code: RefusalCode<'conflict'>, cause: Phrase): Refusal {
  return new Refusal('conflict', code, proposalText.proposalIs({ kind: kindName(kind), proposal: id, state: cause }));
}

function requireUndecided(proposal: Proposal): void {
  if (!isUndecided(proposal))
    throw refusal(proposal, 'REWARDS_ALREADY_DECIDED', proposalText.already({ status: named(proposal.status) }));
}

export function requireAdoptable(proposal: Proposal): void {
  requireUndecided(proposal);
  if (proposal.proposedBy !== null) throw refusal(proposal, 'REWARDS_ALREADY_ADOPTED', proposalText.hasProposer());
}

/** A person may withdraw whatever is undecided, but approves and rejects only what is `Planned`. */
export function requireDecidable(proposal: Proposal, decision: Decision, actor: Pick<Actor, 'id'>): void {
  requireUndecided(proposal);
  if (proposal.status === 'InApproval' && decision !== 'Cancelled')
    throw refusal(proposal, 'REWARDS_IN_APPROVAL', proposalText.inApproval());
  if (decision !== 'Approved') return;
  if (proposal.proposedBy === null) throw refusal(proposal, 'REWARDS_NOT_ADOPTED', proposalText.notAdopted());
  if (isSamePerson(proposal.proposedBy, actor.id))
    throw new Refusal('forbidden', 'REWARDS_OWN_APPROVAL', proposalText.ownApproval());
}
