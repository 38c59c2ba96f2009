import { z } from 'zod';
import {
  BRANCHES,
  COMMISSION_STATUSES,
  PAYOUT_ORDER_STATUSES,
  RECEIPT_STATUSES,
  REFERRAL_STATUSES,
} from '../../domain/accrual/accrual.js';
import { paymentDocumentView } from '../payment-file.js';
import { moneyView, time } from '../primitives.js';
import { proposalView } from '../proposal.js';
import { nameSchemas } from '../schema-names.js';
import { storedNote } from '../stored-text.js';
import { worded } from '../wording.js';

const id = z.string();

const accrual = z.object({
  id,
  amount: z.string(),
  currency: z.string(),
  version: z.int(),
  cancelReason: z.string().nullable(),
  cancelledAt: time.nullable(),
  updatedBy: z.string(),
});

const line = z.object({
  id,
  recipientId: id,
  amount: z.string(),
  payable: z.string().describe('What it pays, or paid: its amount, less what was corrected before it was paid'),
  payoutOrderItemId: id.nullable(),
  paid: z.boolean(),
});

const receipt = z.object({ id, status: z.enum(RECEIPT_STATUSES) });

export const commissionView = accrual.extend({
  status: z.enum(COMMISSION_STATUSES),
  tenantId: id,
  developerCompanyId: id,
  lines: z.array(line),
  receipt: receipt.nullable(),
});
export type CommissionView = z.output<typeof commissionView>;

export const referralView = accrual.extend({
  status: z.enum(REFERRAL_STATUSES),
  partnerId: id,
  payoutOrderItemId: id.nullable(),
});
export type ReferralView = z.output<typeof referralView>;

/** An accrual as one of its parties may see it. The platform sees every field. */
export const accrualView = accrual.omit({ updatedBy: true }).extend({
  branch: z.enum(BRANCHES),
  dealId: id,
  status: z.enum([...COMMISSION_STATUSES, ...REFERRAL_STATUSES]),
  earnerId: id.describe("The commission's agency, or the referral's partner"),
  developerCompanyId: id.optional().describe('Of a commission'),
  onHold: z.boolean(),
  corrected: z.string(),
  lines: z.array(line).optional().describe('Of a commission, for its agency'),
  receipt: receipt.nullable().optional().describe('Of a commission, for its developer'),
  outstanding: z.string().optional().describe('What is still owed back, for the agency or the partner'),
});
export type AccrualView = z.output<typeof accrualView>;

export const currencyTotals = z.array(moneyView.extend({ count: z.int() })).describe('One for each currency');
export type CurrencyTotals = z.output<typeof currencyTotals>;

export const payableTotals = z.array(moneyView).describe('What goes to the bank: the totals, less what is withheld');

export const blockers = z.array(z.object({ code: z.string(), cause: worded, overridable: z.boolean() }));

const cancelledTotals = currencyTotals.describe('What it held when it was cancelled');

const dealCancelledAt = time.nullable().describe('If its deal is cancelled, and no waiver has lifted the hold');

const formerMemberView = z.object({
  id,
  dealId: id,
  partyId: id.nullable().describe('Null, like the money, if it left under format version 1'),
  amount: z.string().nullable().describe('Of a returned item: what had gone to the bank'),
  currency: z.string().nullable(),
  how: z.enum(['Returned', 'Released', 'Cancelled']),
  at: time,
  by: z.string(),
  reason: storedNote.nullable(),
  nowIn: id.nullable().describe('The order or receipt that it has entered since'),
});
export type FormerMemberView = z.output<typeof formerMemberView>;

const formerMembers = z.array(formerMemberView).describe('What has left it, oldest first');

export const payoutOrderSummary = z.object({
  id,
  status: z.enum(PAYOUT_ORDER_STATUSES),
  createdAt: time,
  sentAt: time.nullable(),
  paidAt: time
    .nullable()
    .describe('The start of its day, if it was recorded on a later one. Null also for one that was imported as paid'),
  totals: currencyTotals,
  payableTotals,
  returnedTotals: currencyTotals.describe('What went to the bank and came back. It is not in the other totals'),
  cancelledTotals,
});
export type PayoutOrderSummary = z.output<typeof payoutOrderSummary>;

export const payoutOrderView = payoutOrderSummary.extend({
  documents: z.array(paymentDocumentView).describe('Those of its payment file, if it has been exported'),
  notNetted: z
    .array(moneyView.extend({ recipientId: id }))
    .describe('What each recipient owes now, and no order or deposit has reserved'),
  items: z.array(
    moneyView.extend({
      id: id.describe('The distribution line or the referral accrual'),
      dealId: id,
      recipientId: id,
      bankDetailsId: id.nullable().describe('Those with which the order left. Null until then, and if there were none'),
      withheld: z.string().describe("What netting keeps back for the recipient's debts"),
      payable: z.string().describe('The amount, less what is withheld'),
      withholdings: z.array(z.object({ debtId: id, amount: z.string() })),
      blockedBy: blockers.describe('Why it would stop the order from being sent or paid now'),
      dealCancelledAt,
    }),
  ),
  formerMembers,
});
export type PayoutOrderView = z.output<typeof payoutOrderView>;

export const receiptSummary = receipt.extend({
  developerCompanyId: id.nullable().describe('Null while it has no commission'),
  createdAt: time,
  registeredAt: time.nullable().describe('Null also for one that was imported as registered'),
  totals: currencyTotals,
  cancelledTotals,
});
export type ReceiptSummary = z.output<typeof receiptSummary>;

export const receiptView = receiptSummary.extend({
  accruals: z.array(moneyView.extend({ id, dealId: id, tenantId: id, developerCompanyId: id, dealCancelledAt })),
  formerMembers,
});
export type ReceiptView = z.output<typeof receiptView>;

export const importSummary = z.object({
  lines: z.int().describe('The lines or rows that hold something'),
  created: z.int(),
  replaced: z.int(),
  notNewer: z.int(),
  older: z.int().describe('Of those not newer: with a lower version than is stored, so whatever they say is left out'),
  alreadyCancelled: z.int(),
  conflicts: z.int().describe('Records that contradict money that has moved. They are not applied, and hold payouts'),
  lateDeals: z.int().describe('Cancelled deals whose imported accruals are now being put through the guards'),
  paidAfterCancellation: z
    .int()
    .describe('Of those replaced: cancelled here, and paid on the platform. Each gets a task'),
  sums: z
    .array(
      moneyView.extend({
        status: z.string().describe('As the file has it'),
        result: z.enum(['created', 'replaced', 'notNewer', 'alreadyCancelled', 'conflicts']),
        count: z.int(),
      }),
    )
    .describe("Of all the file's accruals, by currency, status and what becomes of them"),
  conflicting: z.array(worded).describe('The row and the first cause of each conflict'),
});
export type ImportSummary = z.output<typeof importSummary>;

export const importedAccruals = importSummary.extend({
  dryRun: z.boolean(),
  previewId: z.string().optional().describe('Of a dry run'),
});

export const reissueView = z.object({
  id,
  status: proposalView.shape.status,
  dealId: id,
  newDealId: id,
  accruals: proposalView.shape.accruals.describe('The cancelled accruals that it copies'),
  note: z.string(),
  proposedBy: z.string(),
  proposedAt: time,
  decidedBy: z.string().nullable(),
  decidedAt: time.nullable(),
  decisionNote: z.string().nullable(),
});
export type ReissueView = z.output<typeof reissueView>;

nameSchemas({
  importedAccruals,
  commissionView,
  referralView,
  accrualView,
  formerMemberView,
  payoutOrderSummary,
  payoutOrderView,
  receiptSummary,
  receiptView,
  reissueView,
});
