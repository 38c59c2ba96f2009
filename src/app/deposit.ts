import { depositActivities, providerActivities } from '../activities/deposit.js';
import { configurationAuditRoute } from '../api/deposit/configuration-audit.js';
import { depositRoutes } from '../api/deposit/deposits.js';
import { masterMidRoutes } from '../api/deposit/master-mids.js';
import { providerCallbackRoute } from '../api/deposit/provider-callback.js';
import { rateRoutes } from '../api/deposit/rates.js';
import { ruleRoutes } from '../api/deposit/rules.js';
import { subMidRoutes } from '../api/deposit/sub-mids.js';
import { providerQueue } from '../contracts/deposit/workflow.js';
import { VELOCITY_COUNTERS } from '../operations/deposit/lineage.js';
import { resumeUnfinished, unfinishedDeposits } from '../operations/deposit/unfinished.js';
import type { CapabilityFactory } from './capability.js';
import { depositSettings } from './settings/deposit.js';

export const depositCapability: CapabilityFactory = (context, environment) => {
  const settings = depositSettings(environment);
  if (!settings) return {};
  return {
    activities: depositActivities(context, settings),
    activityQueues: { [providerQueue(context.temporal.taskQueues.worker)]: providerActivities(context, settings) },
    routes: [
      ...depositRoutes(settings),
      ...masterMidRoutes,
      ...subMidRoutes(settings),
      ...ruleRoutes(settings),
      ...rateRoutes(settings),
      configurationAuditRoute,
      providerCallbackRoute(settings),
    ],
    lineage: [VELOCITY_COUNTERS],
    checks: [unfinishedDeposits(context, settings)],
    jobs: [
      {
        name: 'resume-deposits',
        role: 'worker',
        everyMs: settings.sweepMs,
        run: (signal) => resumeUnfinished(context, settings, signal),
      },
    ],
  };
};
