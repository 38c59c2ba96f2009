import { counter, gauge } from './metrics.js';

export const tasksOverdue = counter('rewards_tasks_overdue_total', 'Tasks that stayed open for too long.');
export const tasksOpen = gauge('rewards_tasks_open', 'Tasks that are open.');
export const tasksOverdueNow = gauge('rewards_tasks_overdue_now', 'Tasks that are open and overdue.');
export const approvalsRefused = counter(
  'rewards_approvals_refused_total',
  'Approval events that did not count, by cause.',
  ['outcome'],
);
export const approvalContradictions = counter(
  'rewards_approval_contradictions_total',
  'Approval events that disagreed with the decision already taken on their correction.',
);
export const approvalsUnmatched = counter(
  'rewards_approvals_unmatched_total',
  'Approval events that waited too long for a correction with their DocumentId.',
);
export const approvalsUnknownStatus = counter(
  'rewards_approvals_unknown_status_total',
  'Approval events that were skipped although their Status is not known to be undecided.',
);
export const proposalsWaiting = gauge('rewards_proposals_waiting', 'Proposals that wait for a person to decide them.');
export const longestWait = gauge('rewards_proposal_longest_wait_seconds', 'The age of the oldest of those proposals.');
export const conflictsOpen = gauge(
  'rewards_conflicts_open',
  'Records that contradict a stored accrual, and hold its payout.',
);
