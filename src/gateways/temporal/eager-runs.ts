import type { InjectedSinks } from '@temporalio/worker';
import type { Outcomes, RunSinks } from '../../contracts/cancellation/workflow.js';

// An eagerly started run executes in this process. Hearing of its end here saves one of a deal's three calls to Temporal.

/** A run that takes longer has met trouble, and may have been terminated or have moved to another worker. */
const PATIENCE_MS = 1500;

/** The history of a run in its first workflow task. Until a second, every step has been a local activity of this process. */
const FIRST_TASK_EVENTS = 3;

const listeners = new Map<string, (outcomes?: Outcomes) => void>();

export const RUN_SINKS: InjectedSinks<RunSinks> = {
  run: {
    ended: {
      fn: ({ runId, historyLength }, outcomes) =>
        listeners.get(runId)?.(historyLength === FIRST_TASK_EVENTS ? outcomes : undefined),
    },
  },
};

/**
 * Resolves when the run has done all its steps, just before Temporal records that. If Temporal never does, it repeats
 * them to no further effect. Undefined if the run was rejected, may have left this process, or was not heard from.
 */
export function outcomesOfEagerRun(runId: string): Promise<Outcomes | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(hear, PATIENCE_MS);
    listeners.set(runId, hear);

    function hear(outcomes?: Outcomes): void {
      clearTimeout(timer);
      listeners.delete(runId);
      resolve(outcomes);
    }
  });
}
