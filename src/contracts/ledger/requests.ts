import { z } from 'zod';
import { ENTRY_KINDS, PARTY_ACCOUNTS } from '../../domain/ledger/entry.js';
import { MAX_INSTALMENTS } from '../../domain/ledger/plan.js';
import { fieldText } from '../../messages/fields.js';
import { note, reference } from '../compensation/requests.js';
import { oneOf } from '../field-names.js';
import { partyId } from '../party/reference.js';
import { amountText, currency, guid } from '../primitives.js';
import { saying } from '../wording.js';
import { day } from './day.js';
import { debtId } from './debt-reference.js';

export { day };

export const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, saying(fieldText.month()));

const MAX_DISTINCT = 1000;

export const distinctFrom = z
  .array(guid)
  .max(MAX_DISTINCT, saying(fieldText.tooMany({ max: MAX_DISTINCT })))
  .optional()
  .describe('Says that this is other money than what a refusal has named. It is audited');

const transfer = z.object({
  amount: amountText,
  currency,
  reference: reference.describe("The number of the bank's document"),
  paidOn: day.describe("The day on the bank's document"),
  distinctFrom,
});

export const newPayment = transfer.extend({
  payerId: partyId,
  debtId: debtId.nullish().describe('The debt that it meets first'),
});
export type NewPayment = z.output<typeof newPayment>;

export const newRepayment = transfer.omit({ currency: true }).extend({
  paidOn: day.optional().describe("The day on the bank's document. Without it, today"),
});
export type NewRepayment = z.output<typeof newRepayment>;

export const REFUNDABLE = ['DueBack', 'Credit'] as const;

const MAX_REFUNDED_DEALS = 100;

export const refundedDeals = z
  .array(guid)
  .max(MAX_REFUNDED_DEALS, saying(fieldText.tooMany({ max: MAX_REFUNDED_DEALS })))
  .optional()
  .describe('The deals on which a refund to a developer was due. It meets them in this order');

export const newRefund = transfer.extend({
  partyId,
  of: oneOf(REFUNDABLE).describe("What is due back to a developer, or a payer's credit"),
  dealIds: refundedDeals,
});
export type NewRefund = z.output<typeof newRefund>;

export const withNote = z.object({ note: note.describe('Why') });

export const adjustmentReversal = withNote.extend({
  documentDate: day
    .optional()
    .describe(
      "The day as of which it is undone. Without it, the adjustment's own documentDate, or else the day of approval",
    ),
});

const PERCENT = saying(fieldText.percent());

export const maxPercent = z.number(PERCENT).min(0, PERCENT).max(100, PERCENT).multipleOf(0.01, PERCENT);

export const netting = z.object({
  maxPercent: maxPercent.default(100).describe('Of each item, rounded down. 0 takes the netting back'),
});

export const instalment = z.strictObject({ dueOn: day, amount: amountText });

export const newPlan = z.object({
  instalments: z
    .array(instalment)
    .min(1, saying(fieldText.empty()))
    .max(MAX_INSTALMENTS, saying(fieldText.tooMany({ max: MAX_INSTALMENTS }))),
});
export type NewPlan = z.output<typeof newPlan>;

const days = z.object({
  from: day.optional().describe('The first day'),
  to: day.optional().describe('The last day, included'),
});

export const entryFilter = days.extend({
  partyId: partyId.optional(),
  debtId: guid.optional(),
  dealId: guid.optional(),
  kind: oneOf(ENTRY_KINDS).optional(),
  currency: currency.optional(),
});
export type EntryFilter = z.output<typeof entryFilter>;

export const statementQuery = days.extend({ currency });
export type StatementQuery = z.output<typeof statementQuery> & { partyId: string };

export const turnoverQuery = z.object({
  currency,
  from: day.optional().describe('The first day. Without it, the turnover is that since the first entry'),
  to: day.optional().describe('The last day, included. Without it, today'),
});
export type TurnoverQuery = z.output<typeof turnoverQuery>;

export const trialBalanceQuery = turnoverQuery.extend({ asOf: day.optional().describe('Another name for to') });
export type TrialBalanceQuery = z.output<typeof trialBalanceQuery>;

export const partyTurnoverQuery = turnoverQuery.extend({
  partyId: partyId.optional(),
  account: oneOf(PARTY_ACCOUNTS).optional().describe("Only this one of each party's accounts"),
});
export type PartyTurnoverQuery = z.output<typeof partyTurnoverQuery>;

export const asOfQuery = z.object({
  currency,
  asOf: day.optional().describe('The end of this day. Without it, today'),
});
export type AsOfQuery = z.output<typeof asOfQuery>;
