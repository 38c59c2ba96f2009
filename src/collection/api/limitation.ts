import { z } from 'zod';
import { idParams, mapPage, readPage } from '../../api/paging.js';
import { readRoute, type Route } from '../../api/route.js';
import { writeRoute } from '../../api/write-route.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { debtParams } from '../../contracts/ledger/debt-reference.js';
import { withNote } from '../../contracts/ledger/requests.js';
import { addDays, dayOf } from '../../domain/ledger/days.js';
import { todayIn } from '../../operations/ledger/reports.js';
import type { DebtWithPlan } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import {
  acknowledgementView,
  lastDayFilter,
  lastDayView,
  newAcknowledgement,
  type AcknowledgementView,
} from '../contracts/collection.js';
import { acknowledgeDebt, existingAcknowledgement, withdrawAcknowledgement } from '../operations/acknowledgements.js';
import { lastDayViewer, viewAcknowledgement } from '../operations/collection-views.js';
import type { CollectionSettings } from '../operations/letters.js';
import { debtsByLastDay, type LastDayPosition } from '../store/debts.js';

const position = z.object({ lastDayToSue: z.iso.date(), number: z.string().regex(/^\d{1,18}$/) });

function positionOf({ lastDayToSue, number }: DebtWithPlan): LastDayPosition {
  return { lastDayToSue: dayOf(lastDayToSue), number: String(number) };
}

const acknowledgement = {
  permission: 'collection:write',
  response: acknowledgementView,
  render: async (tx: Queries, id: string): Promise<AcknowledgementView> =>
    viewAcknowledgement(await existingAcknowledgement(tx, id)),
} as const;

export function limitationRoutes({ warnDays }: CollectionSettings): Route[] {
  return [
    readRoute({
      name: 'listLastDays',
      summary: 'Lists the outstanding debts whose last day to sue is near, or is over. The earliest comes first',
      path: '/v1/collection/last-days',
      command: {
        usage: 'debt last-days',
        empty: 'No debts.',
        columns: {
          Debt: '{id}',
          Code: '{code}',
          Debtor: '{party}',
          Outstanding: '{outstanding} {currency}',
          'Last day to sue': '{lastDayToSue}',
          'Days left': '{daysLeft}',
        },
      },
      permission: 'ledger:read',
      query: pageQuery.extend(lastDayFilter.shape),
      response: pageOf(lastDayView),
      read: async ({ context, query }) => {
        const today = todayIn(context);
        const days =
          query.lastDay === 'Near'
            ? { from: today, to: addDays(today, warnDays) }
            : { from: undefined, to: addDays(today, -1) };
        const page = await readPage(
          { position, positionOf, fetch: (after, take) => debtsByLastDay(context.db, days, after, take) },
          query,
        );
        return mapPage(page, await lastDayViewer(context.db, page.items, today));
      },
    }),
    writeRoute({
      ...acknowledgement,
      name: 'acknowledgeDebt',
      summary: 'Records that the debtor has admitted a debt in writing, which starts the time to sue again',
      path: '/v1/debts/:id/acknowledgements',
      command: {
        usage: 'debt acknowledge <debt...>',
        flags: { acknowledgedOn: 'on' },
        makes: { Acknowledgement: '{id}' },
      },
      refuses: ['NOT_FOUND', 'NOTHING_OUTSTANDING'],
      creates: true,
      params: debtParams,
      body: newAcknowledgement,
      act: (work, { params, body }) => acknowledgeDebt(work, params.id, body),
    }),
    writeRoute({
      ...acknowledgement,
      name: 'withdrawAcknowledgement',
      summary: 'Takes back an acknowledgement that was recorded by mistake',
      path: '/v1/acknowledgements/:id/withdraw',
      command: { usage: 'debt withdraw-acknowledgement <acknowledgement>' },
      refuses: ['NOT_FOUND'],
      params: idParams,
      body: withNote,
      act: (work, { params, body }) => withdrawAcknowledgement(work, params.id, body.note),
    }),
  ];
}
