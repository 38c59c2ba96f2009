import { z } from 'zod';
import { PROPOSAL_KINDS } from '../../domain/compensation/adjustment.js';
import { ACCOUNTS, DOCUMENT_TYPES, ENTRY_KINDS } from '../../domain/ledger/entry.js';
import { amountText, currency, guid } from '../primitives.js';

const day = z.iso.date();
const about = z.object({ PartyId: guid, Amount: amountText, Currency: currency, DealId: guid.nullable() });

/** An event of the recoveries topic. More types may come, so a consumer skips those that it does not know. */
export const recoveryEvent = z.discriminatedUnion('EventType', [
  about.extend({
    EventType: z.literal('pin.rewards.ledger-entry-posted'),
    EntryId: guid,
    Kind: z.enum(ENTRY_KINDS),
    Debit: z.enum(ACCOUNTS),
    Credit: z.enum(ACCOUNTS),
    PostedOn: day,
    DocumentType: z.enum(DOCUMENT_TYPES),
    DocumentId: guid,
    DocumentDate: day,
    Reference: z.string(),
    DebtId: guid.nullable(),
    ReversesId: guid.nullable(),
  }),
  about.extend({
    EventType: z.enum(['pin.rewards.task-opened', 'pin.rewards.task-overdue']),
    TaskId: guid,
    Reason: z.string(),
  }),
  about.extend({
    EventType: z.literal('pin.rewards.adjustment-awaiting-approval'),
    // Null for the dismissal of a letter whose deal has no accrual yet.
    PartyId: guid.nullable(),
    Amount: amountText.nullable(),
    Currency: currency.nullable(),
    AdjustmentId: guid,
    Kind: z.enum(PROPOSAL_KINDS),
    SubmittedBy: z.string(),
  }),
  about.extend({
    EventType: z.literal('pin.rewards.correction-reversed'),
    CorrectionId: guid,
    ReversalId: guid,
    AccrualId: guid,
  }),
  about.extend({ EventType: z.enum(['pin.rewards.debt-disputed', 'pin.rewards.debt-upheld']), DebtId: guid }),
  about.extend({ EventType: z.literal('pin.rewards.instalment-missed'), DebtId: guid, PlanId: guid, DueOn: day }),
]);

export type RecoveryEvent = z.output<typeof recoveryEvent>;
