import { z } from 'zod';
import { pageOf, pageQuery } from '../../contracts/http.js';
import {
  asOfQuery,
  day,
  entryFilter,
  month,
  statementQuery,
  type EntryFilter,
} from '../../contracts/ledger/requests.js';
import {
  ageingView,
  entryView,
  ledgerView,
  monthView,
  periodView,
  recoveriesView,
  statementView,
  type EntryView,
} from '../../contracts/ledger/views.js';
import { partyId } from '../../contracts/party/reference.js';
import { currency } from '../../contracts/primitives.js';
import { requireOwn } from '../../domain/access.js';
import { thingText } from '../../messages/things.js';
import { closeMonth, showMonth, showPeriod, viewPeriod } from '../../operations/ledger/periods.js';
import { showAgeing, showLedger, showRecoveries, showStatement, type Books } from '../../operations/ledger/reports.js';
import { viewEntry } from '../../operations/ledger/views.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { listEntries, type EntryPosition } from '../../store/ledger/journal.js';
import { listPeriods } from '../../store/ledger/periods.js';
import { readPage, type Listing } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

const MAX_MONTHS = 120;

export function entryListing({ db }: Books, filter: EntryFilter): Listing<EntryView, EntryPosition> {
  return {
    position: z.object({ postedOn: day, number: z.string().regex(/^\d{1,18}$/) }),
    positionOf: ({ postedOn, number }) => ({ postedOn, number }),
    fetch: async (after, take) => (await listEntries(db, filter, after, take)).map(viewEntry),
  };
}

export const ledgerReportRoutes: Route[] = [
  readRoute({
    name: 'getLedger',
    summary: 'Says what day it is in the books, what is closed, and which currencies they have',
    path: '/v1/ledger',
    permission: 'ledger:read',
    response: ledgerView,
    read: ({ context }) => showLedger(context),
  }),
  readRoute({
    name: 'getRecoveries',
    summary: 'Reads what was raised, recovered and written off in each of the last months',
    path: '/v1/ledger/recoveries',
    lineage: reportLineage('recoveries'),
    permission: 'ledger:read',
    query: z.object({ currency, months: z.coerce.number().int().min(1).max(MAX_MONTHS).default(12) }),
    response: recoveriesView,
    read: ({ context, query }) => showRecoveries(context, query.currency, query.months),
  }),
  readRoute({
    name: 'listEntries',
    summary: 'Reads the journal, by day and in the order of posting',
    path: '/v1/ledger/entries',
    command: {
      usage: 'ledger entries',
      empty: 'No entries.',
      export: 'journal',
      columns: {
        'Posted on': '{postedOn}',
        Kind: '{kind}',
        Debit: '{debit}',
        Credit: '{credit}',
        Amount: '{amount} {currency}',
        Party: '{partyId}',
        Reference: '{reference}',
      },
    },
    lineage: reportLineage('journal'),
    permission: 'ledger:read',
    query: pageQuery.extend(entryFilter.shape),
    response: pageOf(entryView),
    read: ({ context, query }) => readPage(entryListing(context, query), query),
  }),
  readRoute({
    name: 'getStatement',
    summary: "Reads what changed a party's balance between two days. A company's users get their own",
    path: '/v1/ledger/statements/:partyId',
    command: { usage: 'ledger statement <party>', render: 'statement', export: 'statement' },
    lineage: reportLineage('statement'),
    refuses: ['NOT_FOUND'],
    permission: 'ledger:read',
    companies: true,
    params: z.object({ partyId }),
    query: statementQuery,
    response: statementView,
    read: ({ context, principal, params: { partyId }, query }) => {
      requireOwn(principal, partyId, thingText.party({ party: partyId }));
      return showStatement(context, { ...query, partyId });
    },
  }),
  readRoute({
    name: 'getAgeing',
    summary: 'Reads what each party owed on a day, by the age of the debt',
    path: '/v1/ledger/ageing',
    command: { usage: 'ledger ageing', render: 'ageing', export: 'ageing' },
    lineage: reportLineage('ageing'),
    permission: 'ledger:read',
    query: asOfQuery,
    response: ageingView,
    read: ({ context, query }) => showAgeing(context, query),
  }),
  readRoute({
    name: 'listPeriods',
    summary: 'Lists the closed months, newest first',
    path: '/v1/periods',
    command: {
      usage: 'ledger periods',
      empty: 'No month is closed.',
      columns: { Month: '{month}', Entries: '{entries}', 'Closed by': '{closedBy}', Digest: '{digest}' },
    },
    permission: 'ledger:read',
    response: z.object({ items: z.array(periodView) }),
    read: async ({ context }) => ({ items: (await listPeriods(context.db)).map(viewPeriod) }),
  }),
  readRoute({
    name: 'getMonth',
    summary: 'Says whether a month is closed, what is still open in it, and how it stands to the bank statements',
    path: '/v1/periods/:month',
    command: {
      usage: 'ledger month <month>',
      notes: 'bank-reconciliation',
      columns: {
        Status: '{status}',
        'Bank lines that wait': '{open.bankLines}',
        'Unconfirmed payments and refunds': '{open.unconfirmed}',
        'Undecided proposals': '{open.proposals}',
        'Orders at the bank': '{open.sentOrders}',
        Disputes: '{open.disputes}',
        'Open tasks': '{open.tasks}',
        'Dead letters': '{open.deadLetters}',
      },
    },
    permission: 'ledger:read',
    params: z.object({ month }),
    response: monthView,
    read: ({ context, params }) => showMonth(context, params.month),
  }),
  writeRoute({
    name: 'closeMonth',
    summary: 'Closes a month that is over, and the earlier ones, for good',
    path: '/v1/periods/:month/close',
    command: { usage: 'ledger close <month>' },
    refuses: ['PERIOD_CLOSED', 'PERIOD_NOT_OVER', 'PERIOD_UNRECONCILED'],
    permission: 'periods:close',
    params: z.object({ month }),
    response: periodView,
    act: (work, { params: { month } }) => closeMonth(work, month).then(() => month),
    render: showPeriod,
  }),
];
