import { z } from 'zod';
import { coreSettings } from './core.js';
import { DAY_MS, readSettings, wholeNumber, type Environment } from './read.js';

const schema = z.object({
  KAFKA_DEALS_GROUP: z.string().optional(),
  REWARDS_DEAL_EVENT_TYPES: z.string().default(''),
  REWARDS_SWEEP_MS: wholeNumber(100, DAY_MS).default(5000),
  REWARDS_OUTBOX_RETENTION_DAYS: wholeNumber(1, 3650).default(14),
});

export interface CancellationSettings {
  group: string;
  /** Event types that mean a cancellation, beside the documented ones. */
  otherEventTypes: string[];
  /** How often the sweep runs, and how long it leaves a row to its writer. */
  sweepMs: number;
  outboxRetentionMs: number;
}

export function cancellationSettings(environment: Environment): CancellationSettings {
  const given = readSettings(schema, environment);
  return {
    group: given.KAFKA_DEALS_GROUP ?? `${coreSettings(environment).prefix}pin-rewards-crm-deals`,
    otherEventTypes: given.REWARDS_DEAL_EVENT_TYPES.split(',').flatMap((type) => type.trim() || []),
    sweepMs: given.REWARDS_SWEEP_MS,
    outboxRetentionMs: given.REWARDS_OUTBOX_RETENTION_DAYS * DAY_MS,
  };
}
