import type { Branch } from '../../domain/accrual/accrual.js';
import { lockDeal } from '../../store/accrual/deals.js';
import { requestRun } from '../cancellation/requests.js';
import type { Work } from '../work.js';
import { deliverSignals } from './deliver-signals.js';
import { recordRetry, requireOpenTask, resolveTask } from './tasks.js';

export interface TaskAddress {
  dealId: string;
  branch: Branch;
}

/** Has the guards run again, and the accrual cancelled if it is free now. Returns the ID of the request. */
export async function retryTask(work: Work, { dealId, branch }: TaskAddress): Promise<string> {
  const task = requireOpenTask(await lockDeal(work.tx, dealId), branch);
  const requestId = await requestRun(work, { dealId, branch, trigger: 'retry' });
  recordRetry(work, task, requestId);
  return requestId;
}

/** Closes a task that was compensated elsewhere. The accrual stays as it is, and on hold. */
export async function settleTask(work: Work, { dealId, branch }: TaskAddress, reference: string): Promise<void> {
  await resolveTask(work, requireOpenTask(await lockDeal(work.tx, dealId), branch), 'Settled', reference);
  work.afterCommit((context) => deliverSignals(context, dealId));
}
