import { systemActor } from '../../domain/audit.js';
import { lockDeal } from '../../store/accrual/deals.js';
import { countOpenTasks, tasksOf, type Task } from '../../store/compensation/tasks.js';
import { countPlanned } from '../../store/proposals.js';
import {
  longestWait,
  proposalsWaiting,
  tasksOpen,
  tasksOverdue,
  tasksOverdueNow,
} from '../../telemetry/compensation.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import { perform } from '../work.js';
import { markOverdue } from './tasks.js';

/** Zero once its time is up. Null for a task that is resolved, or marked overdue already. */
export function overdueInMs({ status, openedAt, overdueAt }: Task, allowedMs: number, now: Date): number | null {
  if (status !== 'Open' || overdueAt !== null) return null;
  return Math.max(0, openedAt.getTime() + allowedMs - now.getTime());
}

/** Marks, counts and logs each of the deal's tasks whose time is up, once. */
export async function markOverdueTasks(context: Context, dealId: string, allowedMs: number): Promise<void> {
  await perform(context, { actor: systemActor('workflow') }, async (work) => {
    const deal = await lockDeal(work.tx, dealId);
    for (const task of tasksOf(deal)) {
      if (overdueInMs(task, allowedMs, work.now) !== 0) continue;
      await markOverdue(work, deal, task);
      work.afterCommit(() => {
        tasksOverdue.inc();
        log.warn({ DealId: dealId, TaskId: task.id, Reason: task.reason }, 'task-overdue');
      });
    }
  });
}

export async function measureTasks({ db }: Context): Promise<void> {
  const { open, overdue } = await countOpenTasks(db);
  tasksOpen.set(open);
  tasksOverdueNow.set(overdue);
  const { count, oldestAt } = await countPlanned(db);
  proposalsWaiting.set(count);
  longestWait.set(oldestAt === null ? 0 : (Date.now() - oldestAt.getTime()) / 1000);
}
