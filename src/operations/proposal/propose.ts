import { branchOf, earnerOf } from '../../domain/accrual/accrual.js';
import { KIND_NAMES, kindName } from '../../domain/compensation/adjustment.js';
import { dayAt, type Day } from '../../domain/ledger/days.js';
import { requireNotInFuture } from '../../domain/ledger/document-date.js';
import { formatAmount, formatMoney } from '../../domain/money.js';
import { Refusal } from '../../domain/refusal.js';
import { proposalText } from '../../messages/proposals.js';
import type { Commission, Referral } from '../../store/accrual/deals.js';
import type { Debt } from '../../store/compensation/debts.js';
import { unusedId, type Fact } from '../../store/ids.js';
import {
  findProposal,
  insertProposal,
  type AccrualColumn,
  type Adjustment,
  type MoneyColumn,
  type NewProposal,
  type Proposal,
} from '../../store/proposals.js';
import { queueEvents } from '../ledger/events.js';
import type { Work } from '../work.js';
import { aboutProposal, moneyIn } from './decision.js';
import type { Kind } from './kind.js';

interface Terms extends Omit<
  NewProposal,
  'id' | 'status' | 'submittedBy' | 'submittedAt' | 'proposedBy' | 'documentDate'
> {
  documentDate?: Day | null | undefined;
  /** With the kind, its ID is derived from these. The caller holds a lock on them. */
  facts: Fact[];
  /** For the audit log, where the deal and the amount do not say what it is about. */
  object?: string;
}

/** The one way to make a proposal. Returns its ID. One that could not be approved now is refused now. */
export async function propose(
  work: Work,
  kind: Kind,
  { facts, object, documentDate, ...terms }: Terms,
): Promise<string> {
  const { tx, actor, now } = work;
  requireNotInFuture(documentDate, dayAt(now, work.timeZone));
  const id = await unusedId([terms.kind, ...facts], (id) => findProposal(tx, { id }));
  const status = terms.approvalId ? 'InApproval' : 'Planned';
  const origin = { submittedBy: actor.id, submittedAt: now, proposedBy: actor.verified ? actor.id : null };
  const proposal = await insertProposal(tx, {
    ...terms,
    ...origin,
    id,
    status,
    documentDate: documentDate ? new Date(documentDate) : null,
  });
  await kind.check(work, proposal);

  const money = moneyIn(proposal);
  await queueEvents(work, [
    {
      EventType: 'pin.rewards.adjustment-awaiting-approval',
      ...{ PartyId: proposal.partyId, Amount: money && formatAmount(money), Currency: proposal.currency },
      ...{ DealId: proposal.dealId, AdjustmentId: id, Kind: proposal.kind, SubmittedBy: actor.id },
    },
  ]);
  work.record({
    ...aboutProposal(proposal),
    action: `${KIND_NAMES[proposal.kind]}-proposed`,
    after: [status, money && formatMoney(money), object, documentDate && `dated ${documentDate}`]
      .filter(Boolean)
      .join(', '),
    reason: [proposal.reason, proposal.reference, proposal.note].filter(Boolean).join(': ') || null,
  });
  await kind.follow?.(work, proposal);
  return id;
}

/** For a kind of which one at a time may wait for its object. */
export async function requireNoneWaits(
  { tx }: Work,
  object: Partial<Pick<NewProposal, 'kind' | 'partyId' | 'accrualId' | 'debtId' | 'deadLetterId' | 'conflictId'>>,
): Promise<void> {
  const waiting = await findProposal(tx, { ...object, status: 'Planned' });
  if (!waiting) return;
  const message = proposalText.anotherWaits({ kind: kindName(waiting.kind), proposal: waiting.id });
  throw new Refusal('conflict', 'REWARDS_UNDECIDED', message);
}

// How a proposal names its object.

export function moneyTerms(accrual: Commission | Referral): Pick<Adjustment, MoneyColumn> {
  return { partyId: earnerOf(accrual), amountMinor: accrual.amountMinor, currency: accrual.currency };
}

export function accrualTerms(accrual: Commission | Referral): Pick<Adjustment, AccrualColumn> {
  return { dealId: accrual.dealId, branch: branchOf(accrual), accrualId: accrual.id, ...moneyTerms(accrual) };
}

export function debtTerms(debt: Debt, amountMinor: bigint): Pick<Proposal, AccrualColumn | 'debtId'> {
  const { id: debtId, dealId, branch, accrualId, recipientId: partyId, currency } = debt;
  return { debtId, dealId, branch, accrualId, partyId, amountMinor, currency };
}
