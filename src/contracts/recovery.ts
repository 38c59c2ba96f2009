import { z } from 'zod';
import { BRANCHES } from '../domain/accrual/accrual.js';
import type { Phrase } from '../language/phrase.js';
import { fieldText } from '../messages/fields.js';
import { companyNamesView } from './company/views.js';
import { approvalId } from './compensation/approval-event.js';
import { oneOf } from './field-names.js';
import { previewId } from './http.js';
import { instant, time, typedText } from './primitives.js';
import { proposed } from './proposal.js';
import { nameSchemas } from './schema-names.js';
import { storedNote, storedText } from './stored-text.js';
import { saying, worded } from './wording.js';

const DEAD_LETTER_STATUSES = ['Open', 'Handled', 'Redriven', 'Dismissed'] as const;

function numberOf(what: Phrase): z.ZodCoercedNumber {
  const error = saying(fieldText.numberOf({ what }));
  return z.coerce
    .number(error)
    .int(error)
    .min(1, error)
    .max(2 ** 31 - 1, error);
}

export const deadLetterId = numberOf(fieldText.ofDeadLetter());
export const gapId = numberOf(fieldText.ofGap());

const name = z
  .string()
  .trim()
  .regex(/^[\w-]{1,80}$/, saying(fieldText.plainName()));

export const deadLetterFilter = z.object({
  consumer: name.toLowerCase().optional().describe('deals, companies or approvals'),
  aggregateId: approvalId.optional().describe('The ID of the deal, company or approval'),
  code: name.toUpperCase().optional(),
  status: oneOf(DEAD_LETTER_STATUSES).optional(),
  since: instant.optional(),
  until: instant.optional(),
});
export type DeadLetterFilter = z.output<typeof deadLetterFilter>;

const MAX_EDITS = 100;

export const fieldEdits = z
  .record(z.string().regex(/^[^.]{1,100}(\.[^.]{1,100})?$/), z.string().max(2000).nullable())
  .refine((edits) => Object.keys(edits).length <= MAX_EDITS, saying(fieldText.tooMany({ max: MAX_EDITS })));

export const dismissalReason = typedText(500);

export const deadLetterView = z.object({
  id: z.int(),
  consumer: z.string(),
  at: z.string(),
  code: z.string(),
  reason: storedText,
  status: z
    .enum(DEAD_LETTER_STATUSES)
    .describe('Handled: its message, or a later cancellation of its deal, went through'),
  messageId: z.string().nullable(),
  aggregateId: z.string().nullable(),
  topic: z.string().describe('With partition and offset, where the producer wrote it'),
  partition: z.int(),
  offset: z.string(),
  closedAt: z.string().nullable(),
  closedBy: z.string().nullable(),
  closingNote: storedNote.nullable().describe('The outcomes of its redrive, or the reason for its dismissal'),
});
export type DeadLetterView = z.output<typeof deadLetterView>;

export const deadLetterWithWarning = deadLetterView.extend({
  dismissalWarning: worded.nullable().describe('What follows from leaving it unhandled, as things stand now'),
  ...proposed,
});
export type DeadLetterWithWarning = z.output<typeof deadLetterWithWarning>;

const differences = z
  .array(z.object({ field: z.string(), before: z.string().nullable(), after: z.string().nullable() }))
  .describe('From the original message. Private values are masked');

export const deadLetterDetails = deadLetterWithWarning.extend({
  recordKept: z.boolean().describe('False once both topics have dropped it; a redrive then needs a corrected payload'),
  fields: z.record(z.string(), z.string().nullable()).nullable().describe('Masked. Null unless it is a JSON object'),
  facts: z.record(z.string(), z.string().nullable()).describe('What the service knows that bears on the cause'),
  companies: companyNamesView,
  editable: z
    .array(z.object({ name: z.string(), value: z.string().nullable(), masked: z.boolean() }))
    .describe(
      "What a redrive's edits can name: the message's fields in full, and those that it lacks. A masked one has no value",
    ),
  history: z
    .array(
      z.object({
        at: time,
        actor: z.string(),
        action: z.string(),
        reason: storedNote.nullable(),
        aggregateId: z.string().nullable().describe('What it was done for, which a correction may have changed'),
        differences,
      }),
    )
    .describe('What people have done with it, oldest first'),
});
export type DeadLetterDetails = z.output<typeof deadLetterDetails>;

const verdict = z.object({
  messageId: z.string().nullable(),
  aggregateId: z.string().nullable(),
  outcomes: z.array(z.string()),
  rejection: z.object({ code: z.string(), reason: storedText }).nullable(),
  dryRun: z.boolean(),
});
export type Verdict = z.output<typeof verdict>;

export const redriveReport = verdict.extend({
  id: z.int(),
  result: z.enum(['redriven', 'rejected', 'already-closed']).describe('A rejected dead letter stays open'),
  dismissalId: z
    .string()
    .nullable()
    .describe('It went through, and its letter still holds payouts until this proposal is approved'),
  operator: z.string().describe('Who redrives it'),
  closedBy: z.string().nullable().describe('Of one that is already closed'),
  differences,
  accruals: z
    .array(z.object({ branch: z.enum(BRANCHES), amount: z.string(), currency: z.string() }))
    .describe('Those of the deal that the message names'),
  previewId,
});
export type RedriveReport = z.output<typeof redriveReport>;

export const gapNote = typedText(500);

export const gapView = z.object({
  id: z.int(),
  consumer: z.string(),
  topic: z.string(),
  partition: z.int(),
  firstOffset: z.string(),
  lastOffset: z.string(),
  records: z.int().describe('At most this many were lost: transaction markers take up offsets too'),
  detectedAt: time,
  acknowledgedAt: time.nullable(),
  acknowledgedBy: z.string().nullable(),
  note: z.string().nullable().describe('What was done about the lost records'),
});
export type GapView = z.output<typeof gapView>;

nameSchemas({ deadLetterView, deadLetterWithWarning, deadLetterDetails, redriveReport, gapView });
