import { z } from 'zod';
import { readSettings, wholeNumber, type Environment } from '../../app/settings/read.js';
import type { CollectionSettings } from '../operations/letters.js';

const schema = z
  .object({
    REWARDS_DAYS_TO_PAY: wholeNumber(1, 365).default(10),
    REWARDS_REMIND_DAYS_BEFORE: wholeNumber(0, 365).default(3),
    REWARDS_REMIND_DAYS_AFTER: wholeNumber(1, 365).default(7),
    REWARDS_CLAIM_DAYS_AFTER: wholeNumber(2, 730).default(30),
    REWARDS_DAYS_TO_ANSWER_CLAIM: wholeNumber(1, 365).default(30),
    REWARDS_WARN_DAYS_TO_SUE: wholeNumber(1, 730).default(90),
    REWARDS_REMINDER_HOUR: wholeNumber(0, 23).default(12),
  })
  .refine((given) => given.REWARDS_CLAIM_DAYS_AFTER > given.REWARDS_REMIND_DAYS_AFTER, {
    path: ['REWARDS_CLAIM_DAYS_AFTER'],
    error: 'must be more than REWARDS_REMIND_DAYS_AFTER',
  });

export function collectionSettings(environment: Environment): CollectionSettings {
  const given = readSettings(schema, environment);
  return {
    periods: {
      toPay: given.REWARDS_DAYS_TO_PAY,
      remindBefore: given.REWARDS_REMIND_DAYS_BEFORE,
      remindAfter: given.REWARDS_REMIND_DAYS_AFTER,
      claimAfter: given.REWARDS_CLAIM_DAYS_AFTER,
      toAnswerClaim: given.REWARDS_DAYS_TO_ANSWER_CLAIM,
    },
    reminderHour: given.REWARDS_REMINDER_HOUR,
    warnDays: given.REWARDS_WARN_DAYS_TO_SUE,
  };
}
