import { proxySinks, scheduleLocalActivity } from '@temporalio/workflow';
import type { Cancellation, Outcomes, RunSinks } from '../../../src/contracts/cancellation/workflow.js';

export async function DealCancellation(run: Cancellation): Promise<Outcomes> {
  const outcomes = { commission: null, referral: null };
  await scheduleLocalActivity('doNothing', [run], { startToCloseTimeout: '5s' });
  proxySinks<RunSinks>().run.ended(outcomes);
  return outcomes;
}
