import { z } from 'zod';
import { readRoute, type Route } from '../../api/route.js';
import { writeRoute } from '../../api/write-route.js';
import { debtView } from '../../contracts/compensation/views.js';
import { debtParams } from '../../contracts/ledger/debt-reference.js';
import { partyId } from '../../contracts/party/reference.js';
import { showDebt } from '../../operations/compensation/views.js';
import type { Context } from '../../operations/context.js';
import { inSnapshot, type Queries } from '../../store/database.js';
import {
  collectionStart,
  collectionView,
  newDueDay,
  newPause,
  notStartedView,
  type CollectionView,
} from '../contracts/collection.js';
import { showCollection } from '../operations/collection-views.js';
import { requireParty } from '../operations/debtor.js';
import type { CollectionSettings } from '../operations/letters.js';
import { pauseDebtor, resumeDebtor } from '../operations/pauses.js';
import { recordDueDay, startCollection } from '../operations/start.js';
import { countNotStarted } from '../store/debts.js';

export function collectionRoutes({ periods }: CollectionSettings): Route[] {
  const show = (tx: Queries, id: string, { context }: { context: Context }): Promise<CollectionView> =>
    showCollection({ tx, now: new Date(), timeZone: context.timeZone }, id, periods);
  const ofParty = { params: z.object({ id: partyId }), response: collectionView, refuses: ['NOT_FOUND'] } as const;
  return [
    readRoute({
      ...ofParty,
      name: 'getCollection',
      summary:
        'Says for each outstanding debt of a party what has been sent, which letter comes next, and what holds it',
      path: '/v1/parties/:id/collection',
      command: { usage: 'collection show <party>', render: 'collection' },
      permission: 'ledger:read',
      read: async (call) => {
        await requireParty(call.context.db, call.params.id);
        return inSnapshot(call.context.db, (tx) => show(tx, call.params.id, call));
      },
    }),
    writeRoute({
      ...ofParty,
      name: 'pauseCollection',
      summary: 'Sends a debtor no letter up to and including a day, and withdraws those that wait. No due day moves',
      path: '/v1/parties/:id/collection/pause',
      command: { usage: 'collection pause <party>' },
      permission: 'collection:write',
      body: newPause,
      act: (work, { params, body }) => pauseDebtor(work, params.id, body),
      render: show,
    }),
    writeRoute({
      ...ofParty,
      name: 'resumeCollection',
      summary: "Ends a debtor's pause before its day",
      path: '/v1/parties/:id/collection/resume',
      command: { usage: 'collection resume <party>' },
      permission: 'collection:write',
      act: (work, { params }) => resumeDebtor(work, params.id),
      render: show,
    }),
    readRoute({
      name: 'countNotStarted',
      summary: 'Counts the outstanding debts whose collection nobody has started',
      path: '/v1/collection/not-started',
      command: { usage: 'collection not-started', columns: { Debts: '{debts}', Debtors: '{debtors}' } },
      permission: 'ledger:read',
      response: notStartedView,
      read: ({ context }) => countNotStarted(context.db),
    }),
    writeRoute({
      name: 'startCollection',
      summary:
        "Starts the letters for opening debts, and for those from before an upgrade or a cut-over: for one, a party's, or all",
      path: '/v1/collection/start',
      command: { usage: 'collection start' },
      refuses: ['IN_SHADOW', 'NOT_FOUND', 'NOTHING_OUTSTANDING'],
      permission: 'collection:write',
      body: collectionStart,
      response: notStartedView,
      act: (work, { body }) => startCollection(work, body).then(() => body.debtId ?? body.partyId ?? 'all'),
      render: countNotStarted,
    }),
    writeRoute({
      name: 'recordDueDay',
      summary: 'Records the due day of a debt that was demanded outside the service. It then gets no notice',
      path: '/v1/debts/:id/due-day',
      command: { usage: 'debt due <debt...>', flags: { dueOn: 'on' } },
      refuses: ['ALREADY_NOTICED', 'NOT_FOUND', 'NOTHING_OUTSTANDING'],
      permission: 'collection:write',
      params: debtParams,
      body: newDueDay,
      response: debtView,
      act: (work, { params, body }) => recordDueDay(work, params.id, body, periods),
      render: showDebt,
    }),
  ];
}
