import { idempotencyKey, type Outcomes, type Trigger } from '../../contracts/cancellation/workflow.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { findInboxEntry, lookUpMessages, type InboxEntry } from '../../store/cancellation/inbox.js';
import type { Context } from '../context.js';

export type MessageStanding = { kind: 'duplicate' } | { kind: 'id-reused' } | { kind: 'new'; emptyBranches: Branch[] };

export async function standingOfMessages(
  { db }: Context,
  messages: readonly { messageId: string; dealId: string }[],
): Promise<MessageStanding[]> {
  const keyed = messages.map(({ messageId, dealId }) => ({
    key: idempotencyKey({ kind: 'message', id: messageId }),
    dealId,
  }));
  return (await lookUpMessages(db, keyed)).map(({ handledForDealId, hasCommission, hasReferral }, index) => {
    if (handledForDealId !== null)
      return { kind: handledForDealId === keyed[index]?.dealId ? 'duplicate' : 'id-reused' };
    const emptyBranches: Branch[] = [];
    if (!hasCommission) emptyBranches.push('commission');
    if (!hasReferral) emptyBranches.push('referral');
    return { kind: 'new', emptyBranches };
  });
}

export function outcomesIn({ commissionOutcome, referralOutcome }: InboxEntry): Outcomes {
  return { commission: commissionOutcome, referral: referralOutcome };
}

/** Null until the trigger's run has committed. */
export async function outcomesOf({ db }: Context, trigger: Pick<Trigger, 'kind' | 'id'>): Promise<Outcomes | null> {
  const entry = await findInboxEntry(db, idempotencyKey(trigger));
  return entry && outcomesIn(entry);
}
