import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import type { Deal } from '../accrual/deals.js';
import type { Queries } from '../database.js';
import type { CompensationTask } from '../generated/client.js';
import { rowsOf, updateRows } from '../rows.js';

/** A CHECK constraint holds `reason` to its type. */
export interface Task extends CompensationTask {
  reason: BlockedOutcome;
}

export function tasksOf(deal: Deal): Task[] {
  return deal.tasks as Task[];
}

export async function insertTask(
  tx: Queries,
  task: Pick<Task, 'id' | 'dealId' | 'branch' | 'accrualId' | 'reason' | 'status' | 'openedAt'>,
): Promise<void> {
  await tx.compensationTask.createMany({ data: task });
}

export async function updateTask(tx: Queries, { id }: Task, patch: Partial<Task>): Promise<void> {
  await tx.compensationTask.updateMany({ where: { id }, data: patch });
}

/** Each patch has the same fields. */
export async function updateTasks(tx: Queries, patches: readonly (Partial<Task> & { id: string })[]): Promise<void> {
  await updateRows(tx, 'compensation_task', rowsOf(patches));
}

export async function findTask(db: Queries, id: string): Promise<Task | null> {
  return (await db.compensationTask.findUnique({ where: { id } })) as Task | null;
}

export async function countOpenTasks(db: Queries): Promise<{ open: number; overdue: number }> {
  const { _count } = await db.compensationTask.aggregate({
    where: { status: 'Open' },
    _count: { _all: true, overdueAt: true },
  });
  return { open: _count._all, overdue: _count.overdueAt };
}
