import { z } from 'zod';
import { namedCompany } from '../../../contracts/compensation/views.js';
import { time } from '../../../contracts/primitives.js';
import { nameSchemas } from '../../../contracts/schema-names.js';
import { worded } from '../../../contracts/wording.js';
import { PAPER_KINDS, PAPER_STATUSES, SENDING_WAYS } from '../../domain/paper/paper.js';

const day = z.string().meta({ format: 'date' });
const forStaff = z.string().nullable().describe("Null to a company's user");

export const paperView = z.object({
  id: z.string(),
  number: z.string(),
  kind: z.enum(PAPER_KINDS),
  status: z.enum(PAPER_STATUSES),
  party: namedCompany,
  amount: z.string().describe("What a letter asks for, what is set off, or an act's closing balance"),
  currency: z.string(),
  debtIds: z.array(z.string()),
  orderId: z.string().nullable(),
  from: day.nullable().describe('Of an act, unless it begins with the first entry'),
  to: day.nullable(),
  replacesId: z.string().nullable().describe('The paper that was sent before on the same subject'),
  issuedOn: day,
  issuedBy: forStaff,
  sentOn: day.nullable().describe('Its earliest sending'),
  sendings: z.array(
    z.object({ way: z.enum(SENDING_WAYS), sentOn: day, reference: forStaff, recordedBy: forStaff, recordedAt: time }),
  ),
  isQueuedForMail: z.boolean(),
  withdrawnAt: time.nullable(),
  withdrawnBy: forStaff,
  reason: forStaff,
  isErased: z.boolean().describe('Its PDF was erased with its party'),
});
export type PaperView = z.output<typeof paperView>;

export const madePapers = z.object({
  dryRun: z.boolean(),
  made: z.int(),
  unchanged: z.int().describe('They were made before, and still stand'),
  mailed: z.int().describe('They are queued for mail'),
  problems: z.array(z.object({ party: namedCompany, currency: z.string(), problem: worded })),
  waiting: z
    .object({ status: z.literal('Waiting'), kind: z.enum(PAPER_KINDS), from: day.optional(), to: day.optional() })
    .extend({ partyId: z.string().optional(), currency: z.string().optional(), orderId: z.string().optional() })
    .describe('The filter that lists, or zips, those of them that wait'),
});
export type MadePapers = z.output<typeof madePapers>;

export const countOfPapers = z.object({ papers: z.int() });

nameSchemas({ paperView, madePapers, countOfPapers });
