import type { InjectedSinks } from '@temporalio/worker';
import type { Outcomes, RunSinks } from '../../contracts/cancellation/workflow.js';

// An eagerly started run executes in this process. Hearing of its end here saves one of a deal's three calls to Temporal.

/** A run that takes longer has met trouble, and may have been terminated or have moved to another worker. */
const PATIENCE_MS = 1500;

const listeners = new Map<string, (outcomes?: Outcomes) => void>();

export const RUN_SINKS: InjectedSinks<RunSinks> = {
  run: { ended: { fn: ({ runId }, outcomes) => listeners.get(runId)?.(outcomes) } },
};

/**
 * Resolves when the run has done all its steps, just before Temporal records that. If Temporal never does, it repeats
 * them to no further effect. Undefined if the run was rejected or was not heard from: then ask Temporal.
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
