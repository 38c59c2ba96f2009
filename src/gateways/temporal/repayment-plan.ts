import { SEARCH_ATTRIBUTES } from '../../contracts/search-attributes.js';
import { withDeadline, type Temporal } from './client.js';
import { ownWorkflow } from './own-workflows.js';

export function planWorkflowId(planId: string): string {
  return `plan-${planId}`;
}

/** Leaves one that is running as it is. */
export async function ensurePlanWorkflow(temporal: Temporal, planId: string, dealId: string | null): Promise<void> {
  const { workflowId } = await ownWorkflow(temporal, planWorkflowId(planId));
  await withDeadline(temporal, () =>
    temporal.client.workflow.start('RepaymentPlan', {
      workflowId,
      workflowIdConflictPolicy: 'USE_EXISTING',
      taskQueue: temporal.taskQueues.worker,
      args: [{ planId }],
      staticSummary: `${dealId ? `A debt of deal ${dealId}` : 'An opening debt'} is repaid in instalments`,
      typedSearchAttributes: dealId ? [{ key: SEARCH_ATTRIBUTES.dealId, value: dealId }] : [],
    }),
  );
}
