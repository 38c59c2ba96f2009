import { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { isBlocked, OUTCOMES, type Outcome } from '../../domain/cancellation/outcomes.js';
import { PROPOSAL_KINDS } from '../../domain/compensation/adjustment.js';
import { AGE_BUCKETS, TASK_RESOLUTIONS, TASK_STATUSES, type AgeBucket } from '../../domain/compensation/task.js';
import { freshnessView } from '../lineage.js';
import { time } from '../primitives.js';
import { proposed } from '../proposal.js';
import { nameSchemas } from '../schema-names.js';
import { storedNote, storedText } from '../stored-text.js';
import { worded } from '../wording.js';

const id = z.string();
const amount = z.string();
const branch = z.enum(BRANCHES);

export const TASK_REASONS = (Object.keys(OUTCOMES) as Outcome[]).filter(isBlocked);
export const AGES = Object.keys(AGE_BUCKETS) as AgeBucket[];

export const namedCompany = z.object({
  id,
  name: z.string().nullable().describe('Null unless it is a company that the replica knows'),
  freshness: freshnessView.shape.status.describe('Of the name'),
});
export type NamedCompany = z.output<typeof namedCompany>;

/** Safe for Temporal: it has no amount. */
export const taskSummary = z.object({
  id,
  branch,
  reason: z.enum(TASK_REASONS),
  code: z.string(),
  status: z.enum(TASK_STATUSES),
  resolution: z.enum(TASK_RESOLUTIONS).nullable(),
  accrualId: id,
  owner: z.string().nullable(),
  ready: z.boolean().describe('A retry would cancel the accrual now'),
  overdue: z.boolean(),
  openedAt: time,
  nextStep: worded.nullable().describe('Null once it is resolved'),
});
export type TaskSummary = z.output<typeof taskSummary>;

export const taskView = taskSummary.extend({
  dealId: id,
  meaning: worded.describe('The reason, in plain words'),
  company: namedCompany.describe("The commission's agency, or the referral's partner"),
  developer: namedCompany.nullable(),
  amount: amount.describe("The accrual's"),
  correctable: amount,
  outstanding: amount,
  currency: z.string(),
  ageSeconds: z.int().describe('Until now, or until it was resolved'),
  reference: z.string().nullable().describe('Where a settled task was compensated'),
});
export type TaskView = z.output<typeof taskView>;

export const retriedTask = taskView.extend({
  expectedOutcome: z.string().describe('What the guards say now. The run that acts on it follows the commit'),
  outcome: z
    .string()
    .nullable()
    .describe('Of that run, and null until it has committed. In a dry run, the expected one'),
  failure: storedText.optional().describe('Why that run failed for good'),
});
export const settledTask = taskView.extend(proposed);

export type RetriedTask = z.output<typeof retriedTask>;

export const taskAddress = z.object({ id, dealId: id, branch });
export type TaskAddressView = z.output<typeof taskAddress>;

export const taskTotals = z.object({
  totals: z.array(z.object({ age: z.enum(AGES), currency: z.string(), tasks: z.int(), overdue: z.int(), amount })),
});
export type TaskTotals = z.output<typeof taskTotals>;

export const signalSummary = z.object({
  receivedAt: time,
  branch: branch.nullable(),
  action: z.string().nullable(),
  operator: z.string().nullable(),
  refusal: storedText.nullable().describe('Why it was refused; null when it was accepted'),
});
export type SignalSummary = z.output<typeof signalSummary>;

export const accrualBalanceView = z
  .object({
    branch,
    onHold: z.boolean(),
    currency: z.string(),
    corrected: amount,
    waived: amount,
    undecided: amount,
    correctable: amount,
    outstanding: amount.describe('What its recipients still owe back'),
  })
  .describe("An accrual's amount = corrected + waived + undecided + correctable");
export type AccrualBalanceView = z.output<typeof accrualBalanceView>;

const balance = z.object({
  currency: z.string(),
  owed: amount.describe('Repaid + written off + outstanding'),
  repaid: amount,
  writtenOff: amount,
  outstanding: amount,
  reserved: amount.describe('The part of what is outstanding that a deposit in progress or a netted order covers'),
});
export type BalanceView = z.output<typeof balance>;

export const debtView = balance.extend({
  id,
  dealId: id.nullable().describe('Null for an opening debt, and so are its branch and accrual'),
  branch: branch.nullable(),
  accrualId: id.nullable(),
  reference: z.string().nullable().describe('Of an opening debt'),
  recipientId: id,
  code: z.string().describe('For the debtor to quote in the purpose of a transfer'),
  raisedOn: z.iso.date().describe('The day on its paper, from which it ages'),
  raisedAt: time.describe('When it was entered'),
  dueOn: z.iso
    .date()
    .nullable()
    .describe(
      'The day of its first unmet instalment, or the day that its notice set. Null before that, and once it is closed',
    ),
  lastDayToSue: z.iso.date().describe('After this day it is not netted'),
  dispute: z
    .object({ by: z.string().nullable(), at: time, note: z.string().nullable() })
    .nullable()
    .describe("Null once nothing is outstanding. A company's user gets by and note only of their own dispute"),
  upheld: z
    .object({ by: z.string().nullable(), at: time, note: z.string() })
    .nullable()
    .describe("The decision that ended its last dispute. A company's user does not get by"),
  waiting: z
    .array(z.object({ id, kind: z.enum(PROPOSAL_KINDS), amount: amount.nullable().describe('Of a write-off') }))
    .describe(
      "Its proposed write-offs and plan, and reversals of what raised it or wrote it off. A company's user gets none",
    ),
  repayments: z
    .array(
      z.object({
        id,
        amount,
        reference: storedNote,
        paymentId: id.nullable(),
        recordedBy: z.string(),
        recordedAt: time,
      }),
    )
    .describe('What has been repaid or withheld, and not reversed'),
});
export type DebtView = z.output<typeof debtView>;

export const recipientBalance = balance.extend({ recipient: namedCompany, debts: z.int() });
export type RecipientBalance = z.output<typeof recipientBalance>;

export const developerBalance = z.object({
  developer: namedCompany,
  currency: z.string(),
  dueBack: amount.describe('The approved corrections of the commissions that it paid, less what has been refunded'),
  deals: z.int(),
});
export type DeveloperBalance = z.output<typeof developerBalance>;

nameSchemas({
  namedCompany,
  taskSummary,
  taskView,
  retriedTask,
  taskAddress,
  taskTotals,
  signalSummary,
  accrualBalanceView,
});
nameSchemas({ settledTask, debtView, recipientBalance, developerBalance });
