import { z } from 'zod';
import { DAY_MS, readSettings, wholeNumber, type Environment } from './read.js';

const schema = z.object({
  REWARDS_DEAD_LETTER_CHECK_MS: wholeNumber(50, DAY_MS).default(15_000),
  REWARDS_DEAD_LETTER_RETENTION_DAYS: wholeNumber(1, 36_500).default(365),
});

export function recoverySettings(environment: Environment): { checkEveryMs: number; retentionMs: number } {
  const given = readSettings(schema, environment);
  return {
    checkEveryMs: given.REWARDS_DEAD_LETTER_CHECK_MS,
    retentionMs: given.REWARDS_DEAD_LETTER_RETENTION_DAYS * DAY_MS,
  };
}
