import { z } from 'zod';
import { yesOrNo } from './primitives.js';
import { nameSchemas } from './schema-names.js';
import { storedNote } from './stored-text.js';

const MAX_PAGE_SIZE = 200;

/** Extend it with a list's filters. */
export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(50),
  cursor: z.string().max(1000).optional().describe("The previous page's nextCursor"),
});
export type PageQuery = z.output<typeof pageQuery>;

export const totalledPageQuery = pageQuery.extend({
  totals: yesOrNo.default(true).describe('False leaves the totals out. They read every matching row'),
});

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

const nextCursor = z.string().nullable().describe('Null on the last page');

export function pageOf<Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>, Page<z.input<Item>>> {
  return z.object({ items: z.array(item), nextCursor });
}

/** A page that comes with the totals of all pages. */
export function totalledPageOf<Item extends z.ZodType, Totals extends z.ZodRawShape>(
  item: Item,
  totals: Totals,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: typeof nextCursor } & Totals> {
  return z.object({ items: z.array(item), nextCursor, ...totals });
}

/** Of an audit line that is about money. Lines of format version 1 have none. */
export const auditedMoney = z.object({
  amount: z.string().nullable(),
  currency: z.string().nullable(),
  companyId: z.string().nullable().describe('Whose money it is: the agency, the partner or the recipient'),
});

const changeView = auditedMoney.extend({
  action: z.string(),
  entityType: z.string(),
  entityId: z.string(),
  parentId: z.string().nullish(),
  dealId: z.string().nullish(),
  field: z.string().nullish(),
  before: z.string().nullish(),
  after: z.string().nullish(),
  reason: storedNote.nullish(),
});

export const previewId = z
  .string()
  .optional()
  .describe('Of a dry run. Send it with the write, to get only what was shown');

const writeReport = z.object({
  changes: z.array(changeView).describe('The lines that the request added to the audit log, or would add'),
  dryRun: z.boolean().describe('True when nothing was kept'),
  previewId,
  repeated: z.boolean().describe('True when the Idempotency-Key had been served already, so nothing was done'),
});

/** The answer to every write. */
export type Written<Result> = z.output<typeof writeReport> & { result: Result };

export function written(result: z.ZodType): z.ZodType {
  return writeReport.extend({ result });
}

/** An error, as RFC 9457 describes it. */
export const problem = z.object({
  title: z.string(),
  status: z.int(),
  code: z.string().describe('Stable; branch on this'),
  detail: z.string().describe('In the language of Accept-Language, or else in English for programs'),
  values: z.record(z.string(), z.union([z.string(), z.number()])).describe('What the detail names, such as a deal'),
  fields: z
    .array(z.object({ field: z.string().describe('Its path, such as parts[0].amount'), detail: z.string() }))
    .optional()
    .describe('The fields to mend, each with its fault'),
  ids: z.array(z.string()).optional().describe('What distinctFrom must name, for the request to be taken as it is'),
  requestId: z.string().describe("Finds the request in the service's log"),
});
export type Problem = z.output<typeof problem>;

/** A line of an answer of the type `PROGRESS_TYPE`. */
export type ProgressLine = { phase: string; done: number } | { answer: unknown } | { problem: Problem };

nameSchemas({ changeView, problem });
