import { systemActor, type Change } from '../../domain/audit.js';
import { isUndecided } from '../../domain/compensation/adjustment.js';
import { APPROVAL_OUTCOMES, judgeApproval, type ApprovalOutcome } from '../../domain/compensation/approval.js';
import { whyObsolete } from '../../domain/compensation/obsolete.js';
import { noteText } from '../../messages/notes.js';
import {
  deleteKeptApprovals,
  insertApprovalEvent,
  lockApproval,
  markKeptApprovalsReported,
  type ApprovalEvent,
  type ReceivedApproval,
} from '../../store/compensation/approvals.js';
import { readBooks } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';
import type { Adjustment } from '../../store/proposals.js';
import { approvalsUnmatched } from '../../telemetry/compensation.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import { requireOutcomeAsPreviewed } from '../preview.js';
import { applyOutcome, APPROVAL_CONSUMER, correctionUnder } from '../proposal/approval-events.js';
import { CORRECTION } from '../proposal/kinds/correction.js';
import { perform, type Work } from '../work.js';
import { reviewTask } from './review.js';

/** Stores an event of the approval service, and lets it decide its correction. Null if its MessageId is known. */
export async function receiveApproval(
  context: Context,
  event: ReceivedApproval,
  previewed?: string[],
): Promise<ApprovalOutcome | null> {
  const { result } = await perform(context, { actor: APPROVAL_CONSUMER }, async (work) => {
    await lockApproval(work.tx, event.approvalId);
    const correction = await lockCorrection(work, event.approvalId);
    const outcome = judgeApproval(event, correction);
    if (!(await insertApprovalEvent(work.tx, { ...event, outcome, receivedAt: work.now }))) return null;
    requireOutcomeAsPreviewed(previewed, outcome);
    await applyOutcome(work, CORRECTION, { event, correction, outcome });
    // The task's next step says why an event did not count.
    if (correction && isUndecided(correction) && APPROVAL_OUTCOMES[outcome] === null)
      await reviewTask(work, correction);
    return outcome;
  });
  return result;
}

export async function previewApproval({ db }: Context, event: ReceivedApproval): Promise<ApprovalOutcome> {
  const correction = await correctionUnder(db, event.approvalId);
  const wouldBeWithdrawn = correction && (await isObsolete(db, correction));
  return judgeApproval(event, wouldBeWithdrawn ? { ...correction, status: 'Cancelled' } : correction);
}

async function isObsolete(db: Queries, correction: Adjustment): Promise<boolean> {
  return isUndecided(correction) && whyObsolete(await readBooks(db, correction.dealId), correction) !== null;
}

/** An event cannot be refused and sent back, so a correction that is obsolete is withdrawn before it is judged. */
async function lockCorrection(work: Work, approvalId: string): Promise<Adjustment | null> {
  const unlocked = await correctionUnder(work.tx, approvalId);
  if (!unlocked) return null;
  await CORRECTION.lock(work, unlocked);
  if (await isObsolete(work.tx, unlocked)) await reviewTask(work, unlocked);
  return correctionUnder(work.tx, approvalId);
}

const BATCH = 500;

/** An event that finds no correction is reported once, waits on, and is at last dropped. Both steps are audited. */
export async function reviewUnmatchedApprovals(
  context: Context,
  { reportAfterMs, dropAfterMs }: { reportAfterMs: number; dropAfterMs: number },
  signal: AbortSignal,
): Promise<void> {
  const ago = (ms: number): Date => new Date(Date.now() - ms);

  async function drain(action: string, take: (tx: Queries) => Promise<ApprovalEvent[]>): Promise<number> {
    let count = 0;
    while (!signal.aborted) {
      const { result: events } = await perform(context, { actor: systemActor('reconciliation') }, async (work) => {
        const taken = await take(work.tx);
        work.record(...taken.map((event) => auditLine(action, event)));
        return taken;
      });
      for (const { messageId, approvalId, dealId, verdict } of events)
        log.warn({ MessageId: messageId, DocumentId: approvalId, DealId: dealId, Status: verdict }, action);
      count += events.length;
      if (events.length < BATCH) break;
    }
    return count;
  }

  const overdue = ago(Math.min(reportAfterMs, dropAfterMs));
  approvalsUnmatched.inc(await drain('approval-unmatched', (tx) => markKeptApprovalsReported(tx, overdue, BATCH)));
  const expired = ago(dropAfterMs);
  await drain('approval-dropped', (tx) => deleteKeptApprovals(tx, expired, BATCH));
}

function auditLine(action: string, { messageId, approvalId, verdict, dealId, approverId }: ApprovalEvent): Change {
  const sender =
    approverId === null ? noteText.approvalService() : noteText.userOfApprovalService({ user: approverId });
  const reason = String(noteText.approvalUnmatched({ sender, message: messageId, document: approvalId }));
  return { action, entityType: 'approval', entityId: approvalId, dealId, after: verdict, reason };
}
