import { z } from 'zod';
import { gapRoutes } from '../api/recovery/gaps.js';
import { restoreRoutes } from '../api/recovery/restore.js';
import { recoveryRoutes } from '../api/recovery/routes.js';
import type { TopicHandler } from '../ingest/topic-handler.js';
import type { Context } from '../operations/context.js';
import { measureDeadLetters } from '../recovery/dead-letters.js';
import type { Recovery } from '../recovery/recovery.js';
import { keepAuditMarked, MARK_EVERY_MS } from '../recovery/restore/notice.js';
import { deleteDeadLettersClosedBefore } from '../store/recovery.js';
import { findOpenRestore } from '../store/restore/restores.js';
import { restoreOpen } from '../telemetry/restore.js';
import type { Capability } from './capability.js';
import { PRUNE_EVERY_MS, sweepJob } from './jobs.js';
import { consumerSettings } from './settings/kafka.js';
import { DAY_MS, readSettings, wholeNumber, type Environment } from './settings/read.js';

const schema = z.object({
  REWARDS_DEAD_LETTER_CHECK_MS: wholeNumber(50, DAY_MS).default(15_000),
  REWARDS_DEAD_LETTER_RETENTION_DAYS: wholeNumber(1, 36_500).default(365),
});

export function recoveryOf(context: Context, environment: Environment, capabilities: readonly Capability[]): Recovery {
  const handlers = capabilities.flatMap((capability) => capability.handlers ?? []);
  return { context, handlers, settings: consumerSettings(environment) };
}

/** It serves the handlers of all other capabilities, so it is made after them. */
export function recoveryCapability(context: Context, environment: Environment, handlers: TopicHandler[]): Capability {
  const given = readSettings(schema, environment);
  const everyMs = given.REWARDS_DEAD_LETTER_CHECK_MS;
  const pruning = { everyMs: PRUNE_EVERY_MS, olderThanMs: given.REWARDS_DEAD_LETTER_RETENTION_DAYS * DAY_MS };
  const recovery = { context, handlers, settings: consumerSettings(environment) };
  return {
    routes: [...recoveryRoutes(recovery), ...gapRoutes, ...restoreRoutes(recovery)],
    jobs: [
      {
        name: 'mark-audit-log',
        role: 'api',
        everyMs: MARK_EVERY_MS,
        run: (signal) => keepAuditMarked(recovery, signal),
      },
      {
        name: 'measure-restore',
        role: 'worker',
        everyMs,
        run: async () => restoreOpen.set((await findOpenRestore(context.db)) ? 1 : 0),
      },
      { name: 'measure-dead-letters', role: 'worker', everyMs, run: () => measureDeadLetters(recovery) },
      sweepJob(context, 'prune-dead-letters', pruning, ({ db }, before) => deleteDeadLettersClosedBefore(db, before)),
    ],
  };
}
