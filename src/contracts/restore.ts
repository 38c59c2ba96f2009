import { z } from 'zod';
import { RESTORE_STAGES } from '../domain/restore.js';
import { time, typedText, trueOrFalse } from './primitives.js';
import { nameSchemas } from './schema-names.js';
import { storedText } from './stored-text.js';
import { worded } from './wording.js';

export const restoreDecision = z.object({
  reason: typedText(500).describe('What was checked, and what was entered again'),
  acceptMissing: trueOrFalse.optional().describe('Goes on although some lost events have not come back'),
});
export type RestoreDecision = z.output<typeof restoreDecision>;

export const restoreView = z.object({
  isOpen: z.boolean().describe('Payouts and refunds are held'),
  nextStep: worded,
  restore: z
    .object({
      id: z.string(),
      stage: z.enum(RESTORE_STAGES),
      cause: storedText.describe('How the loss became known'),
      since: time.describe('All that was lost happened after this'),
      noticedAt: time,
      finishedAt: time.nullable(),
      finishedBy: z.string().nullable(),
      consumersWaiting: z.array(z.string()),
      consumersBehind: z.array(z.string()).describe('They run, and have not caught up'),
      missingEvents: z.int(),
    })
    .nullable()
    .describe('The open one, or else the last'),
});
export type RestoreView = z.output<typeof restoreView>;

export const missingEventView = z.object({
  id: z.int(),
  messageId: z.string(),
  publishedAt: time,
  what: z.string().describe("An accrual's new status, PaidOut, Corrected, or the kind of an entry"),
  accrualId: z.string().nullable(),
  lineId: z.string().nullable(),
  dealId: z.string().nullable(),
  partyId: z.string().nullable(),
  amount: z.string().nullable(),
  currency: z.string().nullable(),
  documentId: z.string().nullable().describe('The payout order, correction, payment or refund'),
  reference: z.string().nullable(),
});
export type MissingEventView = z.output<typeof missingEventView>;

nameSchemas({ restoreView, missingEventView });
