import { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { CORRECTION_REASONS } from '../../domain/compensation/adjustment.js';
import { TASK_STATUSES } from '../../domain/compensation/task.js';
import { fieldText } from '../../messages/fields.js';
import { userId } from '../access.js';
import { oneOf, writtenObject } from '../field-names.js';
import { documentDate } from '../ledger/day.js';
import { partyId } from '../party/reference.js';
import { amountText, currency, guid, instant, typedText, yesOrNo } from '../primitives.js';
import { saying } from '../wording.js';
import { approvalId } from './approval-event.js';
import { AGES, TASK_REASONS } from './views.js';
import { OPERATOR_ACTIONS } from './workflow.js';

export const note = typedText(500);
export const reference = typedText(200);

const bound = z
  .string()
  .trim()
  .regex(/^\d{1,14}(\.\d{1,4})?$/, saying(fieldText.bound()))
  .optional();

export const taskFilter = z.object({
  status: oneOf([...TASK_STATUSES, 'All']).default('Open'),
  branch: oneOf(BRANCHES).optional(),
  reason: oneOf(TASK_REASONS).optional(),
  owner: userId.optional(),
  unowned: yesOrNo.optional(),
  companyId: partyId.optional().describe('The agency, the developer, the partner or a recipient'),
  currency: currency.optional(),
  age: oneOf(AGES).optional().describe('The time since it was opened'),
  ready: yesOrNo.optional(),
  overdue: yesOrNo.optional(),
  minAmount: bound.describe("The least of the accrual's amount, in its own currency"),
  maxAmount: bound.describe('The most'),
  sort: oneOf(['oldest', 'largest', 'smallest'])
    .optional()
    .describe('By age unless given. Currencies are not converted'),
});
export type TaskFilter = z.output<typeof taskFilter>;

export const assignment = z.object({
  owner: userId.nullish().describe('The owner. Without it, yourself; null leaves it to nobody'),
});

export const settlement = z.object({ reference: reference.describe('Where the money was compensated') });

export const newCorrection = z.object({
  amount: amountText.optional().describe("In the accrual's currency. Without it, all that remains"),
  reason: oneOf(CORRECTION_REASONS).default('DealCancelled'),
  approvalId: approvalId.nullish().describe('The document in the approval service that will decide it'),
  documentDate,
  note: note.nullish(),
});
export type NewCorrection = z.output<typeof newCorrection>;

/** For an accrual whose deal need not be cancelled. */
export const newAccrualCorrection = newCorrection.extend({
  amount: amountText.describe("How much was too much, in the accrual's currency"),
  reason: oneOf(CORRECTION_REASONS).default('CalculationError'),
});

export const newWaiver = z.object({ note: note.describe('Why the rest may stand') });

export const newWriteOff = z.object({
  amount: amountText
    .optional()
    .describe('Without it, all that is outstanding, less reservations and undecided write-offs'),
  documentDate,
  note: note.describe('Why it will not come back'),
});
export type NewWriteOff = z.output<typeof newWriteOff>;

export const decision = z.object({ note: note.nullish() });

export const auditFilter = z.object({
  dealId: guid.optional(),
  entityId: typedText(200)
    .overwrite((text) => guid.safeParse(text).data ?? text)
    .optional(),
  companyId: partyId.optional().describe('Whose money the line is about'),
  actor: typedText(200).optional(),
  action: typedText(100).optional(),
  from: instant.optional(),
  before: instant.optional(),
});
export type AuditFilter = z.output<typeof auditFilter>;

export const resolveCompensationSignal = writtenObject({
  branch: oneOf(BRANCHES),
  action: oneOf(OPERATOR_ACTIONS),
  /** Self-declared: Temporal does not say who sent a signal. */
  operator: userId,
  /** For `settled`: where the money was compensated. */
  reference: reference.nullish(),
  /** For `correct`: the document in the approval service that will decide it. */
  approvalId: approvalId.nullish(),
  /** For `correct`: the day on its paper. */
  documentDate: documentDate.nullable(),
});

export type ResolveCompensationSignal = z.output<typeof resolveCompensationSignal>;
