import { z } from 'zod';
import { partyId } from '../../contracts/party/reference.js';
import { guid, typedText } from '../../contracts/primitives.js';
import { nameSchemas } from '../../contracts/schema-names.js';
import { saying } from '../../contracts/wording.js';
import { fieldText } from '../../messages/fields.js';
import { RATE_DECIMALS } from '../domain/eur.js';
import { depositText } from '../messages/deposits.js';

const MAX_GROUP_MEMBERS = 50;

const name = typedText(100);
const priority = z.int().min(0).max(1_000_000).describe('The lowest is tried first');

export const newMasterMidGroup = z.object({ companyId: partyId, name, fallback: z.boolean() });
export const masterMidGroupChange = newMasterMidGroup.omit({ companyId: true }).partial();

const subMidGroup = z.strictObject({
  fallback: z.boolean(),
  members: z
    .array(guid)
    .max(MAX_GROUP_MEMBERS, saying(fieldText.tooMany({ max: MAX_GROUP_MEMBERS })))
    .refine((ids) => new Set(ids).size === ids.length, saying(fieldText.namesTwice()))
    .describe('SUB MIDs and SUB MID AGGREGATORs, in priority order'),
});

export const newMasterMid = z.object({ name, priority, enabled: z.boolean().default(true), subMidGroup });
export const masterMidChange = z.object({ name, priority, enabled: z.boolean(), subMidGroup }).partial();

export const newAggregator = z.object({
  name,
  provider: typedText(40).toLowerCase().describe('One of the names in REWARDS_PROVIDERS'),
  account: typedText(200).describe('The account at the provider'),
  enabled: z.boolean().default(true),
});

const hidden = z.boolean().optional().describe('From the merchant. What a platform user creates is, by default');

export const newSubMid = newAggregator.extend({ companyId: partyId.optional(), hidden });
const locked = z
  .boolean()
  .describe('It is switched off, and only the platform can switch it on. Set by a platform user');

export const subMidChange = z.object({ name, enabled: z.boolean(), hidden, locked }).partial();

export const subMidView = z.object({
  id: z.string(),
  kind: z.enum(['SubMid', 'Aggregator']),
  name: z.string(),
  companyId: z.string().nullable(),
  enabled: z.boolean(),
  hidden: z.boolean(),
  locked,
  setup: z
    .object({ provider: z.string(), account: z.string(), createdBy: z.string() })
    .nullable()
    .describe('Null for a merchant, unless the merchant created it'),
  configurable: z.boolean().describe('Whether the caller, given the permission, may change it and its rules'),
});
export type SubMidView = z.output<typeof subMidView>;

export const masterMidGroupView = z.object({
  id: z.string(),
  companyId: z.string(),
  name: z.string(),
  fallback: z.boolean(),
  masterMids: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      priority: z.int(),
      enabled: z.boolean(),
      subMidGroup: z.object({ fallback: z.boolean(), members: z.array(subMidView) }),
    }),
  ),
});
export type MasterMidGroupView = z.output<typeof masterMidGroupView>;

const RATE = saying(depositText.rateValue({ decimals: RATE_DECIMALS }));

export const newRate = z.object({
  rate: z
    .string(RATE)
    .trim()
    .regex(new RegExp(`^(?=.*[1-9])\\d{1,2}(\\.\\d{1,${RATE_DECIMALS}})?$`), RATE)
    .describe('EUR for one unit of the currency'),
});

export const rateView = z.object({ currency: z.string(), rate: z.string(), setAt: z.string(), stale: z.boolean() });
export type RateView = z.output<typeof rateView>;

export const configurationChangeView = z.object({
  id: z.string(),
  at: z.string(),
  actorId: z.string(),
  context: z.enum(['platform', 'merchant']),
  action: z.string(),
  entityType: z.string(),
  entityId: z.string(),
  subMidId: z.string().nullable().describe('The SUB MID or SUB MID AGGREGATOR that is affected'),
  field: z.string().nullable(),
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type ConfigurationChangeView = z.output<typeof configurationChangeView>;

nameSchemas({ subMidView, masterMidGroupView, rateView, configurationChangeView });
