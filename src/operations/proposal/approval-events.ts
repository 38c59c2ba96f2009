import { systemActor } from '../../domain/audit.js';
import {
  APPROVAL_OUTCOMES,
  deciderOf,
  isRefused,
  judgeApproval,
  type ApprovalOutcome,
} from '../../domain/compensation/approval.js';
import { named } from '../../messages/names.js';
import { noteText } from '../../messages/notes.js';
import { keptApprovalEvents, setApprovalOutcome, type ReceivedApproval } from '../../store/compensation/approvals.js';
import type { Queries } from '../../store/database.js';
import { findAdjustments, type Adjustment } from '../../store/proposals.js';
import { approvalContradictions, approvalsRefused } from '../../telemetry/compensation.js';
import { log } from '../../telemetry/log.js';
import type { Work } from '../work.js';
import { aboutProposal, conclude } from './decision.js';
import type { Kind } from './kind.js';

// The approval service as a decider. The caller holds the locks of the correction, whose kind it passes.

export const APPROVAL_CONSUMER = systemActor('message');

export async function correctionUnder(db: Queries, approvalId: string): Promise<Adjustment | null> {
  return (await findAdjustments(db, { approvalId }))[0] ?? null;
}

/**
 * Events that came before their correction was submitted or adopted are judged in the order in which they came. The
 * audit log must not give their decision to whoever submits or adopts it.
 */
export async function judgeKeptEvents(cause: Work, kind: Kind, approvalId: string): Promise<void> {
  const work = cause.onBehalfOf(APPROVAL_CONSUMER);
  for (const event of await keptApprovalEvents(work.tx, approvalId)) {
    const correction = await correctionUnder(work.tx, approvalId);
    const outcome = judgeApproval(event, correction);
    await setApprovalOutcome(work.tx, event, outcome);
    await applyOutcome(work, kind, { event, correction, outcome });
  }
}

interface Judged {
  event: ReceivedApproval;
  correction: Adjustment | null;
  outcome: ApprovalOutcome;
}

export async function applyOutcome(work: Work, kind: Kind, judged: Judged): Promise<void> {
  work.afterCommit(() => report(judged));
  const { event, correction, outcome } = judged;
  if (!correction) return;

  const { messageId, editedBy, rejectReason: note, correlationId, traceparent } = event;
  const decidedBy = deciderOf(event);
  const reason =
    editedBy === null
      ? String(noteText.decidedInApprovalService({ user: decidedBy, message: messageId }))
      : String(noteText.changedInRedrive({ message: messageId, user: editedBy }));
  const about = aboutProposal(correction);
  const status = APPROVAL_OUTCOMES[outcome];
  if (status !== null) {
    const decision = { status, decidedBy, note, auditReason: reason };
    await conclude(work, kind, correction, decision, { correlationId, traceparent });
  } else if (outcome === 'contradicts-decision') {
    const stays = String(noteText.correctionStays({ reason, status: named(correction.status) }));
    work.record({ ...about, action: 'decision-contradicted', after: event.verdict, reason: stays });
  } else if (outcome !== 'skipped-already-decided')
    work.record({
      ...about,
      action: isRefused(outcome) ? 'approval-refused' : 'approval-kept',
      after: outcome,
      reason,
    });
}

function report({ event, correction, outcome }: Judged): void {
  const fields = {
    MessageId: event.messageId,
    DocumentId: event.approvalId,
    Status: event.verdict,
    DealId: correction?.dealId,
    CorrectionId: correction?.id,
  };
  if (outcome === 'contradicts-decision') {
    log.error(fields, outcome);
    approvalContradictions.inc();
  } else if (isRefused(outcome)) {
    log.warn(fields, outcome);
    approvalsRefused.inc({ outcome });
  } else log.info(fields, outcome);
}
