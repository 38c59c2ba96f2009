import type { RetriedTask } from '../../contracts/compensation/views.js';
import { everyIdOf } from '../../domain/audit.js';
import { isSamePerson } from '../../domain/compensation/adjustment.js';
import { lockDeal } from '../../store/accrual/deals.js';
import { clearFailures, failureOfRequest } from '../../store/cancellation/requests.js';
import { saveAssignment } from '../../store/compensation/assignments.js';
import { outcomesOf } from '../cancellation/look-up.js';
import { requestRun } from '../cancellation/requests.js';
import type { Context } from '../context.js';
import type { Work } from '../work.js';
import { deliverSignals } from './deliver-signals.js';
import { changeTask, queueTasksChanged, recordRetry, requireOpenTask, type TaskAddress } from './tasks.js';

/** Has the guards run again, and the accrual cancelled if it is free now. Returns the ID of the request. */
export async function retryTask(work: Work, { dealId, branch }: TaskAddress): Promise<string> {
  const task = requireOpenTask(await lockDeal(work.tx, dealId), branch);
  await clearFailures(work.tx, { dealId });
  const requestId = await requestRun(work, { dealId, branch, trigger: 'retry' });
  recordRetry(work, task, requestId);
  return requestId;
}

/** What became of the run that a retry asked for. */
export async function resultOfRetry(
  context: Context,
  { branch }: TaskAddress,
  requestId: string,
): Promise<Pick<RetriedTask, 'outcome' | 'failure'>> {
  const outcomes = await outcomesOf(context, { kind: 'retry', id: requestId });
  return { outcome: outcomes?.[branch] ?? null, failure: (await failureOfRequest(context.db, requestId)) ?? undefined };
}

export async function assignTask(
  work: Work,
  { dealId, branch }: TaskAddress,
  owner: string | null = work.actor.id,
): Promise<void> {
  const task = requireOpenTask(await lockDeal(work.tx, dealId), branch);
  if (owner !== null && owner !== task.owner && !everyIdOf(work.actor).some((id) => isSamePerson(id, owner)))
    await saveAssignment(work.tx, { taskId: task.id, owner, assignedBy: work.actor.id, assignedAt: work.now });
  await changeTask(work, task, { owner });
  await queueTasksChanged(work, task);
  work.afterCommit(deliverSignals, [dealId]);
}
