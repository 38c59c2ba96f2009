import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import type { Deal } from '../accrual/deals.js';
import type { Queries } from '../database.js';
import type { CompensationTask, TaskStatus } from '../generated/client.js';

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

/** Oldest first. */
export async function listTasks(
  db: Queries,
  query: { status?: TaskStatus; after?: Task; take: number },
): Promise<Task[]> {
  const { status, after, take } = query;
  return (await db.compensationTask.findMany({
    where: {
      ...(status && { status }),
      ...(after && { OR: [{ openedAt: { gt: after.openedAt } }, { openedAt: after.openedAt, id: { gt: after.id } }] }),
    },
    orderBy: [{ openedAt: 'asc' }, { id: 'asc' }],
    take,
  })) as Task[];
}
