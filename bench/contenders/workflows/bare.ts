import { proxySinks } from '@temporalio/workflow';
import type { RunSinks } from '../../../src/contracts/cancellation/workflow.js';

export function Empty(): Promise<void> {
  proxySinks<RunSinks>().run.ended({ commission: null, referral: null });
  return Promise.resolve();
}
