import { z } from 'zod';
import { partyId } from '../../contracts/party/reference.js';
import { guid } from '../../contracts/primitives.js';
import { nameSchemas } from '../../contracts/schema-names.js';
import { saying } from '../../contracts/wording.js';
import { MAX_WINDOW_SECONDS, VELOCITY_KINDS, VELOCITY_SCOPES, VERDICTS } from '../domain/velocity.js';
import { depositText } from '../messages/deposits.js';
import { customer } from './customer.js';

const threshold = z
  .union([z.string().trim().max(40), z.int()], saying(depositText.threshold()))
  .transform(String)
  .describe('A count, or an amount in EUR');
const LONGEST = depositText.longestWindow({ max: String(MAX_WINDOW_SECONDS), days: MAX_WINDOW_SECONDS / 86_400 });
const windowSeconds = z.int().min(1).max(MAX_WINDOW_SECONDS, saying(LONGEST));

const locked = z.boolean().describe('Only the platform can then change the rule. Set by a platform user');

export const newRule = z.object({
  kind: z.enum(VELOCITY_KINDS),
  scope: z.enum(VELOCITY_SCOPES).default('overall').describe('All customers together, or each by this attribute'),
  threshold,
  windowSeconds,
  enabled: z.boolean().default(true),
  locked: locked.optional(),
});
export const ruleChange = z.object({ threshold, windowSeconds, enabled: z.boolean(), locked }).partial();

export const usageRequest = z.object({
  depositId: guid.optional().describe("Looks at this deposit's customer"),
  customer: customer.optional(),
  companyId: partyId.optional().describe("Whose user ID it is; needed only on a SUB MID AGGREGATOR's rule"),
});

const limit = z.object({
  kind: z.enum(VELOCITY_KINDS),
  scope: z.enum(VELOCITY_SCOPES),
  unit: z.enum(['count', 'EUR']),
  threshold: z.string(),
  windowSeconds: z.int(),
});
export type LimitView = z.output<typeof limit>;

export const usageView = limit.extend({
  used: z.string(),
  remaining: z.string(),
  windowStart: z.string(),
  windowEnd: z.string(),
  capacityReturnsAt: z.string().nullable().describe('When remaining next grows; null when time alone frees nothing'),
});
export type UsageView = z.output<typeof usageView>;

export const ruleView = limit.extend({
  id: z.string(),
  subMidId: z.string(),
  enabled: z.boolean(),
  locked,
  usage: usageView.nullable().describe('Null for a rule that counts each customer apart'),
});
export type RuleView = z.output<typeof ruleView>;

export const evaluationView = limit.extend({
  ruleId: z.string(),
  customerKey: z.string().nullable().describe('The keyed hash of the attribute that was counted by'),
  used: z.string().nullable(),
  requested: z.string(),
  verdict: z.enum(VERDICTS),
});
export type EvaluationView = z.output<typeof evaluationView>;

nameSchemas({ usageView, ruleView, evaluationView });
