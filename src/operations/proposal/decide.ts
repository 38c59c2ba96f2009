import { everyIdOf } from '../../domain/audit.js';
import { KIND_NAMES, requireAdoptable, requireDecidable, type Decision } from '../../domain/compensation/adjustment.js';
import { found, Refusal } from '../../domain/refusal.js';
import { accessText } from '../../messages/access.js';
import { thingText } from '../../messages/things.js';
import { proposalById, updateProposal, type Proposal } from '../../store/proposals.js';
import type { Work } from '../work.js';
import { aboutProposal, conclude } from './decision.js';
import { KINDS } from './kinds.js';

/** For a signed-in person, takes the proposal's locks, and reads it as it is then. */
async function lockProposal(work: Work, id: string): Promise<Proposal> {
  if (!work.actor.verified) throw new Refusal('forbidden', 'REWARDS_TOKEN_MISSING', accessText.signedInOnly());
  const read = async (): Promise<Proposal> =>
    found(await proposalById(work.tx, id), thingText.proposal({ proposal: id }));
  const proposal = await read();
  await KINDS[proposal.kind].lock(work, proposal);
  return read();
}

/** A signed-in person becomes the proposer of what came by signal. */
export async function adopt(work: Work, id: string): Promise<void> {
  const proposal = await lockProposal(work, id);
  requireAdoptable(proposal);
  const proposedBy = work.actor.id;
  const adopted = await updateProposal(work.tx, proposal, { proposedBy });
  const action = `${KIND_NAMES[proposal.kind]}-adopted`;
  work.record({ ...aboutProposal(proposal), action, field: 'proposedBy', after: proposedBy });
  await KINDS[proposal.kind].follow?.(work, adopted);
}

/** A signed-in person approves, rejects or withdraws. */
export async function decide(work: Work, id: string, status: Decision, note: string | null = null): Promise<void> {
  const proposal = await lockProposal(work, id);
  const kind = KINDS[proposal.kind];
  for (const actorId of everyIdOf(work.actor)) {
    requireDecidable(proposal, status, { id: actorId });
    kind.requireDecider?.(proposal, status, actorId);
  }
  await conclude(work, kind, proposal, { status, decidedBy: work.actor.id, note });
}
