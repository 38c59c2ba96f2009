import { WorkflowExecutionAlreadyStartedError } from '@temporalio/client';
import { withDeadline, type Temporal } from '../../gateways/temporal/client.js';
import { isWorkflowRunning, ownWorkflow } from '../../gateways/temporal/own-workflows.js';
import {
  DEPOSIT_ROUTING,
  depositWorkflowId,
  PROVIDER_CALLED_BACK_SIGNAL,
  type DepositRoutingInput,
} from '../contracts/workflow.js';

/** False if the deposit's workflow is running already. */
export async function startRouting(temporal: Temporal, input: DepositRoutingInput): Promise<boolean> {
  const { workflowId } = await ownWorkflow(temporal, depositWorkflowId(input.depositId));
  try {
    await withDeadline(temporal, () =>
      temporal.client.workflow.start(DEPOSIT_ROUTING, {
        workflowId,
        taskQueue: temporal.taskQueues.worker,
        staticSummary: `Route deposit ${input.depositId}`,
        args: [input],
      }),
    );
    return true;
  } catch (error) {
    if (error instanceof WorkflowExecutionAlreadyStartedError) return false;
    throw error;
  }
}

export function isBeingRouted(temporal: Temporal, depositId: string): Promise<boolean> {
  return isWorkflowRunning(temporal, depositWorkflowId(depositId));
}

export async function wakeRouting(temporal: Temporal, depositId: string): Promise<void> {
  const { workflowId } = await ownWorkflow(temporal, depositWorkflowId(depositId));
  const workflow = temporal.client.workflow.getHandle(workflowId);
  await withDeadline(temporal, () => workflow.signal(PROVIDER_CALLED_BACK_SIGNAL));
}
