import { WorkflowNotFoundError, type WorkflowStartOptions } from '@temporalio/client';
import {
  compensationWorkflowId,
  FORBIDDEN_CASE_SIGNAL,
  MANUAL_COMPENSATION,
  TASKS_CHANGED_SIGNAL,
  type ForbiddenCase,
} from '../../contracts/compensation/workflow.js';
import { SEARCH_ATTRIBUTES } from '../../contracts/search-attributes.js';
import { withDeadline, type Temporal } from './client.js';
import { ownWorkflow } from './own-workflows.js';

async function startOf(temporal: Temporal, dealId: string): Promise<WorkflowStartOptions> {
  const { workflowId } = await ownWorkflow(temporal, compensationWorkflowId(dealId));
  return {
    workflowId,
    taskQueue: temporal.taskQueues.worker,
    args: [{ dealId }],
    // One task delivers every signal that came while no worker ran. If it times out, the next has the same to do.
    workflowTaskTimeout: '30s',
    staticSummary: `Deal ${dealId} was cancelled, and an accrual needs a person`,
    typedSearchAttributes: [{ key: SEARCH_ATTRIBUTES.dealId, value: dealId }],
  };
}

/** Starts the deal's `ManualCompensation` if none is running. */
export async function signalForbiddenCase(
  temporal: Temporal,
  dealId: string,
  forbiddenCase: ForbiddenCase,
): Promise<void> {
  const options = { ...(await startOf(temporal, dealId)), signal: FORBIDDEN_CASE_SIGNAL, signalArgs: [forbiddenCase] };
  await withDeadline(temporal, () => temporal.client.workflow.signalWithStart(MANUAL_COMPENSATION, options));
}

/** Leaves one that is running as it is. */
export async function ensureCompensation(temporal: Temporal, dealId: string): Promise<void> {
  const options = { ...(await startOf(temporal, dealId)), workflowIdConflictPolicy: 'USE_EXISTING' } as const;
  await withDeadline(temporal, () => temporal.client.workflow.start(MANUAL_COMPENSATION, options));
}

export async function signalTasksChanged(temporal: Temporal, dealId: string): Promise<void> {
  const { workflowId } = await ownWorkflow(temporal, compensationWorkflowId(dealId));
  const workflow = temporal.client.workflow.getHandle(workflowId);
  try {
    await withDeadline(temporal, () => workflow.signal(TASKS_CHANGED_SIGNAL));
  } catch (error) {
    // Nothing to tell: a workflow that starts later loads the tasks for itself.
    if (!(error instanceof WorkflowNotFoundError)) throw error;
  }
}
