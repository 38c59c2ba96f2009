import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { log } from '../../telemetry/log.js';
import { withDeadline, type Temporal } from './client.js';
import { isWorkflowRunning } from './own-workflows.js';

/** Gives those of the IDs whose workflow is not running. */
export type FindLost = (temporal: Temporal, ids: string[], workflowIdOf: (id: string) => string) => Promise<string[]>;

const CONCURRENT_DESCRIBES = 8;
/** For fewer, asking about each is cheap enough. */
const WORTH_COUNTING = 50;
/** Temporal takes ten visibility queries a second by default, and the Web UI needs some. */
const REST_AFTER_COUNT_MS = 500;

export const findLostByDescribing: FindLost = async (temporal, ids, workflowIdOf) => {
  const running = await pLimit(CONCURRENT_DESCRIBES).map(ids, (id) => isWorkflowRunning(temporal, workflowIdOf(id)));
  return ids.filter((_, index) => !running[index]);
};

/**
 * Takes one call while all are running. The count comes from the visibility store, which can lag, so this may miss a
 * workflow that has just ended. It is for a job that soon asks again.
 */
export const findLostByCounting: FindLost = async (temporal, ids, workflowIdOf) => {
  if (ids.length >= WORTH_COUNTING) {
    const workflowIds = ids.map((id) => JSON.stringify(workflowIdOf(id))).join(', ');
    const taskQueue = JSON.stringify(temporal.taskQueues.worker);
    const query = `ExecutionStatus = "Running" AND TaskQueue = ${taskQueue} AND WorkflowId IN (${workflowIds})`;
    const running = await withDeadline(temporal, () => temporal.client.workflow.count(query)).catch((err: unknown) =>
      log.warn({ err }, 'workflow-count-failed'),
    );
    await sleep(REST_AFTER_COUNT_MS);
    if (running?.count === ids.length) return [];
  }
  return findLostByDescribing(temporal, ids, workflowIdOf);
};
