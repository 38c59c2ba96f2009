import { counter, gauge } from './metrics.js';

export const tasksOverdue = counter('rewards_tasks_overdue_total', 'Tasks that stayed open for too long.');
export const tasksOpen = gauge('rewards_tasks_open', 'Tasks that are open.');
export const tasksOverdueNow = gauge('rewards_tasks_overdue_now', 'Tasks that are open and overdue.');
export const approvalsRefused = counter(
  'rewards_approvals_refused_total',
  'Approved events that did not count, by cause.',
  ['outcome'],
);
