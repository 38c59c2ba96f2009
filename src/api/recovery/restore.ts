import { z } from 'zod';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { missingEventView, restoreDecision, restoreView } from '../../contracts/restore.js';
import type { Recovery } from '../../recovery/recovery.js';
import { examineSuspicion } from '../../recovery/restore/notice.js';
import { finishRestore, resumeConsumers, showRestore } from '../../recovery/restore/stages.js';
import type { Queries } from '../../store/database.js';
import { missingEventsAfter } from '../../store/restore/lost-events.js';
import { readPage } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

export function restoreRoutes(recovery: Recovery): Route[] {
  const { handlers } = recovery;
  const decision = {
    refuses: ['RESTORE_AT_OTHER_STAGE', 'RESTORE_CATCHING_UP', 'RESTORE_EVENTS_MISSING'],
    permission: 'dead-letters:redrive',
    body: restoreDecision,
    response: restoreView,
    render: (tx: Queries) => showRestore(tx, handlers),
  } as const;
  return [
    readRoute({
      name: 'showRestore',
      summary: 'Shows whether the database has lost writes, and how far its restore has come',
      path: '/v1/restore',
      command: { usage: 'restore show', render: 'restore' },
      permission: 'lineage:read',
      response: restoreView,
      read: ({ context }) => showRestore(context.db, handlers),
    }),
    readRoute({
      name: 'listMissingEvents',
      summary: 'Lists the published events that a restore lost and that have not come back, oldest first',
      path: '/v1/restore/missing-events',
      command: {
        usage: 'restore missing',
        empty: 'No event is missing.',
        columns: {
          Published: '{publishedAt}',
          What: '{what}',
          Of: ['{lineId}', '{accrualId}', '{partyId}'],
          Deal: '{dealId}',
          Amount: '{amount} {currency}',
          Reference: '{reference}',
          Document: '{documentId}',
        },
      },
      permission: 'ledger:read',
      query: pageQuery,
      response: pageOf(missingEventView),
      read: ({ context, query }) =>
        readPage(
          {
            position: z.int32().positive(),
            positionOf: ({ id }) => id,
            fetch: async (after, take) =>
              (await missingEventsAfter(context.db, after ?? 0, take)).map((event) => ({
                ...event,
                publishedAt: event.publishedAt.toISOString(),
              })),
          },
          query,
        ),
    }),
    writeRoute({
      ...decision,
      name: 'resumeRestore',
      summary: 'Says that the lost accruals, receipts and payouts are entered again, which lets cancellations run',
      path: '/v1/restore/resume',
      command: { usage: 'restore resume', notes: 'next-step' },
      act: (work, { body }) => resumeConsumers(work, handlers, body),
    }),
    writeRoute({
      ...decision,
      name: 'finishRestore',
      summary: 'Says that nothing was lost, or that all of it is entered again, which lets payouts and refunds go on',
      path: '/v1/restore/finish',
      command: { usage: 'restore finish' },
      prepare: () => examineSuspicion(recovery),
      act: (work, { body, prepared }) => finishRestore(work, handlers, body, prepared),
    }),
  ];
}
