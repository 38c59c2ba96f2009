import { importOptions } from '../../contracts/accrual/requests.js';
import { columnsOf, headingOf } from '../../contracts/columns.js';
import { PARTIES } from '../../contracts/party/columns.js';
import { importedParties } from '../../contracts/party/views.js';
import { typedText } from '../../contracts/primitives.js';
import { languageQuery } from '../../contracts/wording.js';
import { textTemplate } from '../../gateways/files/xlsx/text-template.js';
import { word } from '../../language/phrase.js';
import { importParties, MAX_PARTY_ROWS } from '../../operations/party/import.js';
import { exportRoute, fileResponse, templateOf } from '../export-route.js';
import { dispositionOfTemplate } from '../file-name.js';
import { SHARED_REFUSALS } from '../refusals.js';
import { guardedRoute, type Route } from '../route.js';
import { sendExport } from '../send-export.js';
import { SHEET_TYPES } from '../spreadsheet.js';
import { uploadRoute } from '../upload-route.js';

export const partyImportRoutes: Route[] = [
  uploadRoute({
    name: 'importParties',
    summary: `Checks a spreadsheet of up to ${MAX_PARTY_ROWS} parties, loads it, and proposes its bank details`,
    path: '/v1/party-imports',
    command: {
      usage: 'party import <file>',
      columns: {
        'Rows read': '{rows}',
        'Records added': '{added}',
        'Records changed': '{changed}',
        'Records left as they were': '{unchanged}',
        'Names left as the identity service has them': '{namedByReplica}',
        'Bank details proposed': '{proposed}',
      },
    },
    refuses: ['IMPORT_INVALID', 'CHANGED_SINCE_PREVIEW'],
    permission: 'parties:write',
    query: importOptions.extend({ fileName: typedText(200).describe('Its ending chooses the format: .csv or .xlsx') }),
    response: importedParties,
    run: ({ context, actor, path, dryRun, query }) => {
      const { fileName: name, encoding, ignoreColumn: ignoredColumns, previewId } = query;
      const options = { ignoredColumns, previewId, dryRun };
      return importParties(context, { ...actor, via: 'import' }, { path, name, encoding }, options);
    },
  }),
  exportRoute({
    name: 'exportPartyTemplate',
    summary: 'Gives an empty file of parties, with every column',
    path: '/v1/party-imports/template.csv',
    command: { usage: 'party import <file>', when: 'template' },
    permission: 'parties:write',
    fileName: 'parties.csv',
    ...templateOf(PARTIES),
  }),
  guardedRoute(
    {
      name: 'exportPartyTemplateWorkbook',
      summary: 'Gives an empty workbook of parties, whose columns are text, so that Excel keeps every digit',
      path: '/v1/party-imports/template.xlsx',
      permission: 'parties:write',
    },
    {
      method: 'GET',
      query: languageQuery,
      response: fileResponse('A spreadsheet', SHEET_TYPES.xlsx),
      shared: SHARED_REFUSALS.exporting,
    },
    ({ context, reader }, _request, reply) => {
      const headings = columnsOf(PARTIES).map((column) => word(reader, headingOf(PARTIES, column)));
      const headers = {
        'content-type': SHEET_TYPES.xlsx,
        'content-disposition': dispositionOfTemplate(reader, 'parties.xlsx'),
      };
      return sendExport(context, reply, headers, () => Promise.resolve([Buffer.from(textTemplate(headings))]));
    },
  ),
];
