import { ScheduleAlreadyRunning, type ScheduleSpec } from '@temporalio/client';
import { withDeadline, type Temporal } from './client.js';

const RECONCILIATION = 'Reconciliation';

/** It carries the task queue's name, so that installations which share a namespace each have their own. */
export function reconciliationScheduleId(workerTaskQueue: string): string {
  return `${workerTaskQueue}-reconciliation`;
}

/** Creates the Schedule, or corrects its period. An operator's pause is left as it is. */
export function ensureSchedule(temporal: Temporal, periodSeconds: number, runAtOnceIfNew: boolean): Promise<void> {
  const { schedule } = temporal.client;
  const taskQueue = temporal.taskQueues.worker;
  const scheduleId = reconciliationScheduleId(taskQueue);
  return withDeadline(temporal, async () => {
    try {
      await schedule.create({
        scheduleId,
        spec: everyFromNow(periodSeconds),
        action: { type: 'startWorkflow', workflowType: RECONCILIATION, taskQueue },
        policies: { overlap: 'SKIP' },
        state: { triggerImmediately: runAtOnceIfNew },
      });
    } catch (error) {
      if (!(error instanceof ScheduleAlreadyRunning)) throw error;
      const handle = schedule.getHandle(scheduleId);
      if ((await handle.describe()).spec.intervals?.[0]?.every === periodSeconds * 1000) return;
      await handle.update((previous) => ({ ...previous, spec: everyFromNow(periodSeconds) }));
    }
  });
}

/** Without an offset, every installation would start on the hour. */
function everyFromNow(periodSeconds: number): ScheduleSpec {
  const offsetSeconds = (Math.floor(Date.now() / 1000) - 1) % periodSeconds;
  return { intervals: [{ every: periodSeconds * 1000, offset: offsetSeconds * 1000 }] };
}
