import { z } from 'zod';
import { PROPOSAL_KINDS } from '../../domain/compensation/adjustment.js';
import { DEBT_RESOLUTIONS } from '../../domain/compensation/debt.js';
import { TASK_RESOLUTIONS } from '../../domain/compensation/task.js';
import { COLLECTION_STEPS } from '../../domain/ledger/due-day.js';
import { ACCOUNTS, DOCUMENT_TYPES, ENTRY_KINDS } from '../../domain/ledger/entry.js';
import { growingEnum } from '../growing-enum.js';
import { amountText, currency, guid } from '../primitives.js';

const day = z.iso.date();
const account = growingEnum('Account', ACCOUNTS);
const about = z.object({ PartyId: guid, Amount: amountText, Currency: currency, DealId: guid.nullable() });
const aboutTask = about.extend({ TaskId: guid, Reason: z.string().describe('The outcome that opened the task') });

const debtState = z
  .object({
    Code: z.string().describe('What the payer quotes in the purpose of a transfer'),
    DueOn: day
      .nullable()
      .describe(
        'The day of the first instalment that is not met or, without one, the day that its notice set. Null before that, and once it is closed',
      ),
    Outstanding: amountText,
  })
  .meta({ title: 'DebtState', description: 'The debt as the operation that caused the event left it' });

/** Earlier releases wrote these events without `Debt`. */
const aboutDebt = about.extend({ DebtId: guid, Debt: debtState.optional() });

const aboutPaper = about.extend({
  Amount: amountText.nullable().describe('What a letter asks for, or what is set off. Null for an act'),
  Currency: currency.nullable(),
  DealId: guid.nullable().describe('Always null, since a paper can cover several deals'),
  PaperId: guid,
  PaperKind: growingEnum('PaperKind', ['Notice', 'Reminder', 'Claim', 'SetOff', 'Act']),
  PaperNumber: z.string(),
});

const payable = {
  AccrualId: guid,
  LineId: guid.nullable().describe("A commission's distribution line. Null for a referral"),
};

/** An event of the recoveries topic. More types may come, so a consumer skips those that it does not know. */
export const recoveryEvent = z.discriminatedUnion('EventType', [
  about
    .extend({
      EventType: z.literal('pin.rewards.ledger-entry-posted'),
      EntryId: guid,
      Kind: growingEnum('EntryKind', ENTRY_KINDS),
      Debit: account,
      Credit: account,
      PostedOn: day,
      DocumentType: growingEnum('DocumentType', DOCUMENT_TYPES),
      DocumentId: guid,
      DocumentDate: day,
      Reference: z.string(),
      DebtId: guid.nullable(),
      ReversesId: guid.nullable(),
      Debt: debtState.optional(),
      WithheldFrom: z
        .object(payable)
        .meta({ title: 'WithheldFrom', description: 'Of a Withheld entry: what was paid short' })
        .optional(),
    })
    .describe('An entry of the ledger, which moves Amount from its Credit account to its Debit account'),
  about
    .extend({
      EventType: z.literal('pin.rewards.payout-paid'),
      PayoutOrderId: guid,
      ...payable,
      TransferredAmount: amountText.describe("What went to the party's bank"),
      WithheldAmount: amountText.describe("What was kept back for the party's debts"),
    })
    .describe('A payout order has paid a line or a referral. Amount is TransferredAmount plus WithheldAmount'),
  aboutTask
    .extend({ EventType: z.literal('pin.rewards.task-opened') })
    .describe("A task has been opened or reopened. Amount is its accrual's"),
  aboutTask
    .extend({ EventType: z.literal('pin.rewards.task-overdue') })
    .describe("A task has been open for too long. Amount is its accrual's"),
  aboutTask
    .extend({
      EventType: z.literal('pin.rewards.task-resolved'),
      Resolution: growingEnum('TaskResolution', TASK_RESOLUTIONS),
    })
    .describe("A task has been resolved. Amount is its accrual's"),
  about
    .extend({
      EventType: z.literal('pin.rewards.adjustment-awaiting-approval'),
      // Null for opening balances, and for the dismissal of a letter that names no deal, or one with no accrual yet.
      PartyId: guid.nullable(),
      Amount: amountText.nullable(),
      Currency: currency.nullable(),
      AdjustmentId: guid,
      Kind: growingEnum('ProposalKind', PROPOSAL_KINDS),
      SubmittedBy: z.string(),
    })
    .describe(
      'A proposal waits for a second person. One that names no party is keyed by its DealId or, with neither, its AdjustmentId',
    ),
  about
    .extend({
      EventType: z.literal('pin.rewards.correction-reversed'),
      CorrectionId: guid,
      ReversalId: guid,
      AccrualId: guid,
    })
    .describe('An approved correction has been undone'),
  aboutDebt
    .extend({ EventType: z.literal('pin.rewards.debt-disputed') })
    .describe('The party disputes a debt. Amount is what is outstanding'),
  aboutDebt
    .extend({ EventType: z.literal('pin.rewards.debt-upheld') })
    .describe('A disputed debt stands. Amount is what is outstanding'),
  aboutDebt
    .extend({
      EventType: z.literal('pin.rewards.debt-closed'),
      Resolution: growingEnum('DebtResolution', DEBT_RESOLUTIONS),
      Debt: debtState,
    })
    .describe('Nothing is outstanding of a debt any more. Amount is all that was owed, less what has been reversed'),
  aboutDebt
    .extend({ EventType: z.literal('pin.rewards.plan-agreed'), PlanId: guid, Debt: debtState })
    .describe('A debt is to be repaid in instalments, which add up to Amount'),
  aboutDebt
    .extend({
      EventType: z.literal('pin.rewards.instalment-missed'),
      PlanId: guid,
      DueOn: day.describe("This instalment's day"),
    })
    .describe("An instalment's day is over. Amount is what is unpaid of it"),
  aboutDebt
    .extend({
      EventType: z.literal('pin.rewards.debt-demanded'),
      Step: growingEnum('CollectionStep', COLLECTION_STEPS),
      Debt: debtState,
    })
    .describe('The debtor has been sent a notice, a reminder or a claim. Amount is what it demands of this debt'),
  aboutPaper
    .extend({ EventType: z.literal('pin.rewards.paper-issued') })
    .describe('A paper has been made, and waits to be sent'),
  aboutPaper
    .extend({ EventType: z.literal('pin.rewards.paper-sent') })
    .describe('A paper has been sent. It comes again for another way or day'),
  aboutPaper
    .extend({ EventType: z.literal('pin.rewards.paper-withdrawn') })
    .describe('A paper no longer stands: it became outdated while it waited, or was a mistake'),
]);

export type RecoveryEvent = z.output<typeof recoveryEvent>;
export type DebtState = z.output<typeof debtState>;
