import { z } from 'zod';
import { BRANCHES, COMMISSION_STATUSES, RECEIPT_STATUSES, REFERRAL_STATUSES } from '../../domain/accrual/accrual.js';

const id = z.string();
const time = z.string().meta({ format: 'date-time' });

const accrual = z.object({
  id,
  amount: z.string(),
  currency: z.string(),
  version: z.int(),
  cancelReason: z.string().nullable(),
  cancelledAt: time.nullable(),
  updatedBy: z.string(),
});

export const commissionView = accrual.extend({
  status: z.enum(COMMISSION_STATUSES),
  tenantId: id,
  developerCompanyId: id,
  lines: z.array(
    z.object({ id, recipientId: id, amount: z.string(), payoutOrderItemId: id.nullable(), paid: z.boolean() }),
  ),
  receipt: z.object({ id, status: z.enum(RECEIPT_STATUSES) }).nullable(),
});

export const referralView = accrual.extend({
  status: z.enum(REFERRAL_STATUSES),
  partnerId: id,
  payoutOrderItemId: id.nullable(),
});

const run = z.object({ commission: z.string().nullable(), referral: z.string().nullable(), handledAt: time });

export const auditView = z.object({
  at: time,
  actor: z.string(),
  /** False when the actor's name is their own claim. */
  actorVerified: z.boolean(),
  via: z.string(),
  action: z.string(),
  entityType: z.string(),
  entityId: z.string(),
  field: z.string().nullable(),
  before: z.string().nullable(),
  after: z.string().nullable(),
  reason: z.string().nullable(),
});

/** All that is known of one deal. */
export const dealStory = z.object({
  dealId: id,
  cancellations: z.array(z.object({ tenantId: id, cancelledAt: time })),
  commission: commissionView.nullable(),
  referral: referralView.nullable(),
  messages: z.array(run.extend({ messageId: z.string() })),
  /** Runs for late accruals and operators' retries. */
  reruns: z.array(run.extend({ trigger: z.string() })),
  tasks: z.array(
    z.object({
      branch: z.enum(BRANCHES),
      reason: z.string(),
      code: z.string(),
      status: z.enum(['Open', 'Resolved']),
      resolution: z.string().nullable(),
      accrualId: id,
      openedAt: time,
      nextStep: z.string().nullable(),
    }),
  ),
  signals: z.array(
    z.object({
      receivedAt: time,
      branch: z.enum(BRANCHES).nullable(),
      action: z.string().nullable(),
      operator: z.string().nullable(),
      refusal: z.string().nullable(),
    }),
  ),
  audit: z.array(auditView),
});

export type DealStory = z.output<typeof dealStory>;
export type CommissionView = z.output<typeof commissionView>;
export type ReferralView = z.output<typeof referralView>;
export type AuditView = z.output<typeof auditView>;
