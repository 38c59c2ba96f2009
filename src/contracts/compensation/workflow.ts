import type { Branch } from '../../domain/accrual/accrual.js';
import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import type { TaskResolution, TaskStatus } from '../../domain/compensation/task.js';

// Everything here is shown in clear in the Temporal Web UI: IDs, statuses and codes only.

export const MANUAL_COMPENSATION = 'ManualCompensation';
export const FORBIDDEN_CASE_SIGNAL = 'forbiddenCase';
export const TASKS_CHANGED_SIGNAL = 'tasksChanged';
export const RESOLVE_COMPENSATION_SIGNAL = 'resolveCompensation';
export const TASKS_QUERY = 'tasks';

/** Longer signals are refused unread. */
export const MAX_SIGNAL_CHARACTERS = 4096;

export function compensationWorkflowId(dealId: string): string {
  return `compensation-${dealId}`;
}

export interface ForbiddenCase {
  branch: Branch;
  reason: BlockedOutcome;
}

/** What the `tasks` query lists. */
export interface TaskSummary extends ForbiddenCase {
  id: string;
  code: string;
  status: TaskStatus;
  resolution: TaskResolution | null;
  owner: string | null;
  /** A retry would cancel the accrual now. */
  ready: boolean;
  overdue: boolean;
  accrualId: string;
  openedAt: string;
  nextStep: string | null;
}

export interface SignalSummary {
  receivedAt: string;
  branch: Branch | null;
  action: string | null;
  operator: string | null;
  /** Why it was refused; null when it was accepted. */
  refusal: string | null;
}
