import type { z } from 'zod';
import { asOfQuery, entryFilter, statementQuery, type StatementQuery } from '../../contracts/ledger/requests.js';
import type { AgeingView, StatementLine } from '../../contracts/ledger/views.js';
import { partyId } from '../../contracts/party/reference.js';
import { requireOwn } from '../../domain/access.js';
import { AGEING_BUCKET_NAMES } from '../../domain/ledger/ageing.js';
import type { Account } from '../../domain/ledger/entry.js';
import type { Money } from '../../domain/money.js';
import { OUR_ID } from '../../domain/party/party.js';
import {
  openStatement,
  showAgeing,
  showStatement,
  showTrialBalance,
  type Books,
} from '../../operations/ledger/reports.js';
import { exportLineage } from '../../operations/report-lineage.js';
import { findParties } from '../../store/party/known.js';
import { exported, exportRoute, fileResponse } from '../export-route.js';
import { readAll } from '../paging.js';
import { SHARED_REFUSALS } from '../refusals.js';
import { guardedRoute, type Route } from '../route.js';
import { sendExport } from '../send-export.js';
import type { SheetFormat } from '../spreadsheet.js';
import { reconciliationAct } from './reconciliation-act.js';
import { entryListing } from './reports.js';

export interface ExportSettings {
  /** As in the accounting system. */
  accountNumbers: Record<Account, string>;
  /** Our own name in a reconciliation act. */
  organisation: string;
}

const partyQuery = statementQuery.extend({ partyId });
const ofParty = { query: partyQuery, permission: 'exports:read', companies: true, refuses: ['NOT_FOUND'] } as const;

/** The service's own amounts have all of their currency's decimals. */
function money(amount: string, { currency }: { currency: string }): Money {
  return { amountMinor: BigInt(amount.replace('.', '')), currency };
}

type AgeingRow = AgeingView['items'][number] & { currency: string };
type StatementRow = Partial<Omit<StatementLine, 'kind'>> & Record<'kind' | 'balance' | 'currency', string>;

async function* statementRows(context: Books, query: StatementQuery): AsyncGenerator<StatementRow> {
  const { currency, to, opening, lines } = await openStatement(context, query);
  let balance = opening;
  yield { postedOn: query.from, kind: 'Opening balance', balance, currency };
  for await (const line of lines) {
    balance = line.balance;
    yield { ...line, currency };
  }
  yield { postedOn: to, kind: 'Closing balance', balance, currency };
}

function sheetRoutes({ accountNumbers }: ExportSettings, format: SheetFormat): Route[] {
  const suffix = format === 'csv' ? '' : 'Workbook';
  return [
    exportRoute({
      ...exported('journal', format),
      name: `exportJournal${suffix}`,
      summary: "Exports the journal, with the accounting system's account numbers",
      query: entryFilter,
      rows: ({ context, query }) => readAll(entryListing(context, query)),
      columns: {
        Number: ({ number }) => Number(number),
        'Posted on': 'postedOn',
        Kind: 'kind',
        'Debit account': ({ debit }) => accountNumbers[debit],
        'Credit account': ({ credit }) => accountNumbers[credit],
        Amount: (entry) => money(entry.amount, entry),
        Currency: 'currency',
        Party: 'partyId',
        'Document type': 'documentType',
        'Document date': 'documentDate',
        Reference: 'reference',
        Deal: 'dealId',
        Debt: 'debtId',
        Entry: 'id',
        Reverses: 'reversesId',
        'Recorded by': 'recordedBy',
      },
    }),
    exportRoute({
      ...exported('statement', format),
      ...ofParty,
      name: `exportStatement${suffix}`,
      summary: "Exports a party's statement. A company's users get their own",
      rows: ({ context, principal, query }) => {
        requireOwn(principal, query.partyId, `Party ${query.partyId}`);
        return statementRows(context, query);
      },
      columns: {
        'Posted on': 'postedOn',
        'Document date': 'documentDate',
        Kind: 'kind',
        Reference: 'reference',
        Deal: 'dealId',
        Debit: (row) => (row.debit ? money(row.debit, row) : null),
        Credit: (row) => (row.credit ? money(row.credit, row) : null),
        Balance: (row) => money(row.balance, row),
        Currency: 'currency',
      },
    }),
    exportRoute({
      ...exported('trial-balance', format),
      name: `exportTrialBalance${suffix}`,
      summary: "Exports each account's turnover up to a day",
      query: asOfQuery,
      rows: async ({ context, query }) => {
        const { accounts, ...heading } = await showTrialBalance(context, query);
        return accounts.map((account) => ({ ...account, ...heading }));
      },
      columns: {
        Account: 'account',
        Number: ({ account }) => accountNumbers[account],
        Debit: (row) => money(row.debit, row),
        Credit: (row) => money(row.credit, row),
        Currency: 'currency',
        'As of': 'asOf',
      },
    }),
    exportRoute({
      ...exported('ageing', format),
      name: `exportAgeing${suffix}`,
      summary: 'Exports what each party owed on a day, by the age of the debt',
      query: asOfQuery,
      rows: async ({ context, query }) => {
        const { items, currency, asOf } = await showAgeing(context, query);
        return items.map((item) => ({ ...item, currency, asOf }));
      },
      columns: {
        Party: ({ party }) => party.id,
        Name: ({ party }) => party.name,
        'Freshness of name': ({ party }) => party.freshness,
        ...Object.fromEntries(AGEING_BUCKET_NAMES.map((age) => [age, (row: AgeingRow) => money(row.ages[age], row)])),
        Total: (row) => money(row.total, row),
        Currency: 'currency',
        'As of': 'asOf',
      },
    }),
  ];
}

function actRoute({ organisation }: ExportSettings): Route {
  const type = 'text/html; charset=utf-8';
  return guardedRoute<z.ZodObject, typeof partyQuery, never>(
    {
      ...ofParty,
      name: 'exportReconciliationAct',
      summary: "Gives a party's statement as a printable Russian reconciliation act. A company's users get their own",
      path: '/v1/exports/statement.html',
      lineage: exportLineage('statement'),
    },
    { method: 'GET', query: partyQuery, response: fileResponse('A page', type), shared: SHARED_REFUSALS.exporting },
    async ({ context, principal, query }, _request, reply) => {
      requireOwn(principal, query.partyId, `Party ${query.partyId}`);
      // The page carries its own style, so that it can be saved and sent on.
      const policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
      const headers = { 'content-type': type, 'content-security-policy': policy };
      return sendExport(context, reply, headers, async (snapshot) => {
        const parties = await findParties(snapshot.db, [OUR_ID, query.partyId]);
        const we = parties.get(OUR_ID)?.legalName ?? organisation;
        const they = parties.get(query.partyId)?.legalName ?? query.partyId;
        return [Buffer.from(reconciliationAct(await showStatement(snapshot, query), { we, they }))];
      });
    },
  );
}

export function ledgerExportRoutes(settings: ExportSettings): Route[] {
  return [...sheetRoutes(settings, 'csv'), ...sheetRoutes(settings, 'xlsx'), actRoute(settings)];
}
