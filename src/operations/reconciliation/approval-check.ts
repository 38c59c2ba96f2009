import { towardsDecision } from '../../domain/compensation/next-step.js';
import { findingText } from '../../messages/findings.js';
import { proposalsAfter, type Proposal } from '../../store/proposals.js';
import type { Context } from '../context.js';
import { pagesOf } from '../pages.js';
import { REPAIRS_NOTHING, type Check, type Report } from './check.js';

/** The approval service cannot be asked, so a decision whose event was lost shows only as a long wait. */
export function overdueApprovalsCheck({ db, topics }: Context, overdueMs: number): Check<Report> {
  return {
    ...REPAIRS_NOTHING,
    name: 'overdue-approvals',
    sourceOfTruth: String(findingText.approvalService({ topic: topics.approvals })),
    comparedTarget: String(findingText.correctionsInApproval()),
    matchingKey: 'DocumentId',
    allowedDrift: `Corrections submitted in the last ${overdueMs / 1000} s`,
    correctionCommand: 'None: the approval service sends its decision again, or a person withdraws the correction',
    async *find() {
      const before = new Date(Date.now() - overdueMs);
      const pages = pagesOf<Proposal>((after, take) => proposalsAfter(db, { status: 'InApproval' }, after?.id, take));
      for await (const page of pages) yield page.filter(({ submittedAt }) => submittedAt < before).map(reportOn);
    },
  };
}

function reportOn(correction: Proposal): Report {
  const { id, dealId, approvalId, submittedAt, proposedBy, approvalOutcome: lastOutcome } = correction;
  const heard = lastOutcome === undefined ? findingText.noDecision() : findingText.lastEvent({ outcome: lastOutcome });
  return {
    entityType: 'correction',
    entityId: id,
    problem: String(findingText.inApprovalSince({ deal: dealId ?? '', at: submittedAt, heard })),
    nextStep:
      proposedBy === null
        ? String(towardsDecision(correction))
        : String(findingText.lookUpDocument({ document: approvalId ?? '' })),
  };
}
