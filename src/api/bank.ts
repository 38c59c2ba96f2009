import { z } from 'zod';
import {
  bankLineFilter,
  bankLineView,
  ignoredPayerView,
  importedStatement,
  lineDismissal,
  newMatch,
  type BankLineFilter,
  type BankLineView,
} from '../contracts/bank.js';
import { chosenItems } from '../contracts/compensation/bulk.js';
import { pageOf, pageQuery, previewId } from '../contracts/http.js';
import { withNote } from '../contracts/ledger/requests.js';
import { encoding, guid, typedText } from '../contracts/primitives.js';
import { saying } from '../contracts/wording.js';
import { requireAccess } from '../domain/access.js';
import type { Unworded } from '../language/worded.js';
import { fieldText } from '../messages/fields.js';
import { identifyBankLine } from '../operations/bank/bulk.js';
import { dismissBankLine, stopIgnoringPayer } from '../operations/bank/dismiss.js';
import { importStatement } from '../operations/bank/import-statement.js';
import { unlinkBankLine } from '../operations/bank/links.js';
import { acceptSuggestion, matchBankLine } from '../operations/bank/match.js';
import { showBankLine, viewBankLines } from '../operations/bank/views.js';
import type { Context } from '../operations/context.js';
import { todayIn, type Books } from '../operations/ledger/reports.js';
import { reportLineage } from '../operations/report-lineage.js';
import { listIgnoredPayers } from '../store/bank/ignored-payers.js';
import { listBankLines, type BankLinePosition } from '../store/bank/lines.js';
import type { Queries } from '../store/database.js';
import { bulkRoute } from './bulk-route.js';
import { coded } from './export-words.js';
import { idParams, readAll, readPage, type Listing } from './paging.js';
import { reportExports } from './report-exports.js';
import { readRoute, type Route } from './route.js';
import { uploadRoute } from './upload-route.js';
import { amountCell, dayCell } from './spreadsheet.js';
import { writeRoute } from './write-route.js';

function bankLineListing(context: Books, filter: BankLineFilter): Listing<Unworded<BankLineView>, BankLinePosition> {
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

const BOOKING = ['ALREADY_BOOKED', 'ALREADY_DECIDED', 'DEBT_WRITTEN_OFF', 'NOT_FOUND'] as const;

const ofLines = { permission: 'repayments:write', identify: identifyBankLine } as const;

async function showIgnoredPayers(db: Queries): Promise<{ items: z.output<typeof ignoredPayerView>[] }> {
  const payers = await listIgnoredPayers(db);
  return { items: payers.map((payer) => ({ ...payer, ignoredAt: payer.ignoredAt.toISOString() })) };
}

/** Whose money it is booked as. A line that was divided may have several. */
const partiesOfLine = ({ linked }: Unworded<BankLineView>): string[] => [
  ...new Set(linked.map(({ partyId }) => partyId)),
];

export const bankRoutes: Route[] = [
  uploadRoute({
    name: 'importStatement',
    summary:
      'Adds the lines of a 1CClientBankExchange statement, and books or links the certain ones. Sending it again adds nothing',
    path: '/v1/bank-statements',
    command: {
      usage: 'bank import <file>',
      columns: {
        'Incoming documents': '{incoming}, for {incomingTotals}',
        Added: '{added}',
        'Known from an earlier import': '{known}',
        'Booked as payments': '{matched}',
        'Linked to what was entered by hand': '{linked}',
        'Linked to payment files': '{debited}',
        'Dismissed, as of ignored payers': '{dismissed}',
        'Left to people': '{waiting}',
        'Other documents': '{outgoing}',
      },
      notes: 'bookings',
    },
    refuses: ['IMPORT_INVALID', 'CHANGED_SINCE_PREVIEW'],
    permission: 'repayments:write',
    query: z.object({
      encoding: encoding.optional().describe('Such as utf-8, if the file names the wrong one'),
      previewId: previewId.describe("A dry run's. The file is refused if it would now book anything else"),
      fileName: typedText(200).default('The file').describe('What messages call it'),
    }),
    response: importedStatement,
    run: async ({ context, actor, path, dryRun, progress, query }) => ({
      ...(await importStatement(
        context,
        actor,
        { path, name: query.fileName, encoding: query.encoding },
        { dryRun, progress, previewId: query.previewId },
      )),
      dryRun,
    }),
  }),
  readRoute({
    name: 'listBankLines',
    summary: 'Lists the lines of statements, oldest first, with suggestions for those that wait',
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
    command: { usage: 'bank show <line>', render: 'bank-line' },
    refuses: ['NOT_FOUND'],
    permission: 'ledger:read',
    params: idParams,
    response: bankLineView,
    read: ({ context, params }) => showBankLine(context.db, params.id, todayIn(context)),
  }),
  writeRoute({
    ...write,
    name: 'matchBankLine',
    summary:
      'Books a line as a payment or a refund, or links it to those that were entered by hand, or to a payout order',
    path: '/v1/bank-lines/:id/match',
    command: {
      usage: 'bank match <line>',
      flags: { debtIds: 'next-debt', lineIds: 'with-line' },
      notes: 'match',
      makes: { Payment: '{paymentId}' },
    },
    refuses: [
      ...BOOKING,
      'ALREADY_PAID',
      'ALREADY_REVERSED',
      'EXCEEDS_DUE',
      'NOT_MATCHABLE',
      'OTHER_DEBTOR',
      'OTHER_PAYER',
      'PAYMENT_UNCONFIRMED',
      'QUOTES_DEBT',
      'SUMS_DIFFER',
      'AMOUNT_INVALID',
      'WRONG_CURRENCY',
    ],
    body: newMatch,
    act: (work, { principal, params: { id }, body }) => {
      if (body.of) requireAccess(principal, { permission: 'refunds:write' });
      if (body.orderId) requireAccess(principal, { permission: 'payouts:write' });
      return matchBankLine(work, id, body);
    },
  }),
  writeRoute({
    ...write,
    name: 'acceptSuggestion',
    summary: 'Books a waiting line as its only suggestion says, if nothing else about it is in doubt',
    path: '/v1/bank-lines/:id/accept',
    command: { usage: 'bank accept <line...>', makes: { Payment: '{paymentId}' } },
    refuses: [...BOOKING, 'NOT_MATCHABLE', 'NO_SUGGESTION'],
    act: (work, { params: { id } }) => acceptSuggestion(work, id),
  }),

  writeRoute({
    ...write,
    name: 'unlinkBankLine',
    summary: 'Undoes the link between lines and what was entered by hand. The lines wait again',
    path: '/v1/bank-lines/:id/unlink',
    command: { usage: 'bank unlink <line>' },
    refuses: ['NOT_FOUND', 'NOT_LINKED', 'REFUNDED_SINCE'],
    body: withNote,
    act: (work, { params: { id }, body }) => unlinkBankLine(work, id, body.note),
  }),

  writeRoute({
    ...write,
    name: 'dismissBankLine',
    summary: 'Sets aside a line that is no repayment or refund',
    path: '/v1/bank-lines/:id/dismiss',
    command: { usage: 'bank dismiss <line...>' },
    refuses: ['ALREADY_BOOKED', 'ALREADY_DECIDED', 'NOT_FOUND', 'QUOTES_DEBT'],
    body: lineDismissal,
    act: (work, { params: { id }, body }) => dismissBankLine(work, id, body),
  }),

  bulkRoute({
    ...ofLines,
    name: 'acceptSuggestions',
    summary: 'Accepts the suggestions of many lines',
    path: '/v1/bulk/bank-lines/accept',
    body: chosenItems,
    act: (work, id) => acceptSuggestion(work, id).then(() => id),
  }),

  bulkRoute({
    ...ofLines,
    name: 'dismissBankLines',
    summary: 'Sets aside many lines',
    path: '/v1/bulk/bank-lines/dismiss',
    body: chosenItems.extend(lineDismissal.shape),
    act: (work, id, body) => dismissBankLine(work, id, body).then(() => id),
  }),

  readRoute({
    name: 'listIgnoredPayers',
    summary: 'Lists the INNs whose lines an import dismisses, unless they quote a code',
    path: '/v1/ignored-payers',
    command: {
      usage: 'bank ignored',
      empty: 'No payer is ignored.',
      columns: { INN: '{inn}', Name: '{name}', 'Ignored by': '{ignoredBy}' },
    },
    permission: 'ledger:read',
    response: z.object({ items: z.array(ignoredPayerView) }),
    read: ({ context }) => showIgnoredPayers(context.db),
  }),

  writeRoute({
    name: 'stopIgnoringPayer',
    summary: "Lets an INN's later lines wait again, and answers with the payers that are still ignored",
    path: '/v1/ignored-payers/:inn/remove',
    command: { usage: 'bank unignore <inn>' },
    refuses: ['NOT_FOUND'],
    permission: 'repayments:write',
    params: z.object({ inn: z.string().regex(/^\d{10}(\d\d)?$/, saying(fieldText.innDigits())) }),
    response: z.object({ items: z.array(ignoredPayerView) }),
    // What this returns is stored with an Idempotency-Key, which erasing a person does not reach.
    act: (work, { params: { inn } }) => stopIgnoringPayer(work, inn).then(() => 'ignored-payers'),
    render: showIgnoredPayers,
  }),
  ...reportExports('bank-lines', {
    name: 'exportBankLines',
    summary: 'Exports the lines of statements, oldest first',
    query: bankLineFilter,
    subject: ({ from, to }) => ({ from, to }),
    rows: ({ context, query }) => readAll(bankLineListing(context, query)),
    columns: {
      Line: 'id',
      'Received on': ({ receivedOn }) => dayCell(receivedOn),
      Number: 'number',
      Amount: ({ amount, currency }) => amountCell(amount, currency),
      Currency: 'currency',
      Payer: 'payerName',
      INN: 'payerInn',
      Purpose: 'purpose',
      Status: coded('status'),
      Payment: ({ linked }) => linked.map(({ id }) => id).join(' '),
      Direction: coded('direction'),
      Party: (line) => partiesOfLine(line).join(' '),
    },
    parties: { Party: (line) => (partiesOfLine(line).length === 1 ? partiesOfLine(line)[0] : null) },
  }),
];
