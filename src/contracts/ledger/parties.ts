import { z } from 'zod';
import { AGEING_BUCKET_NAMES, type AgeingBucket } from '../../domain/ledger/ageing.js';
import { debtView, namedCompany } from '../compensation/views.js';
import { oneOf } from '../field-names.js';
import { partyId } from '../party/reference.js';
import { currency } from '../primitives.js';
import { nameSchemas } from '../schema-names.js';
import { planView } from './views.js';

// Who owes what.

const amount = z.string();
const day = z.string().meta({ format: 'date' });

const aged = z.object({
  owed: amount.describe('What is outstanding of the debts'),
  ages: z.object(
    Object.fromEntries(AGEING_BUCKET_NAMES.map((name) => [name, amount])) as Record<AgeingBucket, z.ZodString>,
  ),
  credit: amount.describe('Money that has come, and has met no debt'),
  arrears: amount.describe('What is unpaid of the instalments whose days are over'),
});

export const debtorFilter = z.object({
  currency,
  only: oneOf(['Behind', 'Disputed']).optional().describe('Those that are behind on instalments, or dispute a debt'),
});
export type DebtorFilter = z.output<typeof debtorFilter>;

export const debtorView = aged.extend({ party: namedCompany, disputed: z.int().describe('How many of its debts are') });
export type DebtorView = z.output<typeof debtorView>;

export const debtorTotals = aged.extend({ parties: z.int() });
export type DebtorTotals = z.output<typeof debtorTotals>;

export const partyView = z.object({
  party: namedCompany,
  today: day.describe('In the books'),
  balances: z
    .array(z.object({ currency: z.string(), owed: amount, credit: amount, dueBack: amount }))
    .describe('One for each currency in which it has an entry'),
});
export type PartyView = z.output<typeof partyView>;

export const debtFilter = z.object({ recipientId: partyId.optional() });

export const partyDebtFilter = z.object({
  status: oneOf(['Outstanding', 'Disputed', 'All']).default('Outstanding'),
  currency: currency.optional(),
});
export type PartyDebtFilter = z.output<typeof partyDebtFilter>;

/** Safe for the debtor: it names nobody else. */
export const partyDebtView = debtView.omit({ repayments: true }).extend({
  plan: planView.omit({ agreedBy: true }).nullable().describe('The current one'),
});
export type PartyDebtView = z.output<typeof partyDebtView>;

nameSchemas({ debtorView, partyView, partyDebtView });
