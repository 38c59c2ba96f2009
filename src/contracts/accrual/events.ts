import { z } from 'zod';
import { COMMISSION_STATUSES, REFERRAL_STATUSES } from '../../domain/accrual/accrual.js';
import { amountText, currency, guid } from '../primitives.js';

const statusChanged = z.object({
  AccrualId: guid,
  DealId: guid,
  CancelReason: z.string().nullable(),
  Currency: currency,
  Version: z.int().positive(),
});

/** `FromStatus` is null in an accrual's first event. */
export const commissionStatusChanged = statusChanged.extend({
  TenantId: guid,
  FromStatus: z.enum(COMMISSION_STATUSES).nullable(),
  ToStatus: z.enum(COMMISSION_STATUSES),
  CommissionAmount: amountText,
});

export const referralStatusChanged = statusChanged.extend({
  PartnerId: guid,
  FromStatus: z.enum(REFERRAL_STATUSES).nullable(),
  ToStatus: z.enum(REFERRAL_STATUSES),
  Amount: amountText,
});

export type CommissionStatusChanged = z.output<typeof commissionStatusChanged>;
export type ReferralStatusChanged = z.output<typeof referralStatusChanged>;
