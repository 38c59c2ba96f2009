import { SEARCH_ATTRIBUTES } from '../../contracts/search-attributes.js';
import { withDeadline, type Temporal } from './client.js';
import { ownWorkflow } from './own-workflows.js';

export function planWorkflowId(planId: string): string {
  return `plan-${planId}`;
}

/** Leaves one that is running as it is. */
export async function ensurePlanWorkflow(temporal: Temporal, planId: string, dealId: string): Promise<void> {
  const { workflowId } = await ownWorkflow(temporal, planWorkflowId(planId));
  await withDeadline(temporal, () =>
    temporal.client.workflow.start('RepaymentPlan', {
      workflowId,
      workflowIdConflictPolicy: 'USE_EXISTING',
      taskQueue: temporal.taskQueues.worker,
      args: [{ planId }],
      staticSummary: `A debt of deal ${dealId} is repaid in instalments`,
      typedSearchAttributes: [{ key: SEARCH_ATTRIBUTES.dealId, value: dealId }],
    }),
  );
}
