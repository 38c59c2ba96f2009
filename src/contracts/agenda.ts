import { z } from 'zod';
import { nameSchemas } from './schema-names.js';
import { worded } from './wording.js';

export const QUEUE_NAMES = [
  'proposals-to-decide',
  'proposals-to-adopt',
  'unconfirmed-transfers',
  'waiting-lines',
  'conflicts',
  'items-to-pay',
  'open-orders',
  'dead-letters',
  'own-tasks',
  'unowned-tasks',
  'overdue-tasks',
  'missed-instalments',
  'last-days',
  'debts-not-started',
  'untold-set-offs',
  'papers-to-send',
  'unissued-letters',
  'undelivered-mails',
] as const;

const agendaItem = z.object({
  queue: z.enum(QUEUE_NAMES),
  title: worded,
  count: z.int(),
  page: z.string().describe("The console's page for it: what follows the # of its address"),
  partyIds: z.array(z.string()).describe('Of a queue that is worked through on the pages of parties: the first ten'),
});

export const agendaView = z.object({
  today: z.string().describe("In the books' time zone"),
  items: z.array(agendaItem).describe('Each queue that the caller may see and act on, also if it is empty'),
});
export type AgendaView = z.output<typeof agendaView>;

nameSchemas({ agendaItem, agendaView });
