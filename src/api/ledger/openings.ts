import { importOptions } from '../../contracts/accrual/requests.js';
import { note } from '../../contracts/compensation/requests.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { OPENING_LAYOUT } from '../../contracts/ledger/opening-columns.js';
import { chosenOpenings, loadedOpenings, openingFilter, openingView } from '../../contracts/ledger/opening.js';
import { withNote } from '../../contracts/ledger/requests.js';
import { typedText } from '../../contracts/primitives.js';
import { proposalView } from '../../contracts/proposal.js';
import { renderProposed } from '../../operations/compensation/bulk.js';
import { loadOpenings } from '../../operations/ledger/opening/load.js';
import { chooseOpenings, identifyOpening, listOpenings, showOpening } from '../../operations/ledger/opening/views.js';
import { proposeReversal } from '../../operations/proposal/kinds/reversal.js';
import { showProposal } from '../../operations/proposal/views.js';
import { inSnapshot } from '../../store/database.js';
import { bulkRoute } from '../bulk-route.js';
import { exportRoute, templateOf } from '../export-route.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { uploadRoute } from '../upload-route.js';
import { writeRoute } from '../write-route.js';

export const openingRoutes: Route[] = [
  uploadRoute({
    name: 'loadOpeningBalances',
    summary:
      'Checks a spreadsheet of opening balances, and makes one proposal of its new rows. Sending it again changes nothing',
    path: '/v1/opening-balances',
    command: {
      usage: 'opening load <file>',
      columns: {
        'Rows read': '{rows}',
        'Rows proposed': '{proposed}',
        'Left alone: waiting for approval': '{waiting}',
        'Left alone: posted already': '{posted}',
        'Left alone: reversed': '{reversed}',
      },
      notes: 'opening-sums',
    },
    refuses: ['IMPORT_INVALID', 'CHANGED_SINCE_PREVIEW'],
    permission: 'corrections:propose',
    query: importOptions.extend({
      fileName: typedText(200).describe('Its ending chooses the format: .csv or .xlsx'),
      note: note.optional().describe('For whoever approves it, such as where the balances come from'),
    }),
    response: loadedOpenings,
    run: ({ context, actor, path, dryRun, query: { fileName: name, encoding, ignoreColumn, previewId, note } }) =>
      loadOpenings(context, { path, name, encoding }, { actor, dryRun, ignoredColumns: ignoreColumn, previewId, note }),
  }),
  ...(['csv', 'xlsx'] as const).map((format) =>
    exportRoute({
      name: `exportOpeningTemplate${format === 'csv' ? '' : 'Workbook'}`,
      summary: 'Gives an empty file of opening balances',
      path: `/v1/opening-balances/template.${format}`,
      ...(format === 'csv' && { command: { usage: 'opening load <file>', when: 'template' } }),
      permission: 'corrections:propose',
      fileName: `opening-balances.${format}`,
      ...templateOf(OPENING_LAYOUT),
    }),
  ),
  readRoute({
    name: 'listOpeningBalances',
    summary: 'Lists the opening balances that are proposed, posted or reversed, file by file',
    path: '/v1/opening-balances',
    command: {
      usage: 'opening list',
      empty: 'No opening balances.',
      columns: {
        ID: '{id}',
        Party: ['{party.name}', '{party.id}'],
        Type: ['{type} {code}', '{type}'],
        Amount: '{amount} {currency}',
        Date: '{documentDate}',
        Reference: '{reference}',
        Status: '{status}',
      },
    },
    permission: 'ledger:read',
    query: pageQuery.extend(openingFilter.shape),
    response: pageOf(openingView),
    read: ({ context, query }) =>
      readPageById(query, (after, take) => inSnapshot(context.db, (tx) => listOpenings(tx, query, { after, take }))),
  }),
  readRoute({
    name: 'getOpeningBalance',
    summary: 'Reads an opening balance',
    path: '/v1/opening-balances/:id',
    refuses: ['NOT_FOUND'],
    permission: 'ledger:read',
    params: idParams,
    response: openingView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showOpening(tx, params.id)),
  }),
  writeRoute({
    name: 'reverseOpeningBalance',
    summary: 'Proposes to undo an opening balance, on its own day',
    path: '/v1/opening-balances/:id/reversals',
    command: { usage: 'opening reverse <id...>', makes: { Proposal: '{id}' } },
    refuses: ['ALREADY_REVERSED', 'DEBT_RESERVED', 'NOT_APPROVED', 'NOT_FOUND', 'REFUNDED_SINCE', 'WRITTEN_OFF_SINCE'],
    permission: 'corrections:propose',
    creates: true,
    params: idParams,
    body: withNote,
    response: proposalView,
    act: (work, { params, body }) => proposeReversal(work, 'opening balance', params.id, body.note),
    render: showProposal,
  }),
  bulkRoute({
    name: 'reverseOpeningBalances',
    summary: 'Proposes to undo many opening balances, such as those of one file',
    path: '/v1/bulk/opening-balances/reversals',
    permission: 'corrections:propose',
    body: chosenOpenings.extend(withNote.shape),
    choose: chooseOpenings,
    identify: identifyOpening,
    act: (work, id, { note }) => proposeReversal(work, 'opening balance', id, note),
    render: renderProposed,
  }),
];
