import {
  DEPOSIT_ROUTING,
  depositWorkflowId,
  PROVIDER_CALLED_BACK_SIGNAL,
  type DepositRoutingInput,
} from '../../contracts/deposit/workflow.js';
import { withDeadline, type Temporal } from '../temporal/client.js';

/** Does nothing if the deposit's workflow is running. */
export async function startRouting(temporal: Temporal, input: DepositRoutingInput): Promise<void> {
  await withDeadline(temporal, () =>
    temporal.client.workflow.start(DEPOSIT_ROUTING, {
      workflowId: depositWorkflowId(input.depositId),
      workflowIdConflictPolicy: 'USE_EXISTING',
      taskQueue: temporal.taskQueues.worker,
      staticSummary: `Route deposit ${input.depositId}`,
      args: [input],
    }),
  );
}

export function wakeRouting(temporal: Temporal, depositId: string): Promise<void> {
  const workflow = temporal.client.workflow.getHandle(depositWorkflowId(depositId));
  return withDeadline(temporal, () => workflow.signal(PROVIDER_CALLED_BACK_SIGNAL));
}
