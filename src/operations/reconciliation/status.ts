import {
  checkView,
  type CheckResult,
  type ReconciliationView,
  type RunReport,
} from '../../contracts/reconciliation.js';
import { ensureSchedule } from '../../gateways/temporal/reconciliation.js';
import { latestResult, latestRun, repairsByCheck, type StoredRun } from '../../store/reconciliation/runs.js';
import * as metrics from '../../telemetry/reconciliation.js';
import type { Context } from '../context.js';
import type { Check } from './check.js';

export interface Reconciliation {
  checks: Check[];
  periodSeconds: number;
}

/** As in the alert `RewardsReconciliationFailing`. */
const PERIODS_UNTIL_OVERDUE = 3;

function hasFailed({ failed, errorCode }: CheckResult): boolean {
  return failed > 0 || errorCode !== null;
}

export function statusOf(results: readonly CheckResult[]): RunReport['status'] {
  if (results.some(hasFailed)) return 'Failed';
  if (results.some(({ found, repaired }) => found > repaired)) return 'NeedsAttention';
  return results.some(({ unjudged }) => unjudged > 0) ? 'PartlyChecked' : 'Succeeded';
}

function reportOf({ startedAt, finishedAt, startedBy, results, findings }: StoredRun): RunReport {
  return {
    startedAt: startedAt.toISOString(),
    finishedAt: finishedAt.toISOString(),
    startedBy,
    dryRun: false,
    status: statusOf(results),
    results,
    findings: findings.flatMap(({ judged, ...finding }) => (judged ? finding : [])),
    unjudged: findings.flatMap(({ judged, check, entityType, entityId, problem }) =>
      judged ? [] : { check, entityType, entityId, reason: problem },
    ),
  };
}

export async function reconciliationStatus(
  { db }: Context,
  { checks, periodSeconds }: Reconciliation,
): Promise<ReconciliationView> {
  const run = await latestRun(db);
  return {
    checks: checks.map((check) => checkView.parse({ ...check, periodSeconds })),
    lastRun: run && reportOf(run),
    isOverdue: run !== null && Date.now() - run.finishedAt.getTime() > PERIODS_UNTIL_OVERDUE * periodSeconds * 1000,
  };
}

/** Read from PostgreSQL, so that runs by a command or by another process count too. */
export async function measureReconciliation({ db }: Context, { checks, periodSeconds }: Reconciliation): Promise<void> {
  const [run, repairs] = await Promise.all([latestRun(db), repairsByCheck(db)]);
  // A process with other settings may have run without a check, which says nothing about what that check had found.
  const results = await Promise.all(
    checks.map(async ({ name }) => run?.results.find(({ check }) => check === name) ?? latestResult(db, name)),
  );
  metrics.period.set(periodSeconds);
  metrics.lastRun.set((run?.finishedAt.getTime() ?? 0) / 1000);
  metrics.repairs.reset();
  for (const { name: check, alertThreshold } of checks) {
    const result = results.find((candidate) => candidate?.check === check);
    metrics.findings.set({ check }, result?.found ?? 0);
    metrics.unjudged.set({ check }, result?.unjudged ?? 0);
    metrics.alertThreshold.set({ check }, alertThreshold);
    metrics.checkFailed.set({ check }, result && hasFailed(result) ? 1 : 0);
    metrics.repairs.inc({ check }, repairs.get(check) ?? 0);
  }
}

/** A Schedule that is missing although there have been runs means that Temporal has lost its data: no time to wait. */
export async function keepScheduled({ db, temporal }: Context, { periodSeconds }: Reconciliation): Promise<void> {
  await ensureSchedule(temporal, periodSeconds, (await latestRun(db)) !== null);
}
