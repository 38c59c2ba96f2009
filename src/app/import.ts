import { z } from 'zod';
import { conflictRoutes } from '../api/accrual/conflicts.js';
import { importRoutes } from '../api/accrual/imports.js';
import { feedHandler } from '../ingest/accruals/handler.js';
import { ACCRUAL_FEED } from '../operations/accrual/lineage.js';
import { countOpenConflicts } from '../store/accrual/conflicts.js';
import { conflictsOpen } from '../telemetry/compensation.js';
import type { CapabilityFactory } from './capability.js';
import { cancellationSettings } from './settings/cancellation.js';
import { coreSettings } from './settings/core.js';
import { readSettings } from './settings/read.js';

const schema = z.object({ KAFKA_ACCRUALS_GROUP: z.string().optional() });

/** The platform's accruals: files, the feed, and the conflicts that either can cause. */
export const importCapability: CapabilityFactory = (context, environment) => {
  const given = readSettings(schema, environment);
  const group = given.KAFKA_ACCRUALS_GROUP ?? `${coreSettings(environment).prefix}${ACCRUAL_FEED.consumerName}`;
  return {
    handlers: [feedHandler(context, group)],
    routes: [...importRoutes, ...conflictRoutes],
    lineage: [{ ...ACCRUAL_FEED, consumerName: group }],
    jobs: [
      {
        name: 'measure-conflicts',
        role: 'worker',
        everyMs: cancellationSettings(environment).sweepMs,
        run: async () => conflictsOpen.set(await countOpenConflicts(context.db)),
      },
    ],
  };
};
