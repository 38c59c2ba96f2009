import { applyOperatorSignal, type ReceivedSignal } from '../operations/compensation/operator-signal.js';
import { loadCompensation, type CompensationState } from '../operations/compensation/summaries.js';
import type { Context } from '../operations/context.js';

export type { CompensationState, ReceivedSignal };

export interface CompensationActivities {
  loadTasks: (dealId: string) => Promise<CompensationState>;
  applyOperatorSignal: (signal: ReceivedSignal) => Promise<string>;
}

export function compensationActivities(context: Context): CompensationActivities {
  return {
    loadTasks: (dealId) => loadCompensation(context, dealId),
    applyOperatorSignal: (signal) => applyOperatorSignal(context, signal),
  };
}
