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
const REST_AFTER_QUERY_MS = 500;

export const findLostByDescribing: FindLost = async (temporal, ids, workflowIdOf) => {
  const running = await pLimit(CONCURRENT_DESCRIBES).map(ids, (id) => isWorkflowRunning(temporal, workflowIdOf(id)));
  return ids.filter((_, index) => !running[index]);
};

/**
 * Takes one call while all are running. The count comes from the visibility store, which can lag, so this may miss a
 * workflow that has just ended. It is for a job that soon asks again.
 */
export const findLostByCounting: FindLost = async (temporal, ids, workflowIdOf) => {
  if (ids.length < WORTH_COUNTING) return findLostByDescribing(temporal, ids, workflowIdOf);
  const workflowIds = ids.map((id) => JSON.stringify(workflowIdOf(id))).join(', ');
  const taskQueue = JSON.stringify(temporal.taskQueues.worker);
  const query = `ExecutionStatus = "Running" AND TaskQueue = ${taskQueue} AND WorkflowId IN (${workflowIds})`;
  const running = await askVisibility(temporal, () => temporal.client.workflow.count(query));
  if (running?.count === ids.length) return [];

  // While work comes in, most counts lack a workflow that has just started. Describing all would load each from its history.
  const listed = running && (await askVisibility(temporal, () => listWorkflowIds(temporal, query)));
  const unlisted = ids.filter((id) => !listed?.has(workflowIdOf(id)));
  return findLostByDescribing(temporal, unlisted, workflowIdOf);
};

async function listWorkflowIds({ client }: Temporal, query: string): Promise<Set<string>> {
  const listed = new Set<string>();
  for await (const { workflowId } of client.workflow.list({ query })) listed.add(workflowId);
  return listed;
}

/** Undefined if the store gave no answer. */
async function askVisibility<Answer>(temporal: Temporal, call: () => Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await withDeadline(temporal, call);
  } catch (err) {
    log.warn({ err }, 'workflow-count-failed');
    return undefined;
  } finally {
    await sleep(REST_AFTER_QUERY_MS);
  }
}
