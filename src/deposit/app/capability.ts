import { depositActivities, providerActivities } from '../../activities/deposit.js';
import type { CapabilityFactory } from '../../app/capability.js';
import type { Lineage } from '../../contracts/lineage.js';
import { reviveWorkflows } from '../../operations/reconciliation/check.js';
import { log } from '../../telemetry/log.js';
import { configurationAuditRoute } from '../api/configuration-audit.js';
import { depositRoutes } from '../api/deposits.js';
import { masterMidRoutes } from '../api/master-mids.js';
import { providerCallbackRoute } from '../api/provider-callback.js';
import { rateRoutes } from '../api/rates.js';
import { ruleRoutes } from '../api/rules.js';
import { subMidRoutes } from '../api/sub-mids.js';
import { providerQueue } from '../contracts/workflow.js';
import { overdueDeposits } from '../operations/overdue.js';
import { watchRates } from '../operations/stale-rates.js';
import { uncheckedDeposits, unfinishedDeposits } from '../operations/unfinished.js';
import { depositSettings } from './settings.js';

const VELOCITY_COUNTERS: Lineage = {
  kind: 'projection',
  lineageId: 'rewards.velocity-counters',
  sourceService: 'rewards',
  sourceModel: 'deposit_attempt',
  sourceEventTypes: [],
  consumerName: 'DepositRouting, GET /v1/velocity-rules',
  transformVersion: 1,
  targetModel: 'the usage of each velocity rule',
  freshnessSlaSeconds: 0,
  watermark: "The database's clock at the moment of reading",
  rebuildStrategy: 'None is needed: a counter is not stored, but summed from the attempts at every check',
};

export const depositCapability: CapabilityFactory = (context, environment) => {
  const settings = depositSettings(environment);
  if (!settings) return { checks: [uncheckedDeposits(context)] };
  const unfinished = unfinishedDeposits(context, settings);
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
    checks: [unfinished, overdueDeposits(context, settings)],
    jobs: [
      {
        name: 'resume-deposits',
        role: 'worker',
        everyMs: settings.sweepMs,
        run: (signal) => reviveWorkflows(unfinished, (DepositId) => log.warn({ DepositId }, 'deposit-resumed'), signal),
      },
      { name: 'watch-rates', role: 'worker', everyMs: settings.sweepMs, run: () => watchRates(context, settings) },
    ],
  };
};
