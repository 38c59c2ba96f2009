import type { WorkflowService } from '@temporalio/client';
import { optionalTsToMs } from '@temporalio/common/time';
import { withDeadline, type Temporal } from './client.js';

export type TaskType = 'workflow' | 'activity';

type Request = Parameters<WorkflowService['describeTaskQueue']>[0];

// eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- The client does not export the enum.
const TASK_QUEUE_TYPES = { workflow: 1, activity: 2 } as Record<TaskType, Request['taskQueueType']>;
const WORKER_VERSIONING_MODE_VERSIONED = 2;

/** The server lists a poller for five minutes. One that is alive asks again at least once a minute. */
const POLLER_SILENT_MS = 90_000;

type Description = Awaited<ReturnType<WorkflowService['describeTaskQueue']>>;

/** With only the pollers that are alive. */
async function describe(
  temporal: Temporal,
  name: string,
  type: TaskType,
): Promise<Pick<Description, 'pollers' | 'versioningInfo'>> {
  const { workflowService, options } = temporal.client;
  const { pollers, versioningInfo } = await withDeadline(temporal, () =>
    workflowService.describeTaskQueue({
      namespace: options.namespace,
      taskQueue: { name },
      taskQueueType: TASK_QUEUE_TYPES[type],
    }),
  );
  const heardSince = Date.now() - POLLER_SILENT_MS;
  return {
    pollers: pollers.filter(({ lastAccessTime }) => (optionalTsToMs(lastAccessTime) ?? 0) > heardSince),
    versioningInfo,
  };
}

/** The workers that would get a new task. Under Worker Versioning, one of a version that is not current would not. */
export async function countPollers(temporal: Temporal, name: string, type: TaskType): Promise<number> {
  const { pollers, versioningInfo } = await describe(temporal, name, type);
  const current = versioningInfo?.currentDeploymentVersion;
  return pollers.filter(({ deploymentOptions }) => {
    const version =
      Number(deploymentOptions?.workerVersioningMode) === WORKER_VERSIONING_MODE_VERSIONED ? deploymentOptions : null;
    return version?.deploymentName === current?.deploymentName && version?.buildId === current?.buildId;
  }).length;
}

export async function identitiesOfPollers(temporal: Temporal, name: string): Promise<string[]> {
  return (await describe(temporal, name, 'workflow')).pollers.flatMap(({ identity }) => identity ?? []);
}
