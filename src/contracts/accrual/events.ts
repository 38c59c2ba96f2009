import { z } from 'zod';
import { COMMISSION_STATUSES, REFERRAL_STATUSES } from '../../domain/accrual/accrual.js';
import { CORRECTION_REASONS } from '../../domain/compensation/adjustment.js';
import { growingEnum } from '../growing-enum.js';
import { amountText, currency, guid, instant } from '../primitives.js';

const commissionStatus = z.enum(COMMISSION_STATUSES).meta({ title: 'CommissionStatus' });
const referralStatus = z.enum(REFERRAL_STATUSES).meta({ title: 'ReferralStatus' });

const statusChanged = z.object({
  AccrualId: guid,
  DealId: guid,
  CancelReason: z.string().nullable(),
  Currency: currency,
  Version: z.int().positive(),
  PaidAmount: amountText
    .optional()
    .describe('When ToStatus is Paid: what was really paid. Corrections, and lines that leave a rest, make it less'),
  TransferredAmount: amountText.optional().describe("The part of PaidAmount that went to the recipients' banks"),
  WithheldAmount: amountText.optional().describe("The part of PaidAmount that was kept back for the recipients' debts"),
  PreviousAmount: amountText
    .optional()
    .describe('Of an amendment, whose FromStatus and ToStatus are the same: the amount before it'),
});

/** `FromStatus` is null in an accrual's first event. */
export const commissionStatusChanged = statusChanged.extend({
  TenantId: guid,
  FromStatus: commissionStatus.nullable(),
  ToStatus: commissionStatus,
  CommissionAmount: amountText,
});

export const referralStatusChanged = statusChanged.extend({
  PartnerId: guid,
  FromStatus: referralStatus.nullable(),
  ToStatus: referralStatus,
  Amount: amountText,
});

/** An approved correction. `Shares` and `UndistributedAmount` add up to `Amount`. */
export const accrualCorrected = z.object({
  CorrectionId: guid,
  AccrualId: guid,
  AccrualType: z.enum(['Commission', 'Referral']).meta({ title: 'AccrualType' }),
  DealId: guid,
  Reason: growingEnum('CorrectionReason', CORRECTION_REASONS),
  Amount: amountText,
  Currency: currency,
  Shares: z.array(
    z.object({ RecipientId: guid, LineId: guid.nullable(), Amount: amountText, WasPaid: z.boolean() }).meta({
      title: 'CorrectionShare',
      description: 'A share that WasPaid is owed back. Any other will never be paid',
    }),
  ),
  UndistributedAmount: amountText,
  ApprovedBy: z.string(),
  ApprovedAt: instant,
  Version: z.int().positive().describe("The accrual's, which the correction bumped"),
});

export type AccrualCorrected = z.output<typeof accrualCorrected>;
export type CommissionStatusChanged = z.output<typeof commissionStatusChanged>;
export type ReferralStatusChanged = z.output<typeof referralStatusChanged>;
