import { z } from 'zod';
import { BRANCHES } from '../domain/accrual/accrual.js';
import { CORRECTION_REASONS, PROPOSAL_KINDS, PROPOSAL_STATUSES } from '../domain/compensation/adjustment.js';
import { REVERSIBLE } from '../domain/ledger/reversal.js';
import { oneOf } from './field-names.js';
import { partyId } from './party/reference.js';
import { guid, moneyView, time, typedText } from './primitives.js';
import { nameSchemas } from './schema-names.js';
import { storedNote } from './stored-text.js';
import { worded } from './wording.js';

const id = z.string();
const amount = z.string();
const branch = z.enum(BRANCHES);

export const proposalFilter = z.object({
  status: oneOf([...PROPOSAL_STATUSES, 'Undecided'])
    .optional()
    .describe('Undecided is Planned or InApproval'),
  kind: oneOf(PROPOSAL_KINDS).optional(),
  dealId: guid.optional(),
  companyId: partyId
    .optional()
    .describe("The deal's developer, agency, partner or a recipient, or whose money it is about"),
});
export type ProposalFilter = z.output<typeof proposalFilter>;

const optionalNote = z.object({ note: typedText(500).nullish().describe('Why') });

/** The body of each decision, wherever it is sent. */
export const DECISION_BODIES = {
  Approved: optionalNote,
  Rejected: z.object({ note: typedText(500).describe('Why it is rejected. Its proposer will read this') }),
  Cancelled: optionalNote,
};

export const proposalView = z.object({
  id,
  kind: z.enum(PROPOSAL_KINDS),
  status: z.enum(PROPOSAL_STATUSES),
  summary: worded.describe('What approving it does, with the deal, the party and the amount'),
  waitsFor: worded.nullable().describe('Why it waits, and the way on. Null once it is decided'),
  dealId: id
    .nullable()
    .describe('Null for the reversal of a payment or a refund, and for whatever is about opening balances'),
  branch: branch.nullable(),
  accrualId: id.nullable(),
  debtId: id.nullable().describe('Of a write-off or a plan'),
  partyId: id
    .nullable()
    .describe('Whose money it is about. Null for opening balances, and for a dismissal whose deal had no accrual'),
  amount: amount.nullable().describe('Likewise. Of a reissue or a dismissal, that of the first of its accruals'),
  currency: z.string().nullable(),
  accruals: z
    .array(moneyView.extend({ id, branch, earnerId: id }))
    .describe("Those that a reissue copies, or that a dismissal's letter holds"),
  reason: z.enum(CORRECTION_REASONS).nullable().describe('Of a correction'),
  approvalId: z.string().nullable(),
  documentDate: z.iso
    .date()
    .nullable()
    .describe('Of a correction, a write-off or a reversal of one. Null stands for the day of its approval'),
  shares: z.array(
    z.object({
      lineId: id.nullable(),
      recipientId: id.nullable().describe('Null for an unpaid part that no line distributes'),
      amount,
      wasPaid: z.boolean().describe('The recipient had this money, and owes it back'),
    }),
  ),
  reverses: z
    .object({ type: z.enum(REVERSIBLE), id })
    .nullable()
    .describe('Of a reversal'),
  reversedBy: id.nullable().describe('The approved reversal. The status stays Approved'),
  waitingReversal: id.nullable().describe('The reversal that is proposed, and not decided'),
  newDealId: id.nullable().describe('Of a reissue'),
  reference: z.string().nullable().describe('Of a settlement or its confirmation: where the money was compensated'),
  correctionId: id.nullable().describe("Of a correction's confirmation"),
  deadLetterId: z.int().nullable().describe('Of a dismissal'),
  conflictId: id.nullable().describe('Of an acceptance or a denial'),
  instalments: z.array(z.object({ dueOn: z.iso.date(), amount })).describe('Of a plan'),
  note: storedNote.nullable(),
  submittedBy: z.string().describe('Self-declared if it came by signal'),
  submittedAt: time,
  proposedBy: z.string().nullable().describe("Null while nobody has adopted a signal's proposal"),
  decidedBy: z.string().nullable(),
  decidedAt: time.nullable(),
  decisionNote: storedNote.nullable(),
});
export type ProposalView = z.output<typeof proposalView>;

nameSchemas({ proposalView });

/** Extends the answer of a write that may need a second person. */
export const proposed = {
  proposal: proposalView.nullable().describe('If there is one, nothing is done until another person approves it'),
};
