import { z } from 'zod';
import { namedCompany } from '../../contracts/compensation/views.js';
import { note, reference } from '../../contracts/compensation/requests.js';
import { oneOf } from '../../contracts/field-names.js';
import { day } from '../../contracts/ledger/day.js';
import { debtId } from '../../contracts/ledger/debt-reference.js';
import { partyId } from '../../contracts/party/reference.js';
import { guid, time, trueOrFalse } from '../../contracts/primitives.js';
import { nameSchemas } from '../../contracts/schema-names.js';
import { COLLECTION_STEPS } from '../../domain/ledger/due-day.js';
import { MISSING_DETAILS } from '../domain/paper/details.js';
import { HOLDS } from '../domain/steps.js';

export const collectionStart = z.object({
  debtId: debtId.optional().describe('This debt'),
  partyId: partyId.optional().describe("This party's debts"),
  all: trueOrFalse.optional().describe('Every debt'),
});
export type CollectionStart = z.output<typeof collectionStart>;

export const newPause = z.object({ until: day.describe('Its last day'), reason: note.describe('Why') });
export type NewPause = z.output<typeof newPause>;

export const newDueDay = z.object({
  dueOn: day.describe('The day by which it was to be paid'),
  reference: reference.describe('The letter or the contract that says so'),
});
export type NewDueDay = z.output<typeof newDueDay>;

export const newAcknowledgement = z.object({
  acknowledgedOn: day.describe('The day on which the debtor signed it'),
  reference: reference.describe('The paper, such as a signed act or a request for instalments'),
});
export type NewAcknowledgement = z.output<typeof newAcknowledgement>;

export const lastDayFilter = z.object({
  lastDay: oneOf(['Near', 'Past']).default('Near').describe('Whether the last day to sue is near, or over'),
});

const date = z.iso.date();
const step = z.enum(COLLECTION_STEPS);

export const acknowledgementView = z.object({
  id: guid,
  debtId: guid,
  acknowledgedOn: date,
  reference: z.string(),
  recordedBy: z.string(),
  recordedAt: time,
  withdrawnAt: time.nullable(),
});
export type AcknowledgementView = z.output<typeof acknowledgementView>;

const debt = z.object({
  id: guid,
  code: z.string(),
  dealId: guid.nullable(),
  outstanding: z.string(),
  currency: z.string(),
  dueOn: date.nullable(),
  lastDayToSue: date,
});

export const lastDayView = debt.extend({
  party: namedCompany,
  daysLeft: z.int().describe('0 on its last day, and below zero after it'),
});
export type LastDayView = z.output<typeof lastDayView>;

export const collectedDebtView = debt.extend({
  hold: z.enum(HOLDS).nullable().describe('Why it is in no letter'),
  next: z
    .object({
      step,
      on: date.describe('Today, if its day has passed'),
      paperId: guid.nullable().describe('The letter that has been issued for it, and waits to be sent'),
      missing: z.array(z.enum(MISSING_DETAILS)).describe('The details without which it cannot be issued'),
    })
    .nullable()
    .describe('Null while it is held, and once its claim is sent'),
  sent: z.array(z.object({ step, sentOn: date, paperId: guid })),
  maySueFrom: date.nullable().describe('Set once its claim is sent'),
  acknowledgements: z.array(acknowledgementView).describe('Those that stand, the latest first'),
});
export type CollectedDebtView = z.output<typeof collectedDebtView>;

export const collectionView = z.object({
  partyId: guid,
  today: date.describe('In the books'),
  stopped: z.enum(['Shadow', 'Restore']).nullable().describe('Why no debtor gets a letter now'),
  pause: z.object({ until: date, reason: z.string(), by: z.string(), at: time }).nullable(),
  debts: z.array(collectedDebtView).describe('Those that are outstanding, oldest first'),
});
export type CollectionView = z.output<typeof collectionView>;

export const notStartedView = z
  .object({ debts: z.int(), debtors: z.int() })
  .describe('The outstanding debts whose collection nobody has started');

nameSchemas({ acknowledgementView, lastDayView, collectedDebtView, collectionView, notStartedView });
