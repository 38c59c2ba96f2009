import type { Queries } from '../database.js';
import type { NewAssignment } from '../generated/client.js';

export type Assignment = NewAssignment & { dealId: string };

/** It takes the place of the task's earlier one. */
export async function saveAssignment(tx: Queries, assignment: NewAssignment): Promise<void> {
  await tx.newAssignment.upsert({ where: { taskId: assignment.taskId }, create: assignment, update: assignment });
}

/** Oldest first, of those whose task is still open and still its owner's. */
export async function standingAssignments(db: Queries): Promise<Assignment[]> {
  const rows = await db.newAssignment.findMany({
    where: { task: { status: 'Open' } },
    include: { task: { select: { dealId: true, owner: true } } },
    orderBy: [{ assignedAt: 'asc' }, { taskId: 'asc' }],
  });
  return rows.flatMap(({ task, ...row }) => (task.owner === row.owner ? { ...row, dealId: task.dealId } : []));
}

/** Leaves a task that has gone to someone else since. */
export async function deleteAssignments(db: Queries, told: readonly NewAssignment[]): Promise<void> {
  const owners = [...new Set(told.map(({ owner }) => owner))];
  await db.newAssignment.deleteMany({
    where: { taskId: { in: told.map(({ taskId }) => taskId) }, owner: { in: owners } },
  });
}

export async function deleteAssignmentsBefore(db: Queries, time: Date): Promise<void> {
  await db.newAssignment.deleteMany({ where: { assignedAt: { lt: time } } });
}
