import { z } from 'zod';
import { pageQuery, previewId } from '../../contracts/http.js';
import { partyId } from '../../contracts/party/reference.js';
import { amountText, currency, guid, typedText } from '../../contracts/primitives.js';
import { nameSchemas } from '../../contracts/schema-names.js';
import { worded } from '../../contracts/wording.js';
import { DEPOSIT_ERRORS, DEPOSIT_STATUSES, type DepositError } from '../domain/deposit.js';
import { EVENT_DESCRIPTIONS, type EventType } from '../domain/timeline.js';
import { customer } from './customer.js';
import { evaluationView } from './velocity.js';

const status = z.enum(DEPOSIT_STATUSES);
const errorCode = z.enum(Object.keys(DEPOSIT_ERRORS) as DepositError[]);
const named = z.object({ id: z.string(), name: z.string() });

export const payment = z.object({
  companyId: partyId.optional().describe("The merchant. A company's user may leave it out"),
  amount: amountText,
  currency,
  customer: customer.default({}),
});
export type Payment = z.output<typeof payment>;

export const newDeposit = payment.extend({
  reference: typedText(200).describe('Passed to the provider, to identify the payment. No personal data'),
  debtId: guid.optional().describe('The debt that this repays. Needs a platform user with repayments:write'),
});
export type NewDeposit = z.output<typeof newDeposit>;

export const attemptEnding = z.object({
  status: z.enum(['COMPLETED', 'CANCELED']).describe('Whether the money arrived'),
  reason: typedText(500).describe('How that is known. It goes into the audit log'),
});
export type AttemptEnding = z.output<typeof attemptEnding>;

export const depositQuery = pageQuery.extend({
  companyId: partyId.optional(),
  debtId: guid.optional(),
  status: status.optional(),
  search: typedText(200)
    .optional()
    .describe("A part of the reference, or the ID of the deposit or of its provider's payment"),
});

/** Safe for merchants: it says nothing of the route. */
export const depositView = z.object({
  id: z.string(),
  companyId: z.string(),
  debtId: z.string().nullable(),
  reference: z.string(),
  amount: z.string(),
  currency: z.string(),
  eurRate: z.string(),
  eurAmount: z.string(),
  status,
  errorCode: errorCode.nullable(),
  description: worded.nullable(),
  createdAt: z.string(),
  finishedAt: z.string().nullable(),
  contradicted: z.boolean().optional().describe('For platform users: its provider later reported another outcome'),
});
export type DepositView = z.output<typeof depositView>;

export const endedDeposit = depositView.extend({ previewId });
export type EndedDeposit = z.output<typeof endedDeposit>;

const merchantEvent = z.object({
  at: z.string(),
  type: z.enum(Object.keys(EVENT_DESCRIPTIONS) as EventType[]),
  description: worded,
});
export const merchantTimeline = z.object({ events: z.array(merchantEvent) });
export type MerchantTimeline = z.output<typeof merchantTimeline>;

const platformEvent = merchantEvent.extend({
  masterMid: named.nullable(),
  subMid: named.nullable(),
  evaluation: evaluationView.nullable(),
  next: z.object({ masterMid: named, subMid: named }).nullable().describe('Where fallback went, if it did'),
  status: status.nullable(),
  by: z.string().nullable().describe('Who ended it by hand'),
  reason: z.string().nullable().describe('How they knew'),
});
const attempt = z.object({
  id: z.string().describe('The ID by which the provider knows the payment'),
  subMidId: z.string(),
  status,
});
export const platformTimeline = z.object({ events: z.array(platformEvent), attempts: z.array(attempt) });
export type PlatformTimeline = z.output<typeof platformTimeline>;

export const routePreview = z.object({
  eurAmount: z.string(),
  checks: z.array(
    z.object({ masterMid: named, subMid: named, passed: z.boolean(), evaluations: z.array(evaluationView) }),
  ),
  errorCode: errorCode.nullable().describe('Null when the last check passed, and its provider would be called'),
});
export type RoutePreview = z.output<typeof routePreview>;

nameSchemas({ depositView, endedDeposit, merchantTimeline, platformTimeline, routePreview });
