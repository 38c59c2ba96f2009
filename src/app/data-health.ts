import { reconciliationActivities } from '../activities/reconciliation.js';
import { lineageRoute, reconciliationRoutes } from '../api/data-health.js';
import type { Lineage } from '../contracts/lineage.js';
import { countPollers, type TaskType } from '../gateways/temporal/task-queues.js';
import type { Context } from '../operations/context.js';
import { measureLineage } from '../operations/lineage.js';
import {
  failedRequestCheck,
  lostWorkflowCheck,
  strandedAccrualCheck,
  unsentEventsCheck,
} from '../operations/reconciliation/deal-checks.js';
import { searchAttributesCheck } from '../operations/reconciliation/namespace-check.js';
import { keepScheduled, measureReconciliation, type Reconciliation } from '../operations/reconciliation/status.js';
import { unappliedEventsCheck } from '../operations/reconciliation/unapplied-events-check.js';
import { REPORTS_AND_EXPORTS } from '../operations/report-lineage.js';
import { deleteRunsFinishedBefore } from '../store/reconciliation/runs.js';
import { taskQueuePollers } from '../telemetry/temporal.js';
import type { Capability, Job, Role } from './capability.js';
import { PRUNE_EVERY_MS, sweepJob } from './jobs.js';
import type { Environment } from './settings/read.js';
import { reconciliationSettings } from './settings/reconciliation.js';

export function reconciliationOf(context: Context, environment: Environment, others: Capability[]): Reconciliation {
  const { periodSeconds, graceMs } = reconciliationSettings(environment);
  const consumers = others.flatMap(({ handlers = [] }) => handlers.map(({ name }) => name));
  const checks = [
    searchAttributesCheck(context),
    lostWorkflowCheck(context, graceMs),
    unsentEventsCheck(context, graceMs),
    strandedAccrualCheck(context),
    failedRequestCheck(context),
    unappliedEventsCheck(context, consumers, lineagesOf(others)),
    ...others.flatMap((capability) => capability.checks ?? []),
  ];
  return { checks, periodSeconds };
}

export function reconciliationCapability(context: Context, environment: Environment, others: Capability[]): Capability {
  const reconciliation = reconciliationOf(context, environment, others);
  const { watchEveryMs, retentionMs } = reconciliationSettings(environment);
  const pruning = { everyMs: PRUNE_EVERY_MS, olderThanMs: retentionMs };
  const job = (name: string, run: typeof keepScheduled): Job => ({
    name,
    role: 'worker',
    everyMs: watchEveryMs,
    run: () => run(context, reconciliation),
  });
  return {
    activities: reconciliationActivities(context, reconciliation.checks),
    routes: reconciliationRoutes(reconciliation),
    jobs: [
      job('schedule-reconciliation', keepScheduled),
      job('measure-reconciliation', measureReconciliation),
      sweepJob(context, 'prune-reconciliation-runs', pruning, ({ db }, before) => deleteRunsFinishedBefore(db, before)),
    ],
  };
}

function lineagesOf(capabilities: readonly Capability[]): Lineage[] {
  return [...capabilities.flatMap(({ lineage = [] }) => lineage), ...REPORTS_AND_EXPORTS];
}

export function lineageCapability({ db }: Context, environment: Environment, others: Capability[]): Capability {
  const lineages = lineagesOf(others);
  const everyMs = reconciliationSettings(environment).watchEveryMs;
  return {
    routes: [lineageRoute(lineages)],
    jobs: [{ name: 'measure-lineage', role: 'worker', everyMs, run: () => measureLineage(db, lineages) }],
  };
}

type TaskQueue = [name: string, type: TaskType];

/** A role that is down reports nothing, so each of the two that poll watches the other's task queues. */
export function taskQueuesCapability(
  { temporal }: Context,
  environment: Environment,
  others: Capability[],
): Capability {
  const watch = (role: Role, name: string, queues: TaskQueue[]): Job => ({
    name,
    role,
    everyMs: reconciliationSettings(environment).watchEveryMs,
    async run() {
      for (const [queue, type] of queues) {
        taskQueuePollers.set({ task_queue: queue, task_type: type }, await countPollers(temporal, queue, type));
      }
    },
  });
  const withWorkflows = (name: string): TaskQueue[] => [
    [name, 'workflow'],
    [name, 'activity'],
  ];
  const activitiesOnly = others.flatMap(({ activityQueues = {} }) => Object.keys(activityQueues));
  return {
    jobs: [
      watch('worker', 'measure-ingest-pollers', withWorkflows(temporal.taskQueues.cancellation)),
      watch('ingest', 'measure-worker-pollers', [
        ...withWorkflows(temporal.taskQueues.worker),
        ...activitiesOnly.map((name): TaskQueue => [name, 'activity']),
      ]),
    ],
  };
}
