import { lockDeal } from '../../store/accrual/deals.js';
import { clearFailures } from '../../store/cancellation/requests.js';
import { requestRun } from '../cancellation/requests.js';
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

export async function assignTask(work: Work, { dealId, branch }: TaskAddress, owner: string | null): Promise<void> {
  const task = requireOpenTask(await lockDeal(work.tx, dealId), branch);
  await changeTask(work, task, { owner });
  await queueTasksChanged(work, task);
  work.afterCommit((context) => deliverSignals(context, dealId));
}

export { proposeSettlement as settleTask } from '../proposal/kinds/settlement.js';
