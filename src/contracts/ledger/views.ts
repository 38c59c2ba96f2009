import { z } from 'zod';
import { BANK_LINE_STATUSES } from '../../domain/bank/matching.js';
import { DIRECTIONS } from '../../domain/bank/transfer.js';
import { AGEING_BUCKET_NAMES } from '../../domain/ledger/ageing.js';
import { ACCOUNTS, DOCUMENT_TYPES, ENTRY_KINDS } from '../../domain/ledger/entry.js';
import { INSTALMENT_STATUSES, PLAN_STATUSES } from '../../domain/ledger/plan.js';
import { debtView, namedCompany } from '../compensation/views.js';
import { time } from '../primitives.js';
import { proposed } from '../proposal.js';
import { nameSchemas } from '../schema-names.js';
import { storedNote } from '../stored-text.js';
import { REFUNDABLE } from './requests.js';

const id = z.string();
const amount = z.string();
const day = z.string().meta({ format: 'date' });
const account = z.enum(ACCOUNTS);
const recorded = { recordedBy: z.string(), recordedAt: time };

export const entryView = z.object({
  id,
  number: z.string().describe('In the order of posting. It has gaps'),
  kind: z.enum(ENTRY_KINDS),
  debit: account,
  credit: account,
  amount,
  currency: z.string(),
  partyId: id,
  postedOn: day.describe('The day in the books'),
  documentType: z.enum(DOCUMENT_TYPES),
  documentId: id,
  documentDate: day.describe('The day on the paper'),
  reference: storedNote,
  debtId: id.nullable(),
  dealId: id.nullable(),
  reversesId: id.nullable().describe('The entry that it undoes'),
  ...recorded,
});
export type EntryView = z.output<typeof entryView>;

const transfer = z.object({
  id,
  amount,
  currency: z.string(),
  reference: storedNote,
  paidOn: day,
  postedOn: day,
  reversedBy: id.nullable().describe('The approved reversal'),
  waitingReversal: id.nullable().describe('The reversal that is proposed, and not decided'),
  confirmed: z.boolean().describe('A bank line, a payment provider or a second person has vouched for it'),
  confirmedBy: z.string().nullable().describe('Null if only a bank line has confirmed it'),
  bankLineIds: z.array(id).describe('The lines that are linked to it'),
  similarLines: z
    .array(
      z.object({
        id,
        status: z.enum(BANK_LINE_STATUSES),
        number: z.string(),
        receivedOn: day,
        amount,
        payerName: z.string().nullable(),
      }),
    )
    .describe('Of an unconfirmed one: the bank lines that look like it'),
  ...recorded,
});

export const paymentView = transfer.extend({
  payerId: id,
  debtId: id.nullable().describe('The debt that it names'),
  depositId: id.nullable(),
  bankLineId: id.nullable().describe('The line from which it was booked'),
  inClosedMonth: z.boolean().describe('Its day is in a closed month, so it is posted on the first open day'),
  allocations: z
    .array(
      z.object({
        debtId: id,
        code: z.string(),
        dealId: id.nullable(),
        amount,
        postedOn: day,
        outstanding: amount.describe('Of that debt, now'),
      }),
    )
    .describe('Those that stand'),
  recovered: amount.describe('Of the allocations, what had been written off'),
  refunded: amount,
  credit: amount.describe('What has met no debt yet'),
});
export type PaymentView = z.output<typeof paymentView>;

export const repaidDebt = debtView.extend({
  paymentId: id.nullable().describe('Null if it has been reversed since'),
  payment: paymentView,
});
export type RepaidDebt = z.output<typeof repaidDebt>;

export const refundView = transfer.extend({
  partyId: id,
  of: z.enum(REFUNDABLE),
  deals: z.array(z.object({ dealId: id, amount })).describe('Those that it names'),
});
export type RefundView = z.output<typeof refundView>;

export const planView = z.object({
  id,
  debtId: id,
  status: z.enum(PLAN_STATUSES),
  currency: z.string(),
  due: amount.describe('What is unpaid of the instalments up to today'),
  arrears: amount.describe('Of that, what was due before today'),
  instalments: z.array(
    z.object({
      dueOn: day,
      amount,
      status: z.enum(INSTALMENT_STATUSES).describe('Due is due today. WrittenOff is met, but not all of it with money'),
      unpaid: amount,
      missed: z.boolean().describe('When its day ended, the books did not have it as paid'),
    }),
  ),
  agreedBy: z.string(),
  agreedAt: time,
});
export type PlanView = z.output<typeof planView>;

export const agreedPlan = planView.extend({ status: z.enum([...PLAN_STATUSES, 'Proposed']), ...proposed });
export type AgreedPlan = z.output<typeof agreedPlan>;

const statementLine = z.object({
  postedOn: day,
  documentDate: day,
  kind: z.enum(ENTRY_KINDS),
  reference: storedNote,
  dealId: id.nullable(),
  code: z.string().nullable().describe('Of its debt'),
  debit: amount,
  credit: amount,
  balance: amount,
});
export type StatementLine = z.output<typeof statementLine>;

export const statementView = z
  .object({
    party: namedCompany,
    currency: z.string(),
    from: day,
    to: day,
    opening: amount,
    lines: z.array(statementLine),
    closing: amount,
  })
  .describe('A balance above zero means that the party owes us');
export type StatementView = z.output<typeof statementView>;

const turnover = z.object({ account, debit: amount, credit: amount });

const turnoverFigures = z.object({
  opening: amount.describe('When the first day began. Above zero it is a debit, and below zero a credit'),
  debit: amount.describe('The turnover of the days'),
  credit: amount,
  closing: amount.describe('opening + debit - credit'),
});
export type TurnoverFigures = z.output<typeof turnoverFigures>;

const accountTurnover = z.object({ account, ...turnoverFigures.shape });
const turnoverSheet = z.object({ currency: z.string(), from: day, to: day });

export const trialBalanceView = turnoverSheet.extend({
  asOf: day.describe('The same as to'),
  accounts: z.array(accountTurnover),
});
export type TrialBalanceView = z.output<typeof trialBalanceView>;

export const numberTurnoverView = turnoverSheet.extend({
  numbers: z
    .array(z.object({ number: z.string(), accounts: z.array(account), ...turnoverFigures.shape }))
    .describe("Each of the accounting system's numbers that has had an entry, with the accounts that go to it"),
});
export type NumberTurnoverView = z.output<typeof numberTurnoverView>;

export const partyTurnoverView = z
  .object({
    party: namedCompany,
    ...turnoverFigures.shape,
    accounts: z.array(accountTurnover).describe('Those of its accounts that have a balance or a turnover'),
  })
  .describe("The sums of the party's accounts. A balance above zero means that it owes us");
export type PartyTurnoverView = z.output<typeof partyTurnoverView>;

const aged = z.object({
  total: amount.describe('The balance of Receivable'),
  coveredByCredit: amount.describe("The part of the total that the debtor's credit of that day covers"),
  net: amount.describe('What was left to pay'),
  ages: z.record(z.enum(AGEING_BUCKET_NAMES), amount),
});

export const ageingView = aged.extend({
  currency: z.string(),
  asOf: day,
  items: z.array(aged.extend({ party: namedCompany })).describe('One for each party that owed anything'),
});
export type AgeingView = z.output<typeof ageingView>;

export const periodView = z.object({
  month: z.string(),
  entries: z.int(),
  digest: z.string().describe("SHA-256 over the digest of the month before, and this month's entries"),
  balances: z.array(turnover.extend({ currency: z.string() })).describe("Each account's turnover up to its end"),
  closedBy: z.string(),
  closedAt: time,
});
export type PeriodView = z.output<typeof periodView>;

export const ledgerView = z.object({
  today: day,
  closedThrough: day.nullable().describe('The last day of the last closed month'),
  currencies: z.array(z.string()).describe('Those that have entries, the busiest first'),
});
export type LedgerView = z.output<typeof ledgerView>;

export const recoveriesView = z.object({
  currency: z.string(),
  months: z
    .array(z.object({ month: z.string(), raised: amount, recovered: amount, writtenOff: amount }))
    .describe('Oldest first. A reversal lowers the month in which it is posted'),
});
export type RecoveriesView = z.output<typeof recoveriesView>;

const bankReconciliation = z.object({
  currency: z.string(),
  direction: z.enum(DIRECTIONS),
  statements: amount.describe('All lines of the month: linked + noRepayment + waiting'),
  linked: amount.describe('Lines that are payments or refunds'),
  noRepayment: amount,
  waiting: amount,
  confirmedWithoutLine: amount,
  deposits: amount,
  unconfirmed: amount,
  otherMonths: amount.describe("What is booked in another month than its line's, or is reversed in another"),
  books: amount.describe(
    "The Bank account's turnover, less reversals: linked + confirmedWithoutLine + deposits + unconfirmed + otherMonths",
  ),
});

export const monthView = z.object({
  month: z.string(),
  lastDay: day,
  status: z.enum(['Running', 'Open', 'Closed']).describe('Only an Open month can be closed'),
  closing: periodView.nullable().describe('Null also for a closed month before the first entry'),
  open: z
    .object({
      bankLines: z.int(),
      unconfirmed: z.int().describe('Payments and refunds'),
      proposals: z.int(),
      sentOrders: z.int(),
      disputes: z.int(),
      tasks: z.int(),
      deadLetters: z.int(),
    })
    .describe("What had begun by the month's end, and still waits. The first two stop a close"),
  misdated: z
    .array(z.object({ id, direction: z.enum(DIRECTIONS) }))
    .describe(
      "Payments and refunds that the books and the bank have on different sides of the month's end. They stop a close",
    ),
  bank: z.array(bankReconciliation),
  uncovered: z
    .array(z.object({ account: z.string().nullable().describe('Null before the first statement'), from: day, to: day }))
    .describe('The past days that no statement of an account covers'),
});
export type MonthView = z.output<typeof monthView>;

nameSchemas({ ledgerView, recoveriesView, monthView, repaidDebt, numberTurnoverView, partyTurnoverView });
nameSchemas({
  entryView,
  paymentView,
  refundView,
  planView,
  agreedPlan,
  statementView,
  trialBalanceView,
  ageingView,
  periodView,
});
