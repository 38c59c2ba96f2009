import { dealRoutes } from '../api/cancellation/deals.js';
import { dealsHandler } from '../ingest/deals/handler.js';
import { DEAL_CANCELLATIONS } from '../operations/cancellation/lineage.js';
import { sweepRequests } from '../operations/cancellation/requests.js';
import type { CapabilityFactory } from './capability.js';
import { sweepJob } from './jobs.js';
import { cancellationSettings } from './settings/cancellation.js';

export const cancellationCapability: CapabilityFactory = (context, environment) => {
  const { group, otherEventTypes, sweepMs } = cancellationSettings(environment);
  return {
    handlers: [dealsHandler(context, group, otherEventTypes)],
    routes: dealRoutes,
    lineage: [{ ...DEAL_CANCELLATIONS, consumerName: group }],
    jobs: [sweepJob(context, 'sweep-requests', { everyMs: sweepMs }, sweepRequests)],
  };
};
