import type { Queue } from '../../../operations/agenda.js';
import { countPapersToSend, undeliveredMails } from '../../store/mail/outgoing.js';

/** What the module adds to a person's agenda. */
export const COLLECTION_QUEUES: Queue[] = [
  {
    name: 'papers-to-send',
    needs: ['ledger:read', 'collection:write'],
    page: () => '/papers',
    count: countPapersToSend,
  },
  {
    name: 'undelivered-mails',
    needs: ['ledger:read', 'parties:read', 'parties:write'],
    page: () => '/debtors',
    count: undeliveredMails,
  },
];
