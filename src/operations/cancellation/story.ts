import type { AuditView, DealStory } from '../../contracts/cancellation/story.js';
import { auditOfDeal, type AuditEntry } from '../../store/audit.js';
import { inboxOfDeal, type InboxEntry } from '../../store/cancellation/inbox.js';
import { readBooks } from '../../store/compensation/books.js';
import { operatorSignalsOf } from '../../store/compensation/signals.js';
import { tasksOf } from '../../store/compensation/tasks.js';
import { inSnapshot } from '../../store/database.js';
import { viewCommission, viewReferral } from '../accrual/views.js';
import { summarizeSignal, summarizeTask } from '../compensation/summaries.js';
import type { Context } from '../context.js';

/** A deal that was never heard of has an empty story. */
export function storyOf({ db }: Context, dealId: string): Promise<DealStory> {
  return inSnapshot(db, async (tx) => {
    const deal = await readBooks(tx, dealId);
    const runs = await inboxOfDeal(tx, dealId);
    const isMessage = ({ trigger }: InboxEntry): boolean => trigger === 'message';
    return {
      dealId,
      cancellations: deal.markers.map(({ tenantId, cancelledAt }) => ({
        tenantId,
        cancelledAt: cancelledAt.toISOString(),
      })),
      commission: deal.commission && viewCommission(deal.commission),
      referral: deal.referral && viewReferral(deal.referral),
      messages: runs.filter(isMessage).map((run) => ({ messageId: run.triggerId, ...viewRun(run) })),
      reruns: runs.filter((run) => !isMessage(run)).map((run) => ({ trigger: run.trigger, ...viewRun(run) })),
      tasks: tasksOf(deal).map((task) => summarizeTask(deal, task)),
      signals: (await operatorSignalsOf(tx, dealId)).map(summarizeSignal),
      audit: (await auditOfDeal(tx, dealId)).map(viewAudit),
    };
  });
}

function viewRun(run: InboxEntry): Omit<DealStory['messages'][number], 'messageId'> {
  return { commission: run.commissionOutcome, referral: run.referralOutcome, handledAt: run.handledAt.toISOString() };
}

export function viewAudit(entry: AuditEntry): AuditView {
  const { at, actorId, actorVerified, via, action, entityType, entityId, field, before, after, reason } = entry;
  return {
    at: at.toISOString(),
    actor: actorId,
    actorVerified,
    via,
    action,
    entityType,
    entityId,
    field,
    before,
    after,
    reason,
  };
}
