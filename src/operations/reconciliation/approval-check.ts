import { towardsDecision } from '../../domain/compensation/next-step.js';
import { proposalsAfter, type Proposal } from '../../store/proposals.js';
import type { Context } from '../context.js';
import { pagesOf, REPAIRS_NOTHING, type Check, type Report } from './check.js';

/** The approval service cannot be asked, so a decision whose event was lost shows only as a long wait. */
export function overdueApprovalsCheck({ db, topics }: Context, overdueMs: number): Check<Report> {
  return {
    ...REPAIRS_NOTHING,
    name: 'overdue-approvals',
    sourceOfTruth: `The approval service, as ${topics.approvals} tells of it`,
    comparedTarget: 'Corrections that are InApproval',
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
  const heard = lastOutcome === undefined ? 'no decision has been received' : `its last event ended as ${lastOutcome}`;
  return {
    entityType: 'correction',
    entityId: id,
    problem: `it has been InApproval on deal ${dealId ?? ''} since ${submittedAt.toISOString()}, and ${heard}`,
    nextStep:
      proposedBy === null
        ? towardsDecision(correction)
        : `Look up document ${approvalId ?? ''} in the approval service. Have it decided or its decision sent again, or withdraw the correction.`,
  };
}
