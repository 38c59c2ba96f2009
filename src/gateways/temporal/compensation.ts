import { WorkflowNotFoundError } from '@temporalio/client';
import {
  compensationWorkflowId,
  FORBIDDEN_CASE_SIGNAL,
  MANUAL_COMPENSATION,
  TASKS_CHANGED_SIGNAL,
  type ForbiddenCase,
} from '../../contracts/compensation/workflow.js';
import { SEARCH_ATTRIBUTES } from '../../contracts/search-attributes.js';
import { withDeadline, type Temporal } from './client.js';

/** Starts the deal's `ManualCompensation` if none is running. */
export async function signalForbiddenCase(
  temporal: Temporal,
  dealId: string,
  forbiddenCase: ForbiddenCase,
): Promise<void> {
  await withDeadline(temporal, () =>
    temporal.client.workflow.signalWithStart(MANUAL_COMPENSATION, {
      workflowId: compensationWorkflowId(dealId),
      taskQueue: temporal.taskQueues.worker,
      args: [{ dealId }],
      signal: FORBIDDEN_CASE_SIGNAL,
      signalArgs: [forbiddenCase],
      staticSummary: `Deal ${dealId} was cancelled, and an accrual needs a person`,
      typedSearchAttributes: [{ key: SEARCH_ATTRIBUTES.dealId, value: dealId }],
    }),
  );
}

export async function signalTasksChanged(temporal: Temporal, dealId: string): Promise<void> {
  const workflow = temporal.client.workflow.getHandle(compensationWorkflowId(dealId));
  try {
    await withDeadline(temporal, () => workflow.signal(TASKS_CHANGED_SIGNAL));
  } catch (error) {
    // Nothing to tell: a workflow that starts later loads the tasks for itself.
    if (!(error instanceof WorkflowNotFoundError)) throw error;
  }
}
