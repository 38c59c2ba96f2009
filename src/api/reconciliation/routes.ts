import { reconciliationView, runReport } from '../../contracts/reconciliation/report.js';
import { reconcile } from '../../operations/reconciliation/run.js';
import { reconciliationStatus, type Reconciliation } from '../../operations/reconciliation/status.js';
import { readRoute } from '../read-route.js';
import type { Route } from '../route.js';
import { actionRoute } from '../write-route.js';

export function reconciliationRoutes(reconciliation: Reconciliation): Route[] {
  return [
    readRoute({
      name: 'showReconciliation',
      summary: 'Show what each check declares, and the last run with its findings',
      path: '/v1/reconciliation',
      permission: 'lineage:read',
      response: reconciliationView,
      read: ({ context }) => reconciliationStatus(context, reconciliation),
    }),
    actionRoute({
      name: 'runReconciliation',
      summary: 'Run every check now, and repair what it finds',
      path: '/v1/reconciliation/runs',
      permission: 'reconciliation:run',
      response: runReport,
      run: ({ context, actor, dryRun }) => reconcile(context, reconciliation.checks, { actor, dryRun }),
    }),
  ];
}
