import { z } from 'zod';
import { BRANCHES, PAYOUT_ORDER_STATUSES } from '../../domain/accrual/accrual.js';
import { commissionView, referralView, reissueView } from '../accrual/views.js';
import { companyNamesView } from '../company/views.js';
import { accrualBalanceView, debtView, signalSummary, taskSummary } from '../compensation/views.js';
import { auditedMoney } from '../http.js';
import { time } from '../primitives.js';
import { proposalView } from '../proposal.js';
import { nameSchemas } from '../schema-names.js';
import { storedNote } from '../stored-text.js';
import { worded } from '../wording.js';

const id = z.string();

const run = z.object({ commission: z.string().nullable(), referral: z.string().nullable(), handledAt: time });

export const auditView = z.object({
  id,
  at: time,
  actor: z.string(),
  actorVerified: z.boolean().describe("False when the actor's name is their own claim"),
  via: z.string(),
  action: z.string(),
  dealId: id.nullable(),
  entityType: z.string(),
  entityId: z.string(),
  field: z.string().nullable(),
  before: z.string().nullable(),
  after: z.string().nullable(),
  reason: storedNote.nullable(),
  ...auditedMoney.shape,
});
export type AuditView = z.output<typeof auditView>;

export const storyQuery = z.object({
  latest: z.coerce
    .number()
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe('Keeps only so many of the latest runs, signals and audit lines. Without it, all are given'),
});

/** All that is known of one deal. */
export const dealStory = z.object({
  dealId: id,
  cancellations: z.array(
    z.object({
      tenantId: id,
      cancelledAt: time,
      cancelledAgainAt: time.nullable().describe('The latest CancelledAt, if the company has since sent a later one'),
    }),
  ),
  doubts: z
    .array(z.object({ code: z.string(), cause: worded, deadLetterId: z.int().nullable() }))
    .describe('Why the deal may have been cancelled unseen. With any, it is paid only by an override'),
  conflicts: z.array(z.object({ id, branch: z.enum(BRANCHES) })).describe('The open ones that hold its accruals'),
  commission: commissionView.nullable().describe('The last that was voided, if it has no other'),
  referral: referralView.nullable().describe('Likewise'),
  reissues: z.array(reissueView).describe('Those from this deal, and those to it'),
  payoutOrders: z
    .array(z.object({ itemId: id, orderId: id, status: z.enum(PAYOUT_ORDER_STATUSES) }))
    .describe('The order of each payoutOrderItemId'),
  messages: z.array(run.extend({ messageId: z.string() })),
  reruns: z.array(run.extend({ trigger: z.string() })).describe("Runs for late accruals and operators' retries"),
  tasks: z.array(taskSummary),
  signals: z.array(signalSummary),
  ledgers: z.array(accrualBalanceView).describe('One for each accrual'),
  proposals: z.array(proposalView).describe('Of every kind, oldest first'),
  corrections: z.array(proposalView),
  waivers: z.array(proposalView),
  writeOffs: z.array(proposalView),
  reversals: z.array(proposalView).describe('Those of its adjustments'),
  debts: z.array(debtView),
  audit: z.array(auditView),
  companies: companyNamesView,
});
export type DealStory = z.output<typeof dealStory>;

export const cancellationPreview = z.object({
  dealId: id,
  developerCompanyId: id.nullable(),
  commission: z.string().describe('The outcome that it would have'),
  referral: z.string(),
});

export const MAX_MATCHES = 200;

export const searchResult = z.object({
  matches: z
    .array(z.object({ kind: z.string().describe('What the ID names, such as line or receipt'), dealId: id }))
    .describe(`An order or a receipt matches each of its deals, up to ${MAX_MATCHES}`),
  documents: z
    .array(
      z.object({
        kind: z.enum(['order', 'receipt', 'payment', 'refund', 'bank-line', 'party', 'opening-balance']),
        id,
        partyId: id.nullable().describe('Of a payment, a refund or an opening balance, or the party itself'),
      }),
    )
    .describe('What was found that belongs to no one deal'),
});
export type SearchResult = z.output<typeof searchResult>;

nameSchemas({ auditView, cancellationPreview, dealStory, searchResult });
