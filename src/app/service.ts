import { collectDefaultMetrics } from 'prom-client';
import { cancellationActivities } from '../activities/cancellation.js';
import { startHttpServer } from '../api/server.js';
import { startConsumer, type Consumer } from '../ingest/consumer/consumer.js';
import type { ConsumerSettings } from '../ingest/topic-handler.js';
import type { Context } from '../operations/context.js';
import { enterMode } from '../operations/shadow/mode.js';
import { noticeLossAtStart } from '../recovery/restore/notice.js';
import { log } from '../telemetry/log.js';
import { registry } from '../telemetry/metrics.js';
import { exportSpans } from '../telemetry/tracing.js';
import { capabilitiesOf } from './capabilities.js';
import type { Capability, Role } from './capability.js';
import { closeContext, openContext, openTemporal } from './context.js';
import { startJob } from './jobs.js';
import { refuseLostCutOver } from './lost-cut-over.js';
import { claimTaskQueues } from './own-task-queues.js';
import { awaitPrerequisites } from './prerequisites.js';
import { readinessChecks, type ReadinessChecks } from './readiness.js';
import { recoveryOf } from './recovery.js';
import { coreSettings } from './settings/core.js';
import { httpSettings } from './settings/http.js';
import { consumerSettings } from './settings/kafka.js';
import type { Environment } from './settings/read.js';
import { shadowSettings } from './settings/shadow.js';
import { temporalSettings } from './settings/temporal.js';
import { refuseOnceCutOver } from './shadow.js';
import {
  CANCELLATION_WORKFLOW,
  connectWorkers,
  startWorker,
  WORKFLOWS,
  type RunningWorker,
  type WorkerPlan,
} from './workers.js';

/** Takes the function that stops a part which has just started. */
type OnStop = (stop: () => Promise<unknown>) => void;

interface Service {
  environment: Environment;
  roles: readonly Role[];
  readiness: ReadinessChecks;
  onStop: OnStop;
}

/**
 * Runs the roles until `stopped` resolves, a worker dies or a shadow run is cut over, and then stops their parts in
 * reverse order.
 */
export async function runService(
  environment: Environment,
  roles: readonly Role[],
  stopped: Promise<unknown>,
): Promise<void> {
  const { exportsSpans } = coreSettings(environment);
  const settings = { http: httpSettings(environment), consumer: consumerSettings(environment) };
  const { mode } = shadowSettings(environment);
  const stopping = new AbortController();
  void stopped.then(() => stopping.abort());
  const stops: Parameters<OnStop>[0][] = [];
  const onStop: OnStop = (stop) => stops.unshift(stop);
  let phase: 'starting' | 'running' | 'stopping' = 'starting';
  try {
    collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 200 });
    if (exportsSpans) onStop(await exportSpans());
    const context = openContext(environment);
    onStop(() => closeContext(context));
    const readiness = readinessChecks(context);
    onStop(readiness.close);
    readiness.add('running', () => phase === 'running');

    const capabilities = capabilitiesOf(context, environment);
    const routes = capabilities.flatMap((capability) => capability.routes ?? []);
    const http = await startHttpServer({
      context,
      settings: settings.http,
      routes: roles.includes('api') ? routes : [],
      readiness: readiness.run,
      isStarting: () => phase === 'starting',
    });
    onStop(http.stop);

    await awaitPrerequisites(context, environment, stopping.signal);
    await noticeLossAtStart(recoveryOf(context, environment, capabilities), stopping.signal);
    if (!stopping.signal.aborted) {
      await enterMode(context.db, mode);
      await refuseLostCutOver(context, environment);
      const workers = await startRoles(context, settings.consumer, { environment, roles, readiness, onStop });
      phase = 'running';
      log.info({ Roles: roles, Url: http.url }, 'service-started');
      const cutOver = mode === 'shadow' ? [refuseOnceCutOver(context, stopping.signal)] : [];
      await Promise.race([stopped, ...cutOver, ...workers.map(({ done }) => done)]);
    }
  } finally {
    if (phase === 'running') phase = 'stopping';
    stopping.abort();
    for (const stop of stops) await stop().catch((err: unknown) => log.warn({ err }, 'stop-failed'));
  }
  log.info('service-stopped');
}

/** Starts the roles' workers, jobs and consumers. */
async function startRoles(
  shared: Context,
  settings: ConsumerSettings,
  { environment, roles, readiness, onStop }: Service,
): Promise<RunningWorker[]> {
  const temporal = temporalSettings(environment);
  const connection = await connectWorkers(temporal);
  onStop(() => connection.close());
  // Only on the workers' own connection do runs start eagerly. It cannot be opened while Temporal is down.
  const context = { ...shared, temporal: openTemporal(environment, connection) };
  const capabilities = capabilitiesOf(context, environment);

  const identity = await claimTaskQueues(shared);
  const plans = workerPlans(context, capabilities, roles).map((plan) => ({ ...plan, identity }));
  const workers = await Promise.all(plans.map((plan) => startWorker(connection, temporal, plan)));
  onStop(() => Promise.all(workers.map((worker) => worker.stop())));

  const jobs = capabilities.flatMap((capability) => capability.jobs ?? []).filter(({ role }) => roles.includes(role));
  const stopJobs = jobs.map(startJob);
  onStop(() => Promise.all(stopJobs.map((stop) => stop())));

  const consumers: Consumer[] = [];
  onStop(() => Promise.all(consumers.map((consumer) => consumer.stop())));
  for (const handler of roles.includes('ingest') ? capabilities.flatMap(({ handlers = [] }) => handlers) : []) {
    const consumer = await startConsumer({ kafka: context.kafka, context, handler, settings });
    consumers.push(consumer);
    readiness.add(`consumer ${handler.name}`, consumer.ready);
  }
  return workers;
}

function workerPlans(context: Context, capabilities: readonly Capability[], roles: readonly Role[]): WorkerPlan[] {
  const { taskQueues } = context.temporal;
  const ingest = [
    {
      taskQueue: taskQueues.cancellation,
      activities: cancellationActivities(context),
      workflows: CANCELLATION_WORKFLOW,
      pinned: true,
    },
  ];
  const activities = Object.fromEntries(
    capabilities.flatMap((capability) => Object.entries(capability.activities ?? {})),
  );
  const worker = [
    { taskQueue: taskQueues.worker, activities, workflows: WORKFLOWS },
    ...capabilities
      .flatMap((capability) => Object.entries(capability.activityQueues ?? {}))
      .map(([taskQueue, own]) => ({ taskQueue, activities: own })),
  ];
  return [...(roles.includes('ingest') ? ingest : []), ...(roles.includes('worker') ? worker : [])];
}
