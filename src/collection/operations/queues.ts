import { addDays } from '../../domain/ledger/days.js';
import type { Queue } from '../../operations/agenda.js';
import { countByLastDay, countNotStarted } from '../store/debts.js';
import { countPapersToSend, undeliveredMails } from '../store/mail/outgoing.js';
import { untoldSetOffs } from '../store/paper/books.js';
import { countUnissuedLetters } from '../store/unissued-letters.js';
import type { CollectionSettings } from './letters.js';

const COLLECTING: Queue['needs'] = ['ledger:read', 'collection:write'];
const EDITING_PARTIES: Queue['needs'] = ['ledger:read', 'parties:read', 'parties:write'];

/** What the module adds to a person's agenda. */
export function collectionQueues({ warnDays }: CollectionSettings): Queue[] {
  return [
    {
      name: 'last-days',
      needs: COLLECTING,
      page: () => '/collection',
      count: (db, { today }) => countByLastDay(db, { from: today, to: addDays(today, warnDays) }),
    },
    {
      name: 'debts-not-started',
      needs: COLLECTING,
      page: () => '/collection',
      count: async (db) => (await countNotStarted(db)).debts,
    },
    { name: 'untold-set-offs', needs: COLLECTING, page: () => '/papers', count: untoldSetOffs },
    { name: 'papers-to-send', needs: COLLECTING, page: () => '/papers', count: countPapersToSend },
    { name: 'unissued-letters', needs: EDITING_PARTIES, page: () => '/debtors', count: countUnissuedLetters },
    { name: 'undelivered-mails', needs: EDITING_PARTIES, page: () => '/debtors', count: undeliveredMails },
  ];
}
