import { z } from 'zod';
import { FRESHNESS_STATUSES } from '../domain/lineage.js';
import { nameSchemas } from './schema-names.js';
import { storedText } from './stored-text.js';

export const freshnessView = z.object({
  status: z.enum(FRESHNESS_STATUSES),
  asOf: z.string().nullable().describe('All that the source had published by this time is reflected'),
  slaSeconds: z.int().describe('Older than this is Stale'),
});
export type FreshnessView = z.output<typeof freshnessView>;

const lineage = z.object({
  kind: z.enum(['replica', 'projection', 'report', 'export']),
  lineageId: z.string().describe('A stable name, such as rewards.company-replica'),
  sourceService: z.string(),
  sourceModel: z.string(),
  sourceEventTypes: z.array(z.string()).describe('With their versions; none for what is read from tables'),
  consumerName: z.string().describe('The consumer, job or endpoint that builds it'),
  transformVersion: z.int(),
  targetModel: z.string(),
  freshnessSlaSeconds: z.int().describe('0 for what is read from, or written together with, its source'),
  watermark: storedText.describe('What marks how far it is built'),
  rebuildStrategy: storedText,
  fedBy: z.string().optional().describe('The Kafka consumer that it trails, as `rewards dlq` names it'),
  builtFrom: z
    .array(z.string())
    .optional()
    .describe('The lineages that it trails. With none, and no `fedBy`, it cannot lag'),
});

/** Where a replica, projection, report or export comes from. */
export type Lineage = z.output<typeof lineage>;

export const lineageView = lineage.extend({
  freshness: freshnessView,
  offsets: z
    .array(z.object({ partition: z.int(), position: z.string().nullable(), end: z.string().nullable() }))
    .describe('The watermark now: all before `position` is handled'),
  lagSeconds: z.number().nullable().describe('The age of `freshness.asOf`'),
  failedTransforms: z.int().describe('Its dead letters, open or closed'),
  poisonRecords: z.int().describe('Its open dead letters'),
  rebuild: z
    .object({
      status: z.enum(['Running', 'Succeeded', 'Failed']),
      startedAt: z.string(),
      finishedAt: z.string().nullable(),
    })
    .nullable()
    .describe('The latest; null if there was none'),
});
export type LineageView = z.output<typeof lineageView>;

nameSchemas({ freshnessView, lineageView });
