import { compensationWorkflowId } from '../../contracts/compensation/workflow.js';
import type { Actor } from '../../domain/audit.js';
import { ensureCompensation } from '../../gateways/temporal/compensation.js';
import { findLostByDescribing, type FindLost } from '../../gateways/temporal/lost-workflows.js';
import { findingText } from '../../messages/findings.js';
import { readDeal } from '../../store/accrual/deals.js';
import { clearFailures, failedRequests, type FailedRequest } from '../../store/cancellation/requests.js';
import {
  countUnsentRecoveryEvents,
  dealsWithOpenTasks,
  dealsWithUnsentEvents,
  strandedDeals,
} from '../../store/reconciliation/leftovers.js';
import { startRequest, writeRequest } from '../cancellation/requests.js';
import type { Context } from '../context.js';
import { publishEventsOf } from '../outbox/publish.js';
import { sweepEvents } from '../outbox/upkeep.js';
import { pagesOf } from '../pages.js';
import { perform } from '../work.js';
import { REPAIRS, type Check, type Finding, type Report } from './check.js';

const COMMON = { ...REPAIRS, matchingKey: 'DealId' };

function finding(dealId: string, problem: string, repair: Finding['repair']): Finding {
  return { entityType: 'deal', entityId: dealId, dealId, problem, repair };
}

export function strandedAccrualCheck(context: Context): Check {
  const { db, topics } = context;

  // The run decides under the deal's lock, as for any accrual that turns up after the cancellation.
  async function runCancellation(dealId: string, actor: Actor): Promise<boolean> {
    await perform(context, { actor }, async (work) => {
      const request = await writeRequest(work, { dealId, trigger: 'late-accrual', branch: null });
      // Once written, the run will happen: it counts as a repair, and is audited, even if Temporal is down now.
      work.afterCommit(() => startRequest(context, request));
    });
    return true;
  }

  return {
    ...COMMON,
    name: 'live-accrual-without-task',
    sourceOfTruth: 'cancellation_marker',
    comparedTarget: String(findingText.accrualsAndTasks()),
    allowedDrift: 'Deals that are owed a run already',
    correctionCommand: 'DealCancellation, as for a late accrual',
    publishedEvents: [topics.commissionStatus, topics.referralStatus],
    async *find() {
      for await (const ids of pagesOf<string>((after, take) => strandedDeals(db, after, take))) {
        const problem = String(findingText.liveAccrual());
        yield ids.map((id) => finding(id, problem, (actor) => runCancellation(id, actor)));
      }
    },
  };
}

export function failedRequestCheck(context: Context): Check<Report> {
  const { db, topics } = context;

  async function runAgain(request: FailedRequest, actor: Actor): Promise<boolean> {
    const { result } = await perform(context, { actor }, async (work) => {
      const wasFailed = await clearFailures(work.tx, { id: request.id });
      if (wasFailed) work.afterCommit(() => startRequest(context, request));
      return wasFailed;
    });
    return result;
  }

  return {
    ...COMMON,
    name: 'failed-cancellation-requests',
    sourceOfTruth: 'cancellation_request',
    comparedTarget: String(findingText.endsOfRuns()),
    allowedDrift: 'Requests that the sweep still tries',
    correctionCommand: 'DealCancellation again, but only in a run that a person starts',
    publishedEvents: [topics.commissionStatus, topics.referralStatus],
    async *find() {
      for await (const page of pagesOf<FailedRequest>((after, take) => failedRequests(db, after?.id, take))) {
        yield page.map((request) => ({
          entityType: 'deal',
          entityId: request.dealId,
          dealId: request.dealId,
          problem: String(findingText.runFailed({ trigger: request.trigger, failure: request.failure })),
          nextStep: String(findingText.mendAndRetry()),
          repairByHand: (actor) => runAgain(request, actor),
        }));
      }
    },
  };
}

export function lostWorkflowCheck(
  context: Context,
  graceMs: number,
  findLost: FindLost = findLostByDescribing,
): Check<Finding> {
  const { db, temporal } = context;

  async function startWorkflow(dealId: string): Promise<boolean> {
    // A workflow also ends when its last task is resolved, which may have just happened.
    const isOpen = (await readDeal(db, dealId)).tasks.some(({ status }) => status === 'Open');
    if (isOpen) await ensureCompensation(temporal, dealId);
    return isOpen;
  }

  return {
    ...COMMON,
    name: 'open-task-without-workflow',
    sourceOfTruth: 'compensation_task',
    comparedTarget: String(findingText.compensationWorkflows()),
    allowedDrift: `Tasks that changed in the last ${graceMs / 1000} s`,
    correctionCommand: 'ensureCompensation',
    async *find() {
      const signalledBefore = new Date(Date.now() - graceMs);
      for await (const ids of pagesOf<string>((after, take) => dealsWithOpenTasks(db, signalledBefore, after, take))) {
        const lost = await findLost(temporal, ids, compensationWorkflowId);
        yield lost.map((id) => finding(id, String(findingText.taskWithoutWorkflow()), () => startWorkflow(id)));
      }
    },
  };
}

export function unsentEventsCheck(context: Context, graceMs: number): Check {
  const { db, topics } = context;
  const published = [topics.commissionStatus, topics.referralStatus, topics.corrections, topics.recoveries];
  const problem = String(findingText.unsentEvents());
  return {
    ...COMMON,
    name: 'unsent-events',
    sourceOfTruth: 'outbox',
    comparedTarget: String(findingText.acknowledgements()),
    allowedDrift: `Events written in the last ${graceMs / 1000} s`,
    correctionCommand: 'publishEventsOf, or sweepEvents for the recoveries topic',
    publishedEvents: published,
    async *find() {
      const writtenBefore = new Date(Date.now() - graceMs);
      for await (const ids of pagesOf<string>((after, take) => dealsWithUnsentEvents(db, writtenBefore, after, take))) {
        yield ids.map((id) => finding(id, problem, async () => (await publishEventsOf(context, [id])) > 0));
      }
      if ((await countUnsentRecoveryEvents(db, writtenBefore)) === 0) return;
      const repair = async (): Promise<boolean> => (await sweepEvents(context, writtenBefore)) > 0;
      yield [{ entityType: 'topic', entityId: topics.recoveries, problem, repair }];
    },
  };
}
