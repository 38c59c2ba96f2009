import { isDeepStrictEqual } from 'node:util';
import {
  actsOn,
  idempotencyKey,
  type Assessment,
  type Cancellation,
  type Outcomes,
} from '../../contracts/cancellation/workflow.js';
import { BRANCHES, type Branch } from '../../domain/accrual/accrual.js';
import { SYSTEM_ACTOR_ID, systemActor } from '../../domain/audit.js';
import { CANCEL_REASON, isBlocked, isCancelled } from '../../domain/cancellation/outcomes.js';
import {
  MESSAGE_ID_REUSED,
  NOT_AS_PREVIEWED,
  TENANT_MISMATCH,
  type Rejection,
} from '../../domain/cancellation/rejections.js';
import { decideDeal } from '../../domain/cancellation/rules.js';
import { lockDeal, type Deal } from '../../store/accrual/deals.js';
import { findInboxEntry, insertInboxEntry, type InboxEntry } from '../../store/cancellation/inbox.js';
import { deleteRequest } from '../../store/cancellation/requests.js';
import { readBooks } from '../../store/compensation/books.js';
import { conflicts } from '../../telemetry/cancellation.js';
import { moveCommission, moveReferral } from '../accrual/transition.js';
import { withdrawObsolete } from '../compensation/review.js';
import { blockTask, hasOpenTask, resolveTask, taskOf } from '../compensation/tasks.js';
import type { Context } from '../context.js';
import { perform, type Work } from '../work.js';
import { assessmentOf, governingCancellation, waivedBranches, type GoverningCancellation } from './assess.js';
import { outcomesIn } from './look-up.js';
import { markDeal } from './mark.js';
import { commitNewDeal } from './new-deal.js';
import { inboxEntryOf } from './records.js';
import { reportOutcomes } from './report.js';

/** A branch that is left out was taken to have no accrual. */
export type Assessments = Partial<Record<Branch, Assessment>>;

export type Commit =
  | { kind: 'committed'; outcomes: Outcomes; tasksChanged: boolean }
  | { kind: 'conflict' }
  | ({ kind: 'rejected' } & Rejection);

/** The cancellation's only write: all of it in one transaction, or nothing. Safe to run again after it committed. */
export async function commitCancellation(context: Context, run: Cancellation, assessed: Assessments): Promise<Commit> {
  if (run.trigger.kind === 'message' && !assessed.commission && !assessed.referral) {
    const outcomes = await commitNewDeal(context, run);
    if (outcomes) return { kind: 'committed', outcomes, tasksChanged: false };
  }
  const actor = systemActor(run.trigger.kind === 'retry' ? 'workflow' : run.trigger.kind);
  const { result } = await perform(context, { actor }, (work) => commitUnderLock(work, run, assessed));
  if (result.kind === 'conflict') conflicts.inc();
  return result;
}

export async function commitUnderLock(work: Work, run: Cancellation, assessed: Assessments): Promise<Commit> {
  const { dealId, trigger } = run;
  const key = idempotencyKey(trigger);
  const deal = await lockDeal(work.tx, dealId);
  const governing = governingCancellation(trigger, deal);
  const waived = await waivedBranches(work.tx, deal, trigger.kind === 'message' ? governing : null);
  const decided = decideDeal(deal, governing.tenantId, waived);
  const branches = BRANCHES.filter((branch) => actsOn(trigger, branch));

  // Whatever stops this attempt, an earlier commit of the same trigger is the answer if there is one.
  const earlierOr = async (otherwise: Commit): Promise<Commit> => {
    const earlier = await findInboxEntry(work.tx, key);
    if (!earlier) return otherwise;
    return earlier.dealId === dealId ? committed(earlier) : { kind: 'rejected', ...MESSAGE_ID_REUSED };
  };
  if (trigger.kind === 'message' && decided.commission === 'tenant-mismatch') {
    return earlierOr({ kind: 'rejected', ...TENANT_MISMATCH });
  }
  const accruals = branches.flatMap((branch) => deal[branch] ?? []).map(({ id, version }) => ({ id, version }));
  const found = { outcomes: branches.map((branch) => decided[branch]), accruals };
  if (run.previewed && !isDeepStrictEqual(run.previewed, found)) {
    return earlierOr({ kind: 'rejected', ...NOT_AS_PREVIEWED });
  }
  const isUnchanged = branches.every((branch) => isAsAssessed(assessmentOf(deal, branch, decided), assessed[branch]));
  if (!isUnchanged && !isLastWrittenByFeed(deal)) {
    return earlierOr({ kind: 'conflict' });
  }

  const outcomes: Outcomes = {
    commission: actsOn(trigger, 'commission') ? decided.commission : null,
    referral: actsOn(trigger, 'referral') ? decided.referral : null,
  };
  const tasksChanged = branches.some((branch) => isBlocked(outcomes[branch]) || hasOpenTask(deal, branch));
  const entry = inboxEntryOf(run, outcomes, { tasksChanged, handledAt: work.now });
  if (!(await insertInboxEntry(work.tx, entry))) return earlierOr({ kind: 'conflict' });

  const lapsed = trigger.kind === 'message' ? await markDeal(work, deal, run, governing, waived.length > 0) : [];
  if (trigger.kind !== 'message') await deleteRequest(work.tx, trigger.id);
  await cancelAccruals(work, deal, outcomes, governing, run);
  if (deal.tasks.length > 0) await withdrawObsolete(work, await readBooks(work.tx, dealId));
  for (const branch of branches) await updateTaskOf(work, deal, branch, outcomes, lapsed.includes(branch));
  work.afterCommit(() => reportOutcomes(trigger, deal, governing, outcomes));
  return committed(entry);
}

function committed(entry: InboxEntry): Commit {
  return { kind: 'committed', outcomes: outcomesIn(entry), tasksChanged: entry.tasksChanged };
}

/** A backlog of the feed can change a deal between every assessment and its commit. What was decided under the lock then stands. */
function isLastWrittenByFeed(deal: Deal): boolean {
  return BRANCHES.some((branch) => {
    const accrual = deal[branch];
    return accrual?.updatedBy === SYSTEM_ACTOR_ID && accrual.sourceDigest !== null && accrual.filedAt === null;
  });
}

function isAsAssessed(current: Assessment, assessed: Assessment | undefined): boolean {
  return assessed ? isDeepStrictEqual(assessed, current) : current.accrual === null;
}

async function cancelAccruals(
  work: Work,
  { commission, referral }: Deal,
  outcomes: Outcomes,
  { cancelledAt, correlationId }: GoverningCancellation,
  { trigger, traceparent }: Cancellation,
): Promise<void> {
  const patch = { status: 'Cancelled', cancelReason: CANCEL_REASON, cancelledAt } as const;
  const cause = { occurredAt: cancelledAt, reason: idempotencyKey(trigger), correlationId, traceparent };
  if (commission && isCancelled(outcomes.commission)) {
    await moveCommission(work, commission, patch, { ...cause, action: 'accrual-cancelled' });
  }
  if (referral && isCancelled(outcomes.referral)) {
    await moveReferral(work, referral, patch, { ...cause, action: 'referral-accrual-cancelled' });
  }
}

async function updateTaskOf(
  work: Work,
  deal: Deal,
  branch: Branch,
  outcomes: Outcomes,
  hasWaiverLapsed: boolean,
): Promise<void> {
  const outcome = outcomes[branch];
  const task = taskOf(deal, branch);
  if (isBlocked(outcome) && deal[branch]?.status !== 'Cancelled')
    await blockTask(work, deal, { branch, reason: outcome, hasWaiverLapsed });
  else if (task?.status === 'Open') await resolveTask(work, deal, task, 'AccrualCancelled');
}
