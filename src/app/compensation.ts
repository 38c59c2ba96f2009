import { compensationActivities } from '../activities/compensation.js';
import { adjustmentRoutes } from '../api/compensation/adjustments.js';
import { bulkRoutes } from '../api/compensation/bulk.js';
import { debtRoutes } from '../api/compensation/debts.js';
import { exportRoutes } from '../api/compensation/exports.js';
import { reportRoutes } from '../api/compensation/reports.js';
import { taskRoutes } from '../api/compensation/tasks.js';
import { findLostByCounting } from '../gateways/temporal/lost-workflows.js';
import { approvalsHandler } from '../ingest/approvals/handler.js';
import { reviewUnmatchedApprovals } from '../operations/compensation/approvals.js';
import { sweepSignals } from '../operations/compensation/deliver-signals.js';
import { APPROVAL_EVENTS } from '../operations/compensation/lineage.js';
import { measureTasks } from '../operations/compensation/overdue.js';
import { overdueApprovalsCheck } from '../operations/reconciliation/approval-check.js';
import { reviveWorkflows } from '../operations/reconciliation/check.js';
import { lostWorkflowCheck } from '../operations/reconciliation/deal-checks.js';
import { log } from '../telemetry/log.js';
import type { CapabilityFactory } from './capability.js';
import { sweepJob, SWEEPS_PER_REVIVAL } from './jobs.js';
import { cancellationSettings } from './settings/cancellation.js';
import { compensationSettings } from './settings/compensation.js';

export const compensationCapability: CapabilityFactory = (context, environment) => {
  const {
    group,
    undecidedStatuses,
    overdueAfterMs,
    approvalOverdueMs,
    earlyApprovalAlertMs,
    earlyApprovalRetentionMs,
  } = compensationSettings(environment);
  const { sweepMs } = cancellationSettings(environment);
  const lostWorkflows = lostWorkflowCheck(context, sweepMs, findLostByCounting);
  return {
    handlers: [approvalsHandler(context, group, undecidedStatuses)],
    writes: [context.topics.corrections],
    activities: compensationActivities(context, overdueAfterMs),
    routes: [...taskRoutes, ...adjustmentRoutes, ...bulkRoutes, ...debtRoutes, ...reportRoutes, ...exportRoutes],
    lineage: [{ ...APPROVAL_EVENTS, consumerName: group }],
    checks: [overdueApprovalsCheck(context, approvalOverdueMs)],
    jobs: [
      sweepJob(context, 'sweep-signals', { everyMs: sweepMs }, sweepSignals),
      {
        name: 'revive-compensation',
        role: 'worker',
        everyMs: sweepMs * SWEEPS_PER_REVIVAL,
        run: (signal) =>
          reviveWorkflows(lostWorkflows, (DealId) => log.warn({ DealId }, 'compensation-revived'), signal),
      },
      { name: 'measure-tasks', role: 'worker', everyMs: sweepMs, run: () => measureTasks(context) },
      {
        name: 'review-early-approvals',
        role: 'worker',
        everyMs: sweepMs * SWEEPS_PER_REVIVAL,
        run: (signal) =>
          reviewUnmatchedApprovals(
            context,
            { reportAfterMs: earlyApprovalAlertMs, dropAfterMs: earlyApprovalRetentionMs },
            signal,
          ),
      },
    ],
  };
};
