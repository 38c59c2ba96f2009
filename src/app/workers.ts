import { join } from 'node:path';
import {
  DefaultLogger,
  makeTelemetryFilterString,
  MetricsBuffer,
  NativeConnection,
  Runtime,
  Worker,
  type CompiledWorkerOptions,
  type LogEntry,
  type WorkflowBundleOption,
} from '@temporalio/worker';
import { activityInterceptor } from '../activities/interceptor.js';
import { RUN_SINKS } from '../gateways/temporal/eager-runs.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { log } from '../telemetry/log.js';
import { exportSdkMetrics } from '../telemetry/temporal.js';
import type { TemporalSettings } from './settings/temporal.js';

const bundle = (name: string): WorkflowBundleOption => ({
  codePath: join(PACKAGE_ROOT, `dist/${name}.bundle.js`),
});

export const WORKFLOWS = bundle('workflows');
/** `DealCancellation` alone, which gives up its call stacks for speed. */
export const CANCELLATION_WORKFLOW = bundle('cancellation');

export interface WorkerPlan {
  taskQueue: string;
  /** How Temporal lists the worker. */
  identity?: string;
  activities: object;
  /** Absent on a queue of activities only. */
  workflows?: WorkflowBundleOption;
  /** Under Worker Versioning, its runs end on the version that began them. Otherwise they move to the current one. */
  pinned?: boolean;
}

export interface RunningWorker {
  /** Rejects if the worker dies. */
  done: Promise<void>;
  stop: () => Promise<void>;
}

/**
 * The SDK takes this option without documenting it. At its default of 5 s it cuts off a workflow task that delivers a long
 * backlog of signals, and that can abort Node itself, in every worker to which the task is then offered.
 */
const LONG_WORKFLOW_TASKS: Pick<CompiledWorkerOptions, 'isolateExecutionTimeout'> = { isolateExecutionTimeout: '2m' };

let hasRuntime = false;

export function connectWorkers({ connection }: TemporalSettings): Promise<NativeConnection> {
  if (!hasRuntime) installRuntime();
  hasRuntime = true;
  return NativeConnection.connect(connection);
}

function installRuntime(): void {
  const buffer = new MetricsBuffer({ maxBufferSize: 100_000 });
  Runtime.install({
    logger: new DefaultLogger('WARN', logEntry),
    // The service stops its parts in order by itself.
    shutdownSignals: [],
    telemetryOptions: {
      logging: { filter: makeTelemetryFilterString({ core: 'ERROR', other: 'ERROR' }), forward: {} },
      metrics: { buffer },
    },
  });
  exportSdkMetrics(buffer);
}

/** Our interceptor has already logged an activity that failed once it had begun. Of the rest, only the summary is kept. */
function logEntry({ message, meta }: LogEntry): void {
  if (meta?.activityType !== undefined && message === 'Activity failed') return;
  // The SDK warns of this for every queue of activities only.
  if (message.startsWith('No workflows registered')) return;
  const { workflowId, error } = (meta ?? {}) as { workflowId?: string; error?: unknown };
  log.warn({ Summary: message.split(/[:\n]/)[0], WorkflowId: workflowId, err: error }, 'temporal-worker');
}

export async function startWorker(
  connection: NativeConnection,
  { namespace, version }: TemporalSettings,
  plan: WorkerPlan,
): Promise<RunningWorker> {
  const worker = await Worker.create({
    connection,
    namespace,
    taskQueue: plan.taskQueue,
    ...(plan.identity && { identity: plan.identity }),
    activities: plan.activities,
    interceptors: { activity: [activityInterceptor] },
    shutdownGraceTime: '10s',
    // A queue of activities only is versioned too, so that an activity runs on the version of the workflow that asked.
    ...(version && {
      workerDeploymentOptions: {
        version,
        useWorkerVersioning: true,
        defaultVersioningBehavior: plan.pinned ? 'PINNED' : 'AUTO_UPGRADE',
      },
    }),
    ...(plan.workflows && {
      workflowBundle: plan.workflows,
      sinks: RUN_SINKS,
      ...LONG_WORKFLOW_TASKS,
      maxCachedWorkflows: 300,
      maxConcurrentWorkflowTaskExecutions: 100,
      // How long a workflow waits for the worker that had it cached, which may have died.
      stickyQueueScheduleToStartTimeout: '2s',
    }),
  });
  const done = worker.run();
  return {
    done,
    stop: async () => {
      if (worker.getState() === 'RUNNING') worker.shutdown();
      await done;
    },
  };
}
