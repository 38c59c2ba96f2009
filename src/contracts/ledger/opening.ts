import { z } from 'zod';
import { OPENING_TYPES } from '../../domain/ledger/opening.js';
import { chosenItems, except } from '../compensation/bulk.js';
import { namedCompany } from '../compensation/views.js';
import { oneOf } from '../field-names.js';
import { partyId } from '../party/reference.js';
import { guid, moneyView } from '../primitives.js';
import { nameSchemas } from '../schema-names.js';

const id = z.string();
const type = z.enum(OPENING_TYPES);

export const openingFilter = z.object({
  proposalId: guid.optional().describe('Those of one file, also if it was rejected or withdrawn'),
  partyId: partyId.optional(),
  type: oneOf(OPENING_TYPES).optional(),
});
export type OpeningFilter = z.output<typeof openingFilter>;

export const chosenOpenings = z.object({
  items: chosenItems.shape.items.optional(),
  filter: openingFilter
    .extend({ partyId: partyId.optional() })
    .strict()
    .optional()
    .describe('In a dry run, in place of items: all that the list would show as Posted'),
  except,
});

export const openingView = moneyView.extend({
  id: id.describe('Also that of its debt, once it is posted'),
  proposalId: id,
  row: z.int().describe('Its number in the file'),
  type,
  party: namedCompany,
  documentDate: z.iso.date().describe('The day on which it arose'),
  reference: z.string(),
  status: z.enum(['Proposed', 'Posted', 'Reversed', 'Rejected', 'Withdrawn']),
  code: z.string().nullable().describe('Of a debt that has been posted'),
  reversalId: id.nullable().describe('The reversal that is approved, or waits'),
});
export type OpeningView = z.output<typeof openingView>;

export const loadedOpenings = z.object({
  rows: z.int(),
  proposed: z.int().describe('The new rows. Nothing is posted until another person approves them'),
  waiting: z.int().describe('Left alone: an earlier proposal has them, and waits'),
  posted: z.int().describe('Left alone: they are in the books already'),
  reversed: z.int().describe('Left alone: they were posted, and have been reversed'),
  sums: z.array(moneyView.extend({ type, count: z.int() })).describe('Of the new rows'),
  proposalId: id.nullable().describe('Null if no row is new'),
  previewId: z.string().optional().describe('Of a dry run'),
  dryRun: z.boolean(),
});
export type LoadedOpenings = z.output<typeof loadedOpenings>;

nameSchemas({ openingView, loadedOpenings });
