import type { z } from 'zod';
import { debtorFilter } from '../../contracts/ledger/parties.js';
import { asOfQuery, entryFilter, statementQuery, type StatementQuery } from '../../contracts/ledger/requests.js';
import type { AgeingView } from '../../contracts/ledger/views.js';
import { partyId } from '../../contracts/party/reference.js';
import { languageQuery } from '../../contracts/wording.js';
import { requireOwn } from '../../domain/access.js';
import type { NumberOf } from '../../domain/ledger/account-numbers.js';
import { AGEING_BUCKET_NAMES } from '../../domain/ledger/ageing.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import type { EntryKind } from '../../domain/ledger/entry.js';
import { OUR_ID } from '../../domain/party/party.js';
import { choice } from '../../messages/names.js';
import { thingText } from '../../messages/things.js';
import { listDebtors } from '../../operations/ledger/parties.js';
import {
  openStatement,
  showAgeing,
  showStatement,
  type Books,
  type LineWithDebt,
} from '../../operations/ledger/reports.js';
import { exportLineage } from '../../operations/report-lineage.js';
import { listJournalRows } from '../../store/ledger/journal-rows.js';
import type { EntryPosition } from '../../store/ledger/journal.js';
import { findParties } from '../../store/party/known.js';
import { fileResponse } from '../export-route.js';
import { coded, noteIn } from '../export-words.js';
import { dispositionOf } from '../file-name.js';
import { inBatches, readAll } from '../paging.js';
import { SHARED_REFUSALS } from '../refusals.js';
import { reportExports } from '../report-exports.js';
import { guardedRoute, type Route } from '../route.js';
import { sendExport } from '../send-export.js';
import { amountCell, dayCell } from '../spreadsheet.js';
import { reconciliationAct } from './reconciliation-act.js';

export interface ExportSettings {
  numberOf: NumberOf;
  /** Our own name in a reconciliation act. */
  organisation: string;
}

const partyQuery = statementQuery.extend({ partyId });
const ofParty = { query: partyQuery, permission: 'exports:read', companies: true, refuses: ['NOT_FOUND'] } as const;

/** So few are gone before the garbage collector has had to move them twice. */
const ENTRIES_PER_FETCH = 400;

type Aged = Pick<AgeingView, 'ages' | 'currency'>;
const AGE_COLUMNS = Object.fromEntries(
  AGEING_BUCKET_NAMES.map((age) => [age, ({ ages, currency }: Aged) => amountCell(ages[age], currency)]),
);

type StatementRow = Partial<Omit<LineWithDebt, 'kind'>> &
  Record<'balance' | 'currency' | 'partyId', string> & { kind: EntryKind | 'Opening balance' | 'Closing balance' };

async function* statementRows(context: Books, query: StatementQuery): AsyncGenerator<StatementRow> {
  const { currency, to, opening, lines } = await openStatement(context, query);
  const whose = { partyId: query.partyId, currency };
  let balance = opening;
  yield { postedOn: query.from, kind: 'Opening balance', balance, ...whose };
  for await (const line of lines) {
    balance = line.balance;
    yield { ...line, ...whose };
  }
  yield { postedOn: to, kind: 'Closing balance', balance, ...whose };
}

function sheetRoutes({ numberOf }: ExportSettings): Route[] {
  return [
    ...reportExports('journal', {
      name: 'exportJournal',
      summary: "Exports the journal, with the accounting system's account numbers",
      query: entryFilter,
      subject: (query) => query,
      rows: ({ context, query }) =>
        readAll(
          {
            fetch: (after: EntryPosition | undefined, take: number) => listJournalRows(context.db, query, after, take),
            positionOf: ({ postedOn, number }) => ({ postedOn, number }),
          },
          ENTRIES_PER_FETCH,
        ),
      parties: { '': ({ partyId }) => partyId },
      columns: {
        Number: ({ number }) => Number(number),
        'Posted on': ({ postedOn }) => dayCell(postedOn),
        Kind: coded('kind'),
        'Debit account': ({ debit, numberedAs, currency }) => numberOf(debit, numberedAs, currency),
        'Credit account': ({ credit, numberedAs, currency }) => numberOf(credit, numberedAs, currency),
        Amount: ({ amountMinor, currency }) => ({ amountMinor, currency }),
        Currency: 'currency',
        Party: 'partyId',
        'Document type': coded('documentType'),
        'Document date': ({ documentDate }) => dayCell(documentDate),
        Reference: noteIn('reference'),
        Deal: 'dealId',
        Debt: 'debtId',
        Entry: 'id',
        Reverses: 'reversesId',
        'Recorded by': 'recordedBy',
        'Debt code': ({ debtNumber }) => (debtNumber === null ? null : debtCode(debtNumber)),
      },
    }),
    ...reportExports('statement', {
      ...ofParty,
      name: 'exportStatement',
      summary: "Exports a party's statement. A company's users get their own",
      subject: (query) => query,
      rows: ({ context, principal, query }) => {
        requireOwn(principal, query.partyId, thingText.party({ party: query.partyId }));
        return inBatches(statementRows(context, query));
      },
      parties: { '': ({ partyId }) => partyId },
      columns: {
        'Posted on': ({ postedOn }) => dayCell(postedOn),
        'Document date': ({ documentDate }) => dayCell(documentDate),
        Kind: coded('kind'),
        Reference: noteIn('reference'),
        Deal: 'dealId',
        Debit: ({ debit, currency }) => amountCell(debit, currency),
        Credit: ({ credit, currency }) => amountCell(credit, currency),
        Balance: ({ balance, currency }) => amountCell(balance, currency),
        Currency: 'currency',
        'Debt code': 'code',
      },
    }),
    ...reportExports('debtors', {
      name: 'exportDebtors',
      summary: 'Exports the parties that owe or have credit now, the largest debtor first',
      query: debtorFilter,
      subject: ({ currency }) => ({ currency }),
      rows: async ({ context, query }) =>
        (await listDebtors(context, query)).debtors.map((debtor) => ({ ...debtor, currency: query.currency })),
      parties: { '': ({ party }) => party.id },
      columns: {
        Party: ({ party }) => party.id,
        Name: ({ party }) => party.name,
        'Freshness of name': ({ party }) => choice(party.freshness),
        Owed: ({ owed, currency }) => amountCell(owed, currency),
        ...AGE_COLUMNS,
        Arrears: ({ arrears, currency }) => amountCell(arrears, currency),
        'Unused credit': ({ credit, currency }) => amountCell(credit, currency),
        Currency: 'currency',
        'Disputed debts': 'disputed',
      },
    }),
    ...reportExports('ageing', {
      name: 'exportAgeing',
      summary: 'Exports what each party owed on a day, by the age of the debt',
      query: asOfQuery,
      subject: ({ currency, asOf }) => ({ currency, to: asOf }),
      rows: async ({ context, query }) => {
        const { items, currency, asOf } = await showAgeing(context, query);
        return items.map((item) => ({ ...item, currency, asOf }));
      },
      parties: { '': ({ party }) => party.id },
      columns: {
        Party: ({ party }) => party.id,
        Name: ({ party }) => party.name,
        'Freshness of name': ({ party }) => choice(party.freshness),
        ...AGE_COLUMNS,
        Total: ({ total, currency }) => amountCell(total, currency),
        Currency: 'currency',
        'As of': ({ asOf }) => dayCell(asOf),
        'Covered by credit': ({ coveredByCredit, currency }) => amountCell(coveredByCredit, currency),
        Net: ({ net, currency }) => amountCell(net, currency),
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
    {
      method: 'GET',
      query: partyQuery.extend(languageQuery.shape),
      response: fileResponse('A page', type),
      shared: SHARED_REFUSALS.exporting,
    },
    async ({ context, principal, query, reader }, _request, reply) => {
      requireOwn(principal, query.partyId, thingText.party({ party: query.partyId }));
      // The page carries its own style, so that it can be saved and sent on.
      const policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
      const disposition = await dispositionOf({ context, reader }, 'reconciliation-act.html', query, 'inline');
      const headers = { 'content-type': type, 'content-security-policy': policy, 'content-disposition': disposition };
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
  return [...sheetRoutes(settings), actRoute(settings)];
}
