import { z } from 'zod';
import { companyNamesView } from './company/views.js';
import { oneOf } from './field-names.js';
import { guid, instant, typedText } from './primitives.js';

const DEAD_LETTER_STATUSES = ['Open', 'Handled', 'Redriven', 'Dismissed'] as const;

const ID = 'must be the number of a dead letter';
export const deadLetterId = z.coerce
  .number({ error: ID })
  .int(ID)
  .min(1, ID)
  .max(2 ** 31 - 1, ID);

const name = z
  .string()
  .trim()
  .regex(/^[\w-]{1,80}$/, 'must be letters, digits, hyphens and underscores');

export const deadLetterFilter = z.object({
  consumer: name.toLowerCase().optional().describe('deals, companies or approvals'),
  aggregateId: guid.optional().describe('The ID of the deal, company or approval'),
  code: name.toUpperCase().optional(),
  status: oneOf(DEAD_LETTER_STATUSES).optional(),
  since: instant.optional(),
  until: instant.optional(),
});
export type DeadLetterFilter = z.output<typeof deadLetterFilter>;

export const dismissalReason = typedText(500);

export const deadLetterView = z.object({
  id: z.int(),
  consumer: z.string(),
  at: z.string(),
  code: z.string(),
  reason: z.string(),
  status: z.enum(DEAD_LETTER_STATUSES).describe('Handled: its message came again, or was replayed, and went through'),
  messageId: z.string().nullable(),
  aggregateId: z.string().nullable(),
  topic: z.string().describe('With partition and offset, where the producer wrote it'),
  partition: z.int(),
  offset: z.string(),
  closedAt: z.string().nullable(),
  closedBy: z.string().nullable(),
  closingNote: z.string().nullable().describe('The outcomes of its redrive, or the reason for its dismissal'),
});
export type DeadLetterView = z.output<typeof deadLetterView>;

export const deadLetterDetails = deadLetterView.extend({
  recordKept: z.boolean().describe('False once both topics have dropped it; a redrive then needs a corrected payload'),
  fields: z.record(z.string(), z.string().nullable()).nullable().describe('Masked. Null unless it is a JSON object'),
  facts: z.record(z.string(), z.string().nullable()).describe('What the service knows that bears on the cause'),
  companies: companyNamesView,
});
export type DeadLetterDetails = z.output<typeof deadLetterDetails>;

const verdict = z.object({
  messageId: z.string().nullable(),
  aggregateId: z.string().nullable(),
  outcomes: z.array(z.string()),
  rejection: z.object({ code: z.string(), reason: z.string() }).nullable(),
  dryRun: z.boolean(),
});
export type Verdict = z.output<typeof verdict>;

export const redriveReport = verdict.extend({
  id: z.int(),
  result: z.enum(['redriven', 'rejected', 'already-closed']).describe('A rejected dead letter stays open'),
});
export type RedriveReport = z.output<typeof redriveReport>;
