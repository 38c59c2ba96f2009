import { idParams, readPageById } from '../../api/paging.js';
import { readRoute, type Route } from '../../api/route.js';
import { writeRoute } from '../../api/write-route.js';
import { pageOf } from '../../contracts/http.js';
import { mailQuery, mailView } from '../contracts/mail.js';
import { retryMail } from '../operations/mail/retry.js';
import { showMail, viewMails } from '../operations/mail/views.js';
import { mailsAfter } from '../store/mail/mails.js';

export function mailRoutes(isOn: boolean): Route[] {
  return [
    readRoute({
      name: 'listMails',
      summary: 'Lists the mails that carry papers, newest first, and why those that are queued have not left',
      path: '/v1/mails',
      command: {
        usage: 'mail list',
        empty: 'There is no such mail.',
        columns: {
          Mail: '{id}',
          Paper: '{paper}',
          Party: ['{party.name}', '{party.id}'],
          Address: '{address}',
          Status: '{status}',
          Note: ['{waitsFor} Reply {replyCode}.', '{waitsFor}', '{mayRepeat?}Marked as a repeat'],
        },
      },
      permission: 'parties:read',
      query: mailQuery,
      response: pageOf(mailView),
      read: async ({ context: { db }, query }) => {
        const page = await readPageById(query, (after, take) => mailsAfter(db, query, after, take));
        return { ...page, items: await viewMails(db, isOn, page.items) };
      },
    }),
    writeRoute({
      name: 'retryMail',
      summary: 'Has a queued mail tried again now. A change of its address does that by itself',
      path: '/v1/mails/:id/retry',
      command: { usage: 'mail retry <id...>' },
      refuses: ['NOT_FOUND', 'WRONG_STATUS'],
      permission: 'parties:write',
      params: idParams,
      response: mailView,
      act: (work, { params }) => retryMail(work, params.id),
      render: (tx, id) => showMail(tx, isOn, id),
    }),
  ];
}
