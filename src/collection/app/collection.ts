import { collectionActivities } from '../../activities/collection.js';
import type { CapabilityFactory } from '../../app/capability.js';
import { SWEEPS_PER_REVIVAL } from '../../app/jobs.js';
import { cancellationSettings } from '../../app/settings/cancellation.js';
import { findLostByCounting } from '../../gateways/temporal/lost-workflows.js';
import { reviveWorkflows } from '../../operations/reconciliation/check.js';
import { log } from '../../telemetry/log.js';
import { collectionRoutes } from '../api/collection.js';
import { limitationRoutes } from '../api/limitation.js';
import { lostCollectionCheck, sweepSignals } from '../operations/workflows.js';
import { collectionSettings } from './collection-settings.js';

export const collectionCapability: CapabilityFactory = (context, environment) => {
  const { sweepMs } = cancellationSettings(environment);
  const settings = collectionSettings(environment);
  const lost = lostCollectionCheck(context, findLostByCounting);
  return {
    activities: collectionActivities(context, settings),
    routes: [...collectionRoutes(settings), ...limitationRoutes(settings)],
    checks: [lostCollectionCheck(context)],
    jobs: [
      { name: 'signal-collections', role: 'worker', everyMs: sweepMs, run: (signal) => sweepSignals(context, signal) },
      {
        name: 'revive-collections',
        role: 'worker',
        everyMs: sweepMs * SWEEPS_PER_REVIVAL,
        run: (signal) => reviveWorkflows(lost, (PartyId) => log.warn({ PartyId }, 'collection-revived'), signal),
      },
    ],
  };
};
