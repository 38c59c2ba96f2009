import { z } from 'zod';
import { pageOf, pageQuery, totalledPageOf } from '../../contracts/http.js';
import {
  debtorFilter,
  debtorTotals,
  debtorView,
  partyDebtFilter,
  partyDebtView,
  partyView,
} from '../../contracts/ledger/parties.js';
import { partyId } from '../../contracts/party/reference.js';
import { guid } from '../../contracts/primitives.js';
import { requireOwn } from '../../domain/access.js';
import { thingText } from '../../messages/things.js';
import { debtsPageOfParty, listDebtors, showParty } from '../../operations/ledger/parties.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { inSnapshot } from '../../store/database.js';
import { pageFrom, positionIn, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';

const params = z.object({ id: partyId });
const ofParty = { permission: 'ledger:read', companies: true, params, refuses: ['NOT_FOUND'] } as const;

export const partyRoutes: Route[] = [
  readRoute({
    name: 'listDebtors',
    summary:
      'Lists the parties that owe or have credit now, the largest debtor first, with the ages of their debts and their arrears',
    path: '/v1/debtors',
    command: {
      usage: 'ledger debtors',
      empty: 'No party matches.',
      export: 'debtors',
      columns: { Party: '{party}', Owed: '{owed}', Arrears: '{arrears}', Credit: '{credit}', Disputed: '{disputed}' },
    },
    lineage: reportLineage('debtors'),
    permission: 'ledger:read',
    query: pageQuery.extend(debtorFilter.shape),
    response: totalledPageOf(debtorView, { totals: debtorTotals }),
    read: async ({ context, query }) => {
      const after = positionIn(query, z.object({ owedMinor: z.string().regex(/^\d{1,30}$/), id: guid }));
      const { debtors, totals } = await inSnapshot(context.db, (db) =>
        listDebtors({ ...context, db }, query, after, query.limit + 1),
      );
      return { ...pageFrom(debtors, query, ({ position }) => position), totals };
    },
  }),
  readRoute({
    ...ofParty,
    name: 'getParty',
    summary: "Reads what a party owes, has as credit and is due. A company's users get their own",
    path: '/v1/parties/:id',
    response: partyView,
    read: ({ context, principal, params: { id } }) => {
      requireOwn(principal, id, thingText.party({ party: id }));
      return showParty(context, id);
    },
  }),
  readRoute({
    ...ofParty,
    name: 'listDebtsOfParty',
    summary: "Lists a party's debts, oldest first, with their plans and disputes. A company's users get their own",
    path: '/v1/parties/:id/debts',
    query: pageQuery.extend(partyDebtFilter.shape),
    response: pageOf(partyDebtView),
    read: ({ context, principal, params: { id }, query }) => {
      requireOwn(principal, id, thingText.party({ party: id }));
      return readPageById(query, (after, take) =>
        debtsPageOfParty(context, principal, { ...query, partyId: id }, { after, take }),
      );
    },
  }),
];
