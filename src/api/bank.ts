import { z } from 'zod';
import {
  bankLineFilter,
  bankLineView,
  importedStatement,
  newMatch,
  STATEMENT_ENCODING,
  type BankLineFilter,
  type BankLineView,
} from '../contracts/bank.js';
import { decision } from '../contracts/compensation/requests.js';
import { pageOf, pageQuery } from '../contracts/http.js';
import { encoding, guid, typedText } from '../contracts/primitives.js';
import { requireAmount } from '../domain/accrual/guards.js';
import { importStatement } from '../operations/bank/import-statement.js';
import { dismissBankLine, matchBankLine } from '../operations/bank/lines.js';
import { showBankLine, viewBankLines } from '../operations/bank/suggestions.js';
import type { Context } from '../operations/context.js';
import { todayIn } from '../operations/ledger/reports.js';
import { reportLineage } from '../operations/report-lineage.js';
import { listBankLines, type BankLinePosition } from '../store/bank/lines.js';
import type { Queries } from '../store/database.js';
import { exported, exportRoute } from './export-route.js';
import { idParams, readAll, readPage, type Listing } from './paging.js';
import { readRoute, type Route } from './route.js';
import { uploadRoute } from './upload-route.js';
import { writeRoute } from './write-route.js';

function bankLineListing(context: Context, filter: BankLineFilter): Listing<BankLineView, BankLinePosition> {
  const { db } = context;
  return {
    position: z.object({ receivedOn: z.iso.date(), id: guid }),
    positionOf: ({ receivedOn, id }) => ({ receivedOn, id }),
    fetch: async (after, take) => viewBankLines(db, await listBankLines(db, filter, after, take), todayIn(context)),
  };
}

const write = {
  permission: 'repayments:write',
  params: idParams,
  response: bankLineView,
  render: (tx: Queries, id: string, { context }: { context: Context }) => showBankLine(tx, id, todayIn(context)),
} as const;

export const bankRoutes: Route[] = [
  uploadRoute({
    name: 'importStatement',
    summary:
      'Adds the incoming lines of a 1CClientBankExchange statement, and books the certain ones. Sending it again adds nothing',
    path: '/v1/bank-statements',
    command: {
      usage: 'bank import <file>',
      columns: {
        'Incoming documents': '{incoming}, for {incomingTotals}',
        Added: '{added}',
        'Known from an earlier import': '{known}',
        'Booked as payments': '{matched}',
        'Other documents, left out': '{outgoing}',
      },
    },
    refuses: ['IMPORT_INVALID'],
    permission: 'repayments:write',
    query: z.object({
      encoding: encoding.default(STATEMENT_ENCODING).describe('Such as utf-8'),
      fileName: typedText(200).default('The file').describe('What messages call it'),
    }),
    response: importedStatement,
    run: async ({ context, actor, path, dryRun, progress, query }) => ({
      ...(await importStatement(
        context,
        actor,
        { path, name: query.fileName, encoding: query.encoding },
        { dryRun, progress },
      )),
      dryRun,
    }),
  }),
  readRoute({
    name: 'listBankLines',
    summary: 'Lists the incoming lines of statements, oldest first, with suggestions for those that wait',
    path: '/v1/bank-lines',
    command: { usage: 'bank lines', empty: 'No lines.', render: 'bank-lines', export: 'bank-lines' },
    lineage: reportLineage('bank-lines'),
    permission: 'ledger:read',
    query: pageQuery.extend(bankLineFilter.shape),
    response: pageOf(bankLineView),
    read: ({ context, query }) => readPage(bankLineListing(context, query), query),
  }),
  readRoute({
    name: 'getBankLine',
    summary: 'Reads a line of a statement',
    path: '/v1/bank-lines/:id',
    refuses: ['NOT_FOUND'],
    permission: 'ledger:read',
    params: idParams,
    response: bankLineView,
    read: ({ context, params }) => showBankLine(context.db, params.id, todayIn(context)),
  }),
  writeRoute({
    ...write,
    name: 'matchBankLine',
    summary: "Books a line as a party's payment",
    path: '/v1/bank-lines/:id/match',
    command: { usage: 'bank match <line>', flags: { debtIds: 'next-debt' }, makes: { Payment: '{paymentId}' } },
    refuses: ['ALREADY_DECIDED', 'AMOUNT_INVALID', 'NOT_FOUND', 'OTHER_DEBTOR', 'WRONG_CURRENCY'],
    body: newMatch,
    act: (work, { params: { id }, body }) => matchBankLine(work, id, body),
  }),
  writeRoute({
    ...write,
    name: 'dismissBankLine',
    summary: 'Sets aside a line that is no repayment, or has been booked by hand',
    path: '/v1/bank-lines/:id/dismiss',
    command: { usage: 'bank dismiss <line>' },
    refuses: ['ALREADY_DECIDED', 'NOT_FOUND'],
    body: decision,
    act: (work, { params: { id }, body }) => dismissBankLine(work, id, body.note),
  }),
  exportRoute({
    ...exported('bank-lines'),
    name: 'exportBankLines',
    summary: 'Exports the incoming lines of statements, oldest first',
    query: bankLineFilter,
    rows: ({ context, query }) => readAll(bankLineListing(context, query)),
    columns: {
      Line: 'id',
      'Received on': 'receivedOn',
      Number: 'number',
      Amount: ({ amount, currency }) => requireAmount(amount, currency),
      Currency: 'currency',
      Payer: 'payerName',
      INN: 'payerInn',
      Purpose: 'purpose',
      Status: 'status',
      Payment: 'paymentId',
    },
  }),
];
