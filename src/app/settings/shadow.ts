import { z } from 'zod';
import { oneOf } from '../../contracts/field-names.js';
import { MODES, type Mode } from '../../domain/shadow/mode.js';
import { coreSettings } from './core.js';
import { DAY_MS, readSettings, wholeNumber, type Environment } from './read.js';

const schema = z.object({
  REWARDS_MODE: oneOf(MODES).default('live'),
  KAFKA_OLD_DEALS_GROUP: z.string().optional(),
  KAFKA_OLD_EVENTS_GROUP: z.string().optional(),
  REWARDS_SHADOW_GRACE_MS: wholeNumber(0, DAY_MS).default(60_000),
});

export interface ShadowSettings {
  mode: Mode;
  /** In which the old consumer reads the cancellations. */
  oldGroup: string;
  /** What the names of the groups begin with in which this service reads the old consumer's events. */
  oldEventsGroup: string;
  graceMs: number;
}

export function shadowSettings(environment: Environment): ShadowSettings {
  const given = readSettings(schema, environment);
  const { prefix } = coreSettings(environment);
  return {
    mode: given.REWARDS_MODE,
    oldGroup: given.KAFKA_OLD_DEALS_GROUP ?? `${prefix}pin-rewards-crm-deals`,
    oldEventsGroup: given.KAFKA_OLD_EVENTS_GROUP ?? `${prefix}pin-rewards-old`,
    graceMs: given.REWARDS_SHADOW_GRACE_MS,
  };
}
