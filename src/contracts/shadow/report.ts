import { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { CAUSE_NAMES, DIFFERENCES, VERDICTS } from '../../domain/shadow/causes.js';
import { oneOf } from '../field-names.js';
import { guid, time, typedText, yesOrNo } from '../primitives.js';
import { nameSchemas } from '../schema-names.js';
import { worded } from '../wording.js';

const cancellation = z.object({
  fromStatus: z.string().nullable(),
  amount: z.string().nullable(),
  currency: z.string().nullable(),
  version: z.int().nullable(),
});

export const comparisonView = z.object({
  dealId: z.string().nullable().describe('Null if only an old event names the accrual, and that names no deal'),
  accrualId: z.string(),
  branch: z.enum(BRANCHES),
  amount: z.string().nullable().describe("This service's, or else the old event's"),
  currency: z.string().nullable(),
  verdict: z.enum(VERDICTS),
  cause: z.enum(CAUSE_NAMES),
  meaning: worded.describe('The cause in words, with what differs'),
  old: cancellation.extend({ cancelReason: z.string().nullable() }).nullable().describe("The old consumer's event"),
  new: cancellation.extend({ outcome: z.string() }).nullable().describe('What this service decided, or would have'),
  explanation: z.object({ note: z.string(), by: z.string(), at: time }).nullable(),
});
export type ComparisonView = z.output<typeof comparisonView>;

export const comparisonFilter = z.object({
  id: guid.optional().describe('Of a deal or an accrual'),
  verdict: oneOf(VERDICTS).optional(),
  cause: oneOf(CAUSE_NAMES).optional(),
  explained: yesOrNo.optional().describe('Lists only differences: those that are explained, or those that are not'),
});
export type ComparisonFilter = z.output<typeof comparisonFilter>;

const counts = {
  deals: z.int(),
  accruals: z.int(),
  unexplained: z.int().describe('Of the accruals; 0 for what is no difference'),
  sums: z.array(z.object({ amount: z.string(), currency: z.string().nullable() })),
};

export const shadowReport = z.object({
  startedAt: time,
  cutOver: z.object({ at: time, by: z.string() }).nullable().describe('From then on the report stays as it was'),
  isSafe: z.boolean().describe('Nothing speaks against stopping the old consumer, and cutting over'),
  obstacles: z.array(worded).describe('Why it is not'),
  verdicts: z.array(z.object({ verdict: z.enum(VERDICTS), ...counts })),
  causes: z.array(z.object({ verdict: z.enum(VERDICTS), cause: z.enum(CAUSE_NAMES), meaning: worded, ...counts })),
  differences: z.array(comparisonView).describe('The first that are not explained'),
});
export type ShadowReport = z.output<typeof shadowReport>;

export const differenceChoice = z.object({
  id: guid.optional().describe('Of a deal or an accrual'),
  cause: oneOf(DIFFERENCES).optional().describe('Without an id: every difference that has this cause now'),
});
export type DifferenceChoice = z.output<typeof differenceChoice>;

export const newExplanation = differenceChoice.extend({
  note: typedText(1000).describe('Why they differ, and what was done about it'),
});

export const explanationCount = z.object({ count: z.int().describe('Of the differences that were changed') });

nameSchemas({ comparisonView, explanationCount, shadowReport });
