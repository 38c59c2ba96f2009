import { accrualRoutes } from '../api/accrual/accruals.js';
import { payableRoutes } from '../api/accrual/payables.js';
import { receiptRoutes } from '../api/accrual/receipts.js';
import { reissueRoutes } from '../api/accrual/reissues.js';
import { measureOutbox, pruneOutbox, sweepEvents } from '../operations/outbox/upkeep.js';
import type { CapabilityFactory } from './capability.js';
import { PRUNE_EVERY_MS, sweepJob } from './jobs.js';
import { cancellationSettings } from './settings/cancellation.js';

/** The longest that an event of the recoveries topic waits for the sweep. */
const SEND_EVERY_MS = 1000;

export const accrualCapability: CapabilityFactory = (context, environment) => {
  const { sweepMs, outboxRetentionMs } = cancellationSettings(environment);
  return {
    writes: [context.topics.commissionStatus, context.topics.referralStatus],
    routes: [...accrualRoutes, ...payableRoutes, ...receiptRoutes, ...reissueRoutes],
    jobs: [
      sweepJob(
        context,
        'sweep-events',
        { everyMs: Math.min(sweepMs, SEND_EVERY_MS), olderThanMs: sweepMs },
        sweepEvents,
      ),
      sweepJob(context, 'measure-outbox', { everyMs: sweepMs, olderThanMs: 0 }, measureOutbox),
      sweepJob(context, 'prune-outbox', { everyMs: PRUNE_EVERY_MS, olderThanMs: outboxRetentionMs }, pruneOutbox),
    ],
  };
};
