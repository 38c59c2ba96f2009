import { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { EFFECTS, OUTCOMES, type Outcome } from '../../domain/cancellation/outcomes.js';
import { TASK_RESOLUTIONS } from '../../domain/compensation/task.js';
import { currencyTotals } from '../accrual/views.js';
import { namedCompany } from '../compensation/views.js';
import { oneOf } from '../field-names.js';
import { partyId } from '../party/reference.js';
import { currency, period, time } from '../primitives.js';
import { nameSchemas } from '../schema-names.js';

// The register of cancellations: a row for each accrual of a cancelled deal, for each cancelled deal that has none,
// and for each cancellation that stands rejected.

export const REGISTER_OUTCOMES = [...(Object.keys(OUTCOMES) as Outcome[]), 'rejected'] as const;
export type RegisterOutcome = (typeof REGISTER_OUTCOMES)[number];

export const cancellationFilter = period.extend({
  outcome: oneOf([...EFFECTS, ...REGISTER_OUTCOMES])
    .optional()
    .describe('One outcome, or all that are cancelled, skipped or blocked'),
  companyId: partyId
    .optional()
    .describe('The company that cancelled, the developer, the agency, the partner or a recipient'),
  branch: oneOf(BRANCHES).optional(),
  currency: currency.optional(),
});
export type CancellationFilter = z.output<typeof cancellationFilter>;

const outcome = z.enum(REGISTER_OUTCOMES);

export const cancellationRow = z.object({
  key: z.string().describe('Tells the row from all others'),
  dealId: z.string().nullable().describe('Null for a rejected message that names no deal'),
  cancelledAt: time.describe(
    "The deal's first CancelledAt. Of a rejected message that has no readable one, its arrival",
  ),
  cancelledOn: z.iso.date().describe('Its day in the books, by which the register is filtered'),
  cancelledBy: namedCompany.nullable(),
  outcome: outcome.describe('What the cancellation last did to the accrual'),
  resolution: z.enum(TASK_RESOLUTIONS).nullable().describe('Of its task, if it has one that is resolved'),
  branch: z.enum(BRANCHES).nullable(),
  accrualId: z.string().nullable(),
  company: namedCompany.nullable().describe("The commission's agency, or the referral's partner"),
  amount: z.string().nullable(),
  currency: z.string().nullable(),
  deadLetterId: z.int().nullable(),
  code: z.string().nullable().describe('Why it was rejected'),
});
export type CancellationRow = z.output<typeof cancellationRow>;

export const cancellationTotals = z.object({
  totals: currencyTotals,
  outcomes: z
    .array(z.object({ outcome, count: z.int(), amount: z.string().nullable(), currency: z.string().nullable() }))
    .describe('One for each outcome and currency'),
});
export type CancellationTotals = z.output<typeof cancellationTotals>;

nameSchemas({ cancellationRow });
