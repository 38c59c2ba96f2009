import { setTimeout as sleep } from 'node:timers/promises';
import { actsOn, type Assessment, type Cancellation } from '../contracts/cancellation/workflow.js';
import { BRANCHES } from '../domain/accrual/accrual.js';
import { isCancelled } from '../domain/cancellation/outcomes.js';
import { assess, assessDeal } from '../operations/cancellation/assess.js';
import { commitCancellation, type Assessments, type Commit } from '../operations/cancellation/commit.js';
import { commitRepeats } from '../operations/cancellation/repeats.js';
import { deliverSignals } from '../operations/compensation/deliver-signals.js';
import type { Context } from '../operations/context.js';
import { publishEventsOf } from '../operations/outbox/publish.js';

export type { Assessments, Commit };

/** `published` counts the events that have been sent. Where it is absent, some may still be owed. */
export type Attempt = Commit & { assessed?: Assessments; published?: number };

/** Leaves a local activity the time to report its commit. */
const PUBLISH_WAIT_MS = 2000;

export interface CancellationActivities {
  /** Does the work of the next four at once, because each step costs as much as the commit does. */
  cancelAccruals: (run: Cancellation) => Promise<Attempt>;
  assessCommission: (run: Cancellation) => Promise<Assessment>;
  assessReferral: (run: Cancellation) => Promise<Assessment>;
  commitCancellation: (run: Cancellation, assessed: Assessments) => Promise<Commit>;
  publishEvents: (run: Cancellation) => Promise<number>;
  signalCompensation: (run: Cancellation) => Promise<void>;
}

export function cancellationActivities(context: Context): CancellationActivities {
  const commit: CancellationActivities['commitCancellation'] = async (run, assessed) =>
    commitRepeats(context, run, await commitCancellation(context, run, assessed));
  return {
    async cancelAccruals(run) {
      const both = await assessDeal(context, run);
      const branches = BRANCHES.filter((branch) => actsOn(run.trigger, branch));
      const assessed = Object.fromEntries(branches.map((branch) => [branch, both[branch]]));
      const attempt = { assessed, ...(await commit(run, assessed)) };
      if (attempt.kind !== 'committed' || !Object.values({ ...attempt.outcomes }).some(isCancelled)) return attempt;
      // `publishEvents` meets a failure again, and shows it.
      const publishing = publishEventsOf(context, [run.dealId]).catch(() => undefined);
      return {
        ...attempt,
        published: await Promise.race([publishing, sleep(PUBLISH_WAIT_MS, undefined, { ref: false })]),
      };
    },
    assessCommission: (run) => assess(context, run, 'commission'),
    assessReferral: (run) => assess(context, run, 'referral'),
    commitCancellation: commit,
    publishEvents: ({ dealId }) => publishEventsOf(context, [dealId]),
    signalCompensation: ({ dealId }) => deliverSignals(context, [dealId]),
  };
}
