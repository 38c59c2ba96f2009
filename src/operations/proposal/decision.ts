import { moneyOf, systemActor, type Change } from '../../domain/audit.js';
import { KIND_NAMES, type Decision } from '../../domain/compensation/adjustment.js';
import type { Money } from '../../domain/money.js';
import { updateProposal, type Proposal } from '../../store/proposals.js';
import type { Trace } from '../accrual/transition.js';
import type { Work } from '../work.js';
import type { Kind } from './kind.js';

// What every decision comes to, whoever takes it. The caller holds the proposal's locks, and has checked the decider.

export function moneyIn({ amountMinor, currency }: Proposal): Money | null {
  return amountMinor === null || currency === null ? null : { amountMinor, currency };
}

export function aboutProposal(proposal: Proposal): Omit<Change, 'action'> {
  const { id: entityId, kind, targetId, accrualId, dealId, partyId } = proposal;
  const money = moneyIn(proposal);
  const about = { entityType: KIND_NAMES[kind], entityId, parentId: targetId ?? accrualId, dealId };
  return money && partyId !== null ? { ...about, ...moneyOf(money, partyId) } : about;
}

interface DecisionRecord {
  status: Decision;
  decidedBy: string;
  note: string | null;
  /** For the audit log, when the work's actor is not who decided. It stands in place of the note. */
  auditReason?: string;
}

export async function conclude(
  work: Work,
  kind: Kind,
  proposal: Proposal,
  decision: DecisionRecord,
  trace: Trace = {},
): Promise<void> {
  const isApproval = decision.status === 'Approved';
  const checked = isApproval ? await kind.check(work, proposal) : undefined;
  const decided = await storeDecision(work, proposal, decision);
  if (isApproval) await kind.takeEffect(work, decided, trace, checked);
  await kind.follow?.(work, decided);
}

/** The service withdraws what other work has left with nothing to decide. That work sees to what follows. */
export async function withdraw(work: Work, proposal: Proposal, note: string): Promise<void> {
  const service = work.onBehalfOf(systemActor(work.actor.via));
  await storeDecision(service, proposal, { status: 'Cancelled', decidedBy: service.actor.id, note });
}

function storeDecision(work: Work, proposal: Proposal, decision: DecisionRecord): Promise<Proposal> {
  const { status, decidedBy, note, auditReason } = decision;
  work.record({
    ...aboutProposal(proposal),
    action: `${KIND_NAMES[proposal.kind]}-${status.toLowerCase()}`,
    ...{ field: 'status', before: proposal.status, after: status, reason: auditReason ?? note },
  });
  return updateProposal(work.tx, proposal, { status, decidedBy, decidedAt: work.now, decisionNote: note });
}
