import { applyOperatorSignal, type ReceivedSignal } from '../operations/compensation/operator-signal.js';
import { markOverdueTasks } from '../operations/compensation/overdue.js';
import { loadCompensation, type CompensationState } from '../operations/compensation/summaries.js';
import type { Context } from '../operations/context.js';

export type { CompensationState, ReceivedSignal };

export interface CompensationActivities {
  loadTasks: (dealId: string) => Promise<CompensationState>;
  applyOperatorSignal: (signal: ReceivedSignal) => Promise<string>;
  markOverdue: (dealId: string) => Promise<void>;
}

export function compensationActivities(context: Context, overdueAfterMs: number): CompensationActivities {
  return {
    loadTasks: (dealId) => loadCompensation(context, dealId, overdueAfterMs),
    applyOperatorSignal: (signal) => applyOperatorSignal(context, signal),
    markOverdue: (dealId) => markOverdueTasks(context, dealId, overdueAfterMs),
  };
}
