import pLimit from 'p-limit';
import {
  FINDINGS_KEPT_PER_CHECK,
  type CheckResult,
  type FindingView,
  type RunReport,
  type UnjudgedView,
} from '../../contracts/reconciliation.js';
import { SYSTEM_ACTOR_ID, type Actor } from '../../domain/audit.js';
import { Refusal } from '../../domain/refusal.js';
import { findingText } from '../../messages/findings.js';
import { appendAudit } from '../../store/audit.js';
import { inTransaction } from '../../store/database.js';
import { insertRun } from '../../store/reconciliation/runs.js';
import { errorCode } from '../../telemetry/error-code.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import type { Check, Finding, Report } from './check.js';
import { statusOf } from './status.js';

export interface RunRequest {
  actor: Actor;
  dryRun: boolean;
  signal?: AbortSignal;
  /** Hears of every finding; the report keeps only the first ones. */
  onFinding?: (finding: FindingView) => unknown;
}

const CONCURRENT_REPAIRS = 8;

/** Runs the checks in order. One that fails, because its server is down, stops no other. */
export async function reconcile(context: Context, checks: readonly Check[], request: RunRequest): Promise<RunReport> {
  const { actor, dryRun } = request;
  const startedAt = new Date().toISOString();
  const checked: Checked[] = [];
  for (const check of checks) checked.push(await runCheck(context, check, request));
  const results = checked.map(({ result }) => result);
  const report = {
    startedAt,
    finishedAt: new Date().toISOString(),
    startedBy: actor.id,
    dryRun,
    status: statusOf(results),
    results,
    findings: checked.flatMap(({ findings }) => findings),
    unjudged: checked.flatMap(({ unjudged }) => unjudged),
  };
  if (!dryRun) await inTransaction(context.db, (tx) => insertRun(tx, report));
  return report;
}

interface Checked extends Pick<RunReport, 'findings' | 'unjudged'> {
  result: CheckResult;
}

async function runCheck(context: Context, check: Check, request: RunRequest): Promise<Checked> {
  const limit = pLimit(CONCURRENT_REPAIRS);
  const tally = { check: check.name, found: 0, repaired: 0, failed: 0, reported: 0, unjudged: 0 };
  const kept = { findings: [] as FindingView[], unjudged: [] as UnjudgedView[] };
  try {
    for await (const page of check.find()) {
      request.signal?.throwIfAborted();
      const found = page.filter((observed) => 'problem' in observed);
      const outcomes = await limit.map(found, (finding) => settleFinding(context, check, finding, request));
      const views = outcomes.filter((view) => view !== null);
      const unjudged = page.flatMap((observed) => ('reason' in observed ? { check: check.name, ...observed } : []));
      tally.found += views.length;
      tally.repaired += views.filter(({ outcome }) => outcome === 'Repaired').length;
      tally.failed += views.filter(({ outcome }) => outcome === 'Failed').length;
      tally.reported += views.filter(({ nextStep }) => nextStep !== null).length;
      tally.unjudged += unjudged.length;
      keepFirst(kept.findings, views);
      keepFirst(kept.unjudged, unjudged);
      for (const view of views) await request.onFinding?.(view);
    }
    return { ...kept, result: { ...tally, ...NO_FAILURE } };
  } catch (err) {
    request.signal?.throwIfAborted();
    log.warn({ Check: check.name, err }, 'reconciliation-check-failed');
    return { ...kept, result: { ...tally, ...failureOf(err) } };
  }
}

function keepFirst<View>(kept: View[], views: View[]): void {
  kept.push(...views.slice(0, FINDINGS_KEPT_PER_CHECK - kept.length));
}

/** Repairs it, if it can be and this is no dry run. Null if the problem had gone by itself. */
async function settleFinding(
  { db }: Context,
  check: Check,
  finding: Finding | Report,
  request: RunRequest,
): Promise<FindingView | null> {
  const { entityType, entityId, problem } = finding;
  const view = { check: check.name, entityType, entityId, problem, nextStep: null, ...NO_FAILURE };
  const isByHand = request.actor.id !== SYSTEM_ACTOR_ID;
  const repair = 'repair' in finding ? finding.repair : isByHand && finding.repairByHand;
  if (!repair || request.dryRun)
    return { ...view, outcome: 'Found', nextStep: 'nextStep' in finding ? finding.nextStep : null };
  const actor: Actor = { ...request.actor, via: 'reconciliation' };
  const fields = { Check: check.name, EntityType: entityType, EntityId: entityId };
  try {
    request.signal?.throwIfAborted();
    if (!(await repair(actor))) return null;
    const change = { action: check.auditRecord, entityType, entityId, dealId: finding.dealId ?? null };
    await appendAudit(db, actor, new Date(), [{ ...change, reason: `${check.name}: ${problem}` }]);
    log.info(fields, 'reconciliation-repaired');
    return { ...view, outcome: 'Repaired' };
  } catch (err) {
    request.signal?.throwIfAborted();
    log.warn({ ...fields, err }, 'reconciliation-repair-failed');
    return { ...view, outcome: 'Failed', ...failureOf(err) };
  }
}

const NO_FAILURE = { errorCode: null, cause: null };

/** By an error's codes, because a server's own message may quote rows. The first that matches counts. */
const CAUSES: [codes: RegExp, cause: string][] = [
  [/\b55P03\b/, String(findingText.lockHeld())],
  [/\b57014\b/, String(findingText.queryTooSlow())],
  [/\b23\d{3}\b/, String(findingText.constraint())],
  [/Prisma|DriverAdapter/, String(findingText.queryFailed())],
  [/UNKNOWN_TOPIC_OR_PARTITION/, String(findingText.topicMissing())],
  [/KafkaJS/, String(findingText.kafkaFailed())],
  [/NamespaceNotFound/, String(findingText.namespaceMissing())],
  [/ServiceError/, String(findingText.temporalFailed())],
  [/\b(ENOSPC|EROFS|EACCES)\b/, String(findingText.noTemporaryFile())],
];

/** Why a check or a repair failed, as a code and in words. */
function failureOf(error: unknown): { errorCode: string; cause: string } {
  const code = errorCode(error);
  if (error instanceof Refusal) return { errorCode: code, cause: error.message };
  const cause = CAUSES.find(([codes]) => codes.test(code))?.[1];
  return { errorCode: code, cause: cause ?? String(findingText.unexpected()) };
}
