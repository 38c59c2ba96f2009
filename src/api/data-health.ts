import pLimit from 'p-limit';
import { z } from 'zod';
import { lineageView, type Lineage } from '../contracts/lineage.js';
import { reconciliationView, runReport } from '../contracts/reconciliation.js';
import { lineageStatus } from '../operations/lineage.js';
import { reconcile } from '../operations/reconciliation/run.js';
import { reconciliationStatus, type Reconciliation } from '../operations/reconciliation/status.js';
import { readRoute, type Route } from './route.js';
import { actionRoute } from './write-route.js';

export function reconciliationRoutes(reconciliation: Reconciliation): Route[] {
  // Runs side by side would find the same things, and each hold its own share of the company topic in memory.
  const limit = pLimit(1);
  return [
    readRoute({
      name: 'showReconciliation',
      summary: 'Shows what each check declares, and the last run with its findings',
      path: '/v1/reconciliation',
      permission: 'lineage:read',
      response: reconciliationView,
      read: ({ context }) => reconciliationStatus(context, reconciliation),
    }),
    actionRoute({
      name: 'runReconciliation',
      summary: 'Runs every check now, and repairs what it finds',
      path: '/v1/reconciliation/runs',
      permission: 'reconciliation:run',
      response: runReport,
      run: ({ context, actor, dryRun }) => limit(reconcile, context, reconciliation.checks, { actor, dryRun }),
    }),
  ];
}

export function lineageRoute(lineages: readonly Lineage[]): Route {
  return readRoute({
    name: 'listLineage',
    summary: 'Lists every replica, projection, report and export, with its source and freshness',
    path: '/v1/lineage',
    command: { usage: 'lineage', empty: 'No lineage.', render: 'lineage' },
    permission: 'lineage:read',
    response: z.object({ items: z.array(lineageView) }),
    read: async ({ context }) => ({ items: await lineageStatus(context.db, lineages) }),
  });
}
