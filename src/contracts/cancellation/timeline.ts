import { z } from 'zod';
import { signalSummary } from '../compensation/views.js';
import { time } from '../primitives.js';
import { nameSchemas } from '../schema-names.js';
import { storedText } from '../stored-text.js';
import { auditView } from './deal-story.js';

const outcomes = { commission: z.string().nullable(), referral: z.string().nullable() };

/** One thing that happened to a deal. */
export const dealTimelineEntry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('message'), at: time, messageId: z.string(), ...outcomes }),
  z.object({ kind: z.literal('rerun'), at: time, trigger: z.string(), ...outcomes }),
  z.object({ kind: z.literal('rejection'), at: time, deadLetterId: z.int(), code: z.string(), reason: storedText }),
  z.object({ kind: z.literal('signal'), at: time, ...signalSummary.omit({ receivedAt: true }).shape }),
  z.object({ kind: z.literal('audit'), ...auditView.shape }),
]);
export type DealTimelineEntry = z.output<typeof dealTimelineEntry>;

nameSchemas({ dealTimelineEntry });
