import { z } from 'zod';
import { gapRoutes } from '../api/recovery/gaps.js';
import { recoveryRoutes } from '../api/recovery/routes.js';
import type { TopicHandler } from '../ingest/topic-handler.js';
import type { Context } from '../operations/context.js';
import { measureDeadLetters } from '../recovery/dead-letters.js';
import { deleteDeadLettersClosedBefore } from '../store/recovery.js';
import type { Capability } from './capability.js';
import { PRUNE_EVERY_MS, sweepJob } from './jobs.js';
import { consumerSettings } from './settings/kafka.js';
import { DAY_MS, readSettings, wholeNumber, type Environment } from './settings/read.js';

const schema = z.object({
  REWARDS_DEAD_LETTER_CHECK_MS: wholeNumber(50, DAY_MS).default(15_000),
  REWARDS_DEAD_LETTER_RETENTION_DAYS: wholeNumber(1, 36_500).default(365),
});

/** It serves the handlers of all other capabilities, so it is made after them. */
export function recoveryCapability(context: Context, environment: Environment, handlers: TopicHandler[]): Capability {
  const given = readSettings(schema, environment);
  const everyMs = given.REWARDS_DEAD_LETTER_CHECK_MS;
  const pruning = { everyMs: PRUNE_EVERY_MS, olderThanMs: given.REWARDS_DEAD_LETTER_RETENTION_DAYS * DAY_MS };
  const recovery = { context, handlers, settings: consumerSettings(environment) };
  return {
    routes: [...recoveryRoutes(recovery), ...gapRoutes],
    jobs: [
      { name: 'measure-dead-letters', role: 'worker', everyMs, run: () => measureDeadLetters(recovery) },
      sweepJob(context, 'prune-dead-letters', pruning, ({ db }, before) => deleteDeadLettersClosedBefore(db, before)),
    ],
  };
}
