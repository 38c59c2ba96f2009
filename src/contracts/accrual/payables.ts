import { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { MAX_MEMBERS } from '../../domain/accrual/guards.js';
import { fieldText } from '../../messages/fields.js';
import { oneOf } from '../field-names.js';
import { partyId } from '../party/reference.js';
import { currency, guid, moneyView, time } from '../primitives.js';
import { nameSchemas } from '../schema-names.js';
import { storedNote } from '../stored-text.js';
import { saying } from '../wording.js';
import { blockers, payoutOrderView } from './views.js';

// What waits to be paid: unpaid distribution lines and approved referrals that are in no order.

const whose = z.object({
  companyId: partyId.optional().describe('The recipient, or the agency of a line'),
  dealId: guid.optional(),
  currency: currency.optional(),
});

export const payableFilter = whose.extend({
  stage: oneOf(['Due', 'AwaitingReceipt', 'Returned'])
    .optional()
    .describe("A line is not due until its developer's money has come. What the bank has returned is due too"),
});

const ids = z
  .array(guid)
  .min(1, saying(fieldText.empty()))
  .max(MAX_MEMBERS, saying(fieldText.tooMany({ max: MAX_MEMBERS })));

export const receiptFilling = z.object({ ids: ids.describe('Commission accruals of one developer') });

export const orderFilling = whose.extend({
  ids: ids
    .optional()
    .describe('Only these lines and referrals. One that the bank has returned is taken only if it is named here'),
});
export type OrderFilling = z.output<typeof orderFilling>;
export type PayableFilter = z.output<typeof payableFilter> & OrderFilling;

export const payableView = moneyView.extend({
  id: z.string().describe('The distribution line or the referral accrual'),
  branch: z.enum(BRANCHES),
  dealId: z.string(),
  recipientId: z.string(),
  returned: z
    .object({ orderId: z.string(), at: time, by: z.string(), reason: storedNote.nullable() })
    .nullable()
    .describe('If the bank returned it from the last order that it was in'),
  blockedBy: blockers.describe('Why an order with it could not be sent or paid now'),
});
export type PayableView = z.output<typeof payableView>;

export const MOST_NAMED = 100;

export const filledOrder = payoutOrderView.extend({
  leftOutCount: z.int().describe('The matching items that still wait: they are held, were returned, or did not fit'),
  leftOut: z.array(payableView).describe(`The first ${MOST_NAMED} of them. Those that are due come first`),
});
export type FilledOrder = z.output<typeof filledOrder>;

nameSchemas({ payableView, filledOrder });
