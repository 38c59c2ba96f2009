import { randomUUID } from 'node:crypto';
import type { Branch } from '../../domain/accrual/accrual.js';
import type { Change } from '../../domain/audit.js';
import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import { found, Refusal } from '../../domain/refusal.js';
import type { Deal } from '../../store/accrual/deals.js';
import { insertPendingSignal } from '../../store/compensation/signals.js';
import { insertTask, tasksOf, updateTask, type Task } from '../../store/compensation/tasks.js';
import type { Work } from '../work.js';

// The steps of a task's life. The caller holds the deal's lock, and delivers the signals that these leave.

export function taskOf(deal: Deal, branch: Branch): Task | undefined {
  return tasksOf(deal).find((task) => task.branch === branch);
}

export function hasOpenTask(deal: Deal, branch: Branch): boolean {
  return taskOf(deal, branch)?.status === 'Open';
}

export function requireOpenTask(deal: Deal, branch: Branch): Task {
  const task = found(taskOf(deal, branch), `A ${branch} task for deal ${deal.id}`);
  if (task.status === 'Open') return task;
  throw new Refusal('conflict', 'REWARDS_TASK_RESOLVED', `The ${branch} task of deal ${deal.id} is already resolved.`);
}

function about({ id, dealId, accrualId }: Pick<Task, 'id' | 'dealId' | 'accrualId'>): Omit<Change, 'action'> {
  return { entityType: 'task', entityId: id, parentId: accrualId, dealId };
}

/** A branch has one task for good: a repeat keeps its reason current, and never reopens it. */
export async function blockTask(work: Work, deal: Deal, branch: Branch, reason: BlockedOutcome): Promise<void> {
  const task = taskOf(deal, branch);
  if (task?.status === 'Resolved') return;
  if (!task) {
    const opened = { id: randomUUID(), dealId: deal.id, accrualId: found(deal[branch], `The ${branch} accrual`).id };
    await insertTask(work.tx, { ...opened, branch, reason, status: 'Open', openedAt: work.now });
    work.record({ ...about(opened), action: 'task-opened', field: 'status', after: 'Open', reason });
  } else if (task.reason !== reason) {
    await updateTask(work.tx, task, { reason });
    work.record({ ...about(task), action: 'task-reason-changed', field: 'reason', before: task.reason, after: reason });
  }
  await insertPendingSignal(work.tx, { dealId: deal.id, branch, reason });
}

export async function resolveTask(
  work: Work,
  task: Task,
  resolution: NonNullable<Task['resolution']>,
  reference: string | null = null,
): Promise<void> {
  await updateTask(work.tx, task, { status: 'Resolved', resolution, reference, resolvedAt: work.now });
  const reason = reference === null ? resolution : `${resolution}: ${reference}`;
  work.record({ ...about(task), action: 'task-resolved', field: 'status', before: 'Open', after: 'Resolved', reason });
  await insertPendingSignal(work.tx, { dealId: task.dealId, branch: task.branch, reason: null });
}

export function recordRetry(work: Work, task: Task, requestId: string): void {
  work.record({ ...about(task), action: 'retry-requested', field: 'request', after: requestId });
}
