export const RECONCILIATION = 'Reconciliation';

/** It carries the task queue's name, so that installations which share a namespace each have their own. */
export function reconciliationScheduleId(workerTaskQueue: string): string {
  return `${workerTaskQueue}-reconciliation`;
}
