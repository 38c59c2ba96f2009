import { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { CONFLICT_STATUSES } from '../../domain/accrual/conflict.js';
import { oneOf } from '../field-names.js';
import { guid, moneyView, time, typedText } from '../primitives.js';
import { proposed } from '../proposal.js';
import { nameSchemas } from '../schema-names.js';
import { storedNote, storedText } from '../stored-text.js';

const id = z.string();

export const conflictFilter = z.object({ status: oneOf(CONFLICT_STATUSES).optional(), dealId: guid.optional() });
export type ConflictFilter = z.output<typeof conflictFilter>;

export const conflictDecision = z.object({ note: typedText(500).describe('How you know which side is right') });

const version = moneyView.extend({ version: z.int(), status: z.string(), earnerId: id });

export const conflictView = z.object({
  id,
  status: z.enum(CONFLICT_STATUSES),
  dealId: id,
  branch: z.enum(BRANCHES),
  accrualId: id,
  causes: z.array(storedText).describe('Why the record was not applied'),
  stored: version.describe('The accrual as it is now or, once the conflict is closed, as it was when that arose'),
  record: version,
  fields: z
    .array(
      z.object({
        lineId: id.nullable().describe('Null for a field of the accrual itself'),
        field: z.string(),
        stored: z.string().nullable(),
        record: z.string().nullable(),
      }),
    )
    .describe('Both, side by side'),
  reportsOtherPayment: z
    .boolean()
    .describe('The record tells of money that is not stored, so keeping takes two people too'),
  from: z.enum(['file', 'feed']),
  source: z.string().describe("The file's name, or the MessageId"),
  openedBy: z.string(),
  openedAt: time,
  closedBy: z.string().nullable(),
  closedAt: time.nullable(),
  closingNote: storedNote.nullable(),
  ...proposed,
});
export type ConflictView = z.output<typeof conflictView>;

nameSchemas({ conflictView });
