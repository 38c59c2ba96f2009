import { z } from 'zod';
import { BANK_LINE_STATUSES, DOUBTS, type Doubt } from '../domain/bank/matching.js';
import { GROUNDS } from '../domain/bank/suggestions.js';
import { DIRECTIONS } from '../domain/bank/transfer.js';
import { fieldText } from '../messages/fields.js';
import { decision } from './compensation/requests.js';
import { namedCompany } from './compensation/views.js';
import { oneOf } from './field-names.js';
import { previewId } from './http.js';
import { debtId } from './ledger/debt-reference.js';
import { day, distinctFrom, REFUNDABLE, refundedDeals } from './ledger/requests.js';
import { partyId } from './party/reference.js';
import { paymentDocumentView } from './payment-file.js';
import { amountText, guid, moneyView, time, trueOrFalse } from './primitives.js';
import { nameSchemas } from './schema-names.js';
import { storedNote } from './stored-text.js';
import { saying, worded } from './wording.js';

const MAX_LISTED = 100;

export const bankLineFilter = z.object({
  status: oneOf([...BANK_LINE_STATUSES, 'All']).default('Waiting'),
  direction: oneOf([...DIRECTIONS, 'All'])
    .optional()
    .describe('Without it, incoming lines, and outgoing ones that wait'),
  from: day.optional().describe('The first day on which the money moved'),
  to: day.optional().describe('The last, included'),
  sort: oneOf(['oldest', 'newest']).optional().describe('By that day. The oldest first, unless given'),
});
export type BankLineFilter = z.output<typeof bankLineFilter>;

function listOf<Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> {
  return z
    .array(item)
    .min(1, saying(fieldText.empty()))
    .max(MAX_LISTED, saying(fieldText.tooMany({ max: MAX_LISTED })))
    .optional();
}

export const newMatch = z.object({
  payerId: partyId.optional().describe("Whose payment it is. Without it, the debt's debtor"),
  debtId: debtId.optional().describe('The debt that it meets first'),
  debtIds: z
    .array(debtId)
    .max(MAX_LISTED, saying(fieldText.tooMany({ max: MAX_LISTED })))
    .optional()
    .describe('The debts that it meets next, in this order'),
  parts: listOf(
    z.strictObject({ payerId: partyId.optional(), debtId: debtId.optional(), amount: amountText }),
  ).describe('Divides it into payments. A part with neither a payer nor a debt is no repayment'),
  paymentIds: listOf(guid).describe('Links it to payments that are booked already'),
  payeeId: partyId.optional().describe('Whose refund an outgoing line is'),
  of: oneOf(REFUNDABLE).optional().describe('What that refund gives back'),
  amount: amountText
    .optional()
    .describe('How much of an outgoing line is a refund, if not all. The rest is other money'),
  dealIds: refundedDeals,
  refundIds: listOf(guid).describe('Links an outgoing line to refunds that are recorded already'),
  orderId: guid
    .optional()
    .describe('The payout order of whose payment file it is a debit or a return. Needs payouts:write'),
  lineIds: listOf(guid).describe('Further lines of the money that is linked'),
  distinctFrom,
});
export type NewMatch = z.output<typeof newMatch>;

export const lineDismissal = decision.extend({
  neverFromInn: trueOrFalse
    .optional()
    .describe("Later imports dismiss this payer's lines, unless they quote a debt's code"),
  distinctFrom,
});
export type LineDismissal = z.output<typeof lineDismissal>;

const direction = z.enum(DIRECTIONS);

const booking = moneyView.extend({
  lineId: z.string(),
  action: z
    .enum(['Booked', 'Linked', 'Debited'])
    .describe(
      'As a new payment, to a payment or a refund that was entered by hand, or as a document of a payment file',
    ),
  direction,
  number: z.string(),
  receivedOn: z.string(),
  party: namedCompany,
  codes: z.array(z.string()).describe('Of the debts that a new payment names'),
  orderId: z.string().nullable().describe('The payout order of a debit'),
});
export type Booking = z.output<typeof booking>;

export const statementSummary = z.object({
  incoming: z.int(),
  incomingAmount: z.string().nullable().describe('Null if the incoming documents are in several currencies'),
  incomingTotals: z.array(moneyView),
  outgoing: z.int().describe('The other documents'),
  added: z.int().describe('Incoming documents that are new'),
  known: z.int().describe('Incoming documents that an earlier import has added'),
  matched: z.int().describe('Lines that this import has booked as payments'),
  linked: z.int().describe('Lines that it has linked to what was entered by hand'),
  debited: z.int().describe('Lines that it has linked to the documents of payment files'),
  paidOrderIds: z
    .array(z.string())
    .describe('The payout orders that it has recorded as paid. A dry run lists only their debits'),
  dismissed: z.int().describe('Lines of ignored payers'),
  waiting: z.int().describe('Lines that it has left to people'),
  bookings: z.array(booking).describe('Each line that is booked or linked'),
  previewId,
});
export type StatementSummary = z.output<typeof statementSummary>;

export const importedStatement = statementSummary.extend({ dryRun: z.boolean() });

const suggestion = z.object({
  payer: namedCompany.describe('Of an outgoing line, its payee'),
  ground: z.enum(GROUNDS),
  debts: z.array(z.object({ id: z.string(), code: z.string(), outstanding: z.string(), currency: z.string() })),
  bookedAs: z.array(z.string()).describe("Those of the line's mayBe that are this party's"),
});

const transfer = z.object({ id: z.string(), partyId: z.string(), amount: z.string(), confirmed: z.boolean() });

export const bankLineView = moneyView.extend({
  id: z.string(),
  status: z.enum(BANK_LINE_STATUSES),
  direction,
  account: z.string(),
  number: z.string(),
  documentDate: z.string(),
  executed: z.boolean().describe('False if its statements give no day on which the money moved'),
  receivedOn: z.string().describe("The day on which the money came or left, or else the document's date"),
  payerAccount: z.string(),
  payerInn: z.string().nullable(),
  payerName: z.string().nullable(),
  purpose: z.string().nullable().describe('That of an outgoing line is not kept'),
  paymentId: z.string().nullable().describe('The first of its payments'),
  payerId: z.string().nullable().describe('Whose payment that is'),
  linked: z
    .array(transfer.extend({ credit: z.string().describe('What of a payment has met no debt') }))
    .describe('The payments or refunds that are its money'),
  otherAmount: z.string().describe('The part of a matched line that is no repayment'),
  decidedBy: z.string().nullable(),
  decidedAt: time.nullable(),
  decisionNote: storedNote.nullable(),
  doubts: z.array(z.enum(Object.keys(DOUBTS) as Doubt[])).describe('Why it waits'),
  cause: worded.nullable().describe('The same, in words'),
  similarLineId: z.string().nullable().describe('An earlier line that may be the same document'),
  mayBe: z
    .array(transfer.extend({ paidOn: z.string(), reference: z.string() }))
    .describe('Of a line that waits: the payments or refunds without a line that may be this money'),
  payouts: z.array(paymentDocumentView).describe('The document of a payment file that it is, or those that it may be'),
  suggestions: z.array(suggestion).describe('Of a line that waits, the likeliest first'),
  acceptable: z.boolean().describe('Its suggestion can be accepted as it stands'),
});
export type BankLineView = z.output<typeof bankLineView>;

export const ignoredPayerView = z.object({
  inn: z.string(),
  name: z.string().nullable(),
  ignoredBy: z.string(),
  ignoredAt: time,
});

nameSchemas({ bankLineView, importedStatement, ignoredPayerView });
