import { z } from 'zod';
import { fieldText } from '../../messages/fields.js';
import { amountText, guid, moneyView, trueOrFalse } from '../primitives.js';
import { proposalFilter } from '../proposal.js';
import { nameSchemas } from '../schema-names.js';
import { saying, worded } from '../wording.js';
import { taskFilter } from './requests.js';

// One request about many tasks, proposals, transfers or bank lines.

export const MAX_BULK_ITEMS = 1000;

const items = z
  .array(
    z.strictObject({
      id: guid,
      amount: amountText.nullish().describe('As the dry run gave it. The item is refused if its amount is now another'),
      expectedOutcome: z.string().max(100).nullish().describe('Likewise'),
    }),
  )
  .min(1, saying(fieldText.empty()))
  .max(MAX_BULK_ITEMS, saying(fieldText.tooMany({ max: MAX_BULK_ITEMS })))
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, saying(fieldText.namesTwice()));
export type BulkItems = z.output<typeof items>;

const FILTER = 'In a dry run, in place of items: all that the list would show';
const flag = trueOrFalse.optional();

/** Beside a filter. */
export const except = z
  .array(guid)
  .max(MAX_BULK_ITEMS, saying(fieldText.tooMany({ max: MAX_BULK_ITEMS })))
  .optional()
  .describe('The IDs to leave out');

export const chosenItems = z.object({ items });

export const chosenTasks = z.object({
  items: items.optional(),
  filter: taskFilter.extend({ unowned: flag, ready: flag, overdue: flag }).strict().optional().describe(FILTER),
  except,
});

export const chosenProposals = z.object({
  items: items.optional(),
  filter: proposalFilter.omit({ status: true }).strict().optional().describe(`${FILTER} as Planned`),
  except,
});

const bulkItem = z.object({
  id: z.string(),
  outcome: z.enum(['done', 'repeated', 'refused']).describe('repeated: done before, under this Idempotency-Key'),
  kind: z
    .string()
    .nullable()
    .describe("The task's branch, the proposal's kind, Payment, Refund or BankLine. Null if it does not exist"),
  summary: worded.nullable().describe('Of a proposal, a transfer or a line: what it is, in words'),
  dealId: z.string().nullable(),
  companyId: z.string().nullable().describe('Whose money it is'),
  amount: z
    .string()
    .nullable()
    .describe(
      "What is proposed or decided, and otherwise the accrual's. Of accruals in two currencies, the first currency's",
    ),
  currency: z.string().nullable(),
  debtorIds: z.array(z.string()).describe('Who owes money back once a correction is approved'),
  proposalId: z.string().nullable().describe('Of what was proposed'),
  expectedOutcome: z.string().nullable().describe('Of a retry. Of an accepted line, its payer'),
  refusal: z.object({ code: z.string(), detail: worded }).nullable(),
});
export type BulkItem = z.output<typeof bulkItem>;

export const bulkReport = z.object({
  items: z.array(bulkItem),
  totals: z
    .array(moneyView.extend({ kind: z.string().optional().describe('Where the items differ in kind') }))
    .describe(
      'By currency, without what is refused or would stay blocked. Kinds of proposals and of opening balances are summed apart',
    ),
  dryRun: z.boolean(),
});
export type BulkReport = z.output<typeof bulkReport>;

nameSchemas({ bulkReport });
