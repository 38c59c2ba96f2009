import { z } from 'zod';
import {
  BRANCHES,
  COMMISSION_STATUSES,
  PAYOUT_ORDER_STATUSES,
  RECEIPT_STATUSES,
  REFERRAL_STATUSES,
} from '../../domain/accrual/accrual.js';
import { fieldText } from '../../messages/fields.js';
import { oneOf } from '../field-names.js';
import { previewId } from '../http.js';
import { day } from '../ledger/day.js';
import { distinctFrom } from '../ledger/requests.js';
import { partyId } from '../party/reference.js';
import { amountText, currency, encoding, guid, period, typedText } from '../primitives.js';
import { saying } from '../wording.js';
import { MAX_DISTRIBUTION_LINES } from './import-line.js';

const newAccrual = z.object({
  id: guid.optional().describe('Made up if left out'),
  dealId: guid,
  amount: amountText,
  currency,
});

export const newCommission = newAccrual.extend({
  tenantId: partyId.describe('The agency'),
  developerCompanyId: partyId,
});
export type NewCommission = z.output<typeof newCommission>;

export const newReferral = newAccrual.extend({ partnerId: partyId });
export type NewReferral = z.output<typeof newReferral>;

export const confirmation = z.object({
  lines: z
    .array(z.strictObject({ recipientId: partyId, amount: amountText }))
    .min(1, saying(fieldText.empty()))
    .max(MAX_DISTRIBUTION_LINES, saying(fieldText.tooMany({ max: MAX_DISTRIBUTION_LINES })))
    .describe('Who gets what. They may add up to less than the commission, never to more'),
});
export type Confirmation = z.output<typeof confirmation>;

export const reason = typedText(500);

export const withReason = z.object({ reason: reason.describe('For the audit log') });

export const amendment = withReason.extend({
  amount: amountText.optional(),
  lines: confirmation.shape.lines.optional().describe('All lines of a confirmed commission, in place of those it has'),
});
export type Amendment = z.output<typeof amendment>;

export const newReissue = z.object({
  newDealId: guid.describe("The revived deal's ID in the CRM"),
  note: reason.describe('Why the cancellation was a mistake'),
});
export type NewReissue = z.output<typeof newReissue>;

export const accrualFilter = z.object({
  branch: oneOf(BRANCHES).optional(),
  status: oneOf([...new Set([...COMMISSION_STATUSES, ...REFERRAL_STATUSES])]).optional(),
  companyId: partyId
    .optional()
    .describe("The agency, the developer or the partner. For the platform's users, also a recipient"),
  dealId: guid.optional(),
  currency: currency.optional(),
});
export type AccrualFilter = z.output<typeof accrualFilter>;

/** The period is about when it was paid or registered, and until then about when it was created. */
const documentFilter = period.extend({ dealId: guid.optional(), currency: currency.optional() });

export const payoutOrderFilter = documentFilter.extend({
  status: oneOf(PAYOUT_ORDER_STATUSES).optional(),
  companyId: partyId.optional().describe('A recipient, or the agency of a line'),
});
export type PayoutOrderFilter = z.output<typeof payoutOrderFilter>;

export const receiptFilter = documentFilter.extend({
  status: oneOf(RECEIPT_STATUSES).optional(),
  companyId: partyId.optional().describe('The developer, or the agency of a commission'),
});
export type ReceiptFilter = z.output<typeof receiptFilter>;

export const payoutOverride = z.object({
  overrideReason: reason
    .optional()
    .describe(
      'Goes ahead although a company fails its check, or a cancellation may have been missed. Needs payouts:override',
    ),
});

export const orderExport = payoutOverride.extend({
  notYetAtBank: z
    .boolean()
    .optional()
    .describe('Says that the bank has not been given an order that was sent without a file'),
  copy: z.boolean().optional().describe('Asks for a file on which the bank has acted, as a copy'),
  distinctFrom,
});

export const orderPayment = payoutOverride.extend({
  documentDate: day.optional().describe('The day on which the bank paid it. Without it, today'),
  enteredLate: z
    .boolean()
    .optional()
    .describe(
      'Vouches for a documentDate before the order was sent or begun here, which is otherwise taken for a slip',
    ),
});

export const newPayoutItem = payoutOverride.extend({ id: guid.describe('A distribution line or a referral accrual') });

export const newReceiptItem = z.object({ id: guid.describe('A commission accrual') });

const heading = typedText(200);

export const importOptions = z.object({
  encoding: encoding.default('utf-8').describe('Of a text file, such as windows-1251'),
  ignoreColumn: z
    .union([heading.transform((one) => [one]), z.array(heading).max(100)])
    .optional()
    .describe('The heading of a column to leave out'),
  previewId: previewId.describe("A dry run's. The file is refused if it would now do anything else"),
});
