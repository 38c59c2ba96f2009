import { withDeadline, type Temporal } from '../../gateways/temporal/client.js';
import { ownWorkflow } from '../../gateways/temporal/own-workflows.js';
import { BOOKS_CHANGED_SIGNAL, COLLECTION, collectionWorkflowId } from '../contracts/workflow.js';

/** Starts the debtor's workflow if none is running. */
export async function signalBooksChanged(temporal: Temporal, partyId: string): Promise<void> {
  const { workflowId } = await ownWorkflow(temporal, collectionWorkflowId(partyId));
  await withDeadline(temporal, () =>
    temporal.client.workflow.signalWithStart(COLLECTION, {
      workflowId,
      taskQueue: temporal.taskQueues.worker,
      args: [{ partyId }],
      signal: BOOKS_CHANGED_SIGNAL,
      staticSummary: `Party ${partyId} has debts to collect`,
    }),
  );
}
