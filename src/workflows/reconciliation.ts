import { proxyActivities } from '@temporalio/workflow';
import type { ReconciliationActivities } from '../activities/reconciliation.js';

// It gives up soon, because the Schedule starts another run anyway.
const { runChecks } = proxyActivities<ReconciliationActivities>({
  startToCloseTimeout: '2h',
  heartbeatTimeout: '1m',
  retry: { maximumAttempts: 3, initialInterval: '10s' },
  summary: 'Compare, and repair what differs',
});

/** Its result has each check's counts. The findings themselves are in PostgreSQL. */
export function Reconciliation(): ReturnType<typeof runChecks> {
  return runChecks();
}
