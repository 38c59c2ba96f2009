import { ACCRUALS } from '../../contracts/accrual/import-columns.js';
import { importOptions } from '../../contracts/accrual/requests.js';
import { importedAccruals } from '../../contracts/accrual/views.js';
import { typedText } from '../../contracts/primitives.js';
import { importFile } from '../../operations/accrual/import/import-file.js';
import { exportRoute, templateOf } from '../export-route.js';
import { withRoomyHeap } from '../heap.js';
import type { Route } from '../route.js';
import { uploadRoute } from '../upload-route.js';

export const importRoutes: Route[] = [
  uploadRoute({
    name: 'importAccruals',
    summary: 'Checks a file of accruals, and then loads it. Sending it again changes nothing',
    path: '/v1/imports',
    command: {
      usage: 'import <file>',
      columns: {
        'Lines read': '{lines}',
        'Accruals created': '{created}',
        'Accruals replaced by a higher version': '{replaced}',
        'Left alone: known already, or older': '{notNewer}',
        'Left alone: already cancelled': '{alreadyCancelled}',
        'Left alone: in conflict': '{conflicts}',
        'Cancelled here and paid elsewhere, now with a task': '{paidAfterCancellation}',
        'Deals cancelled earlier, now being checked': '{lateDeals}',
      },
      notes: 'import-sums',
    },
    refuses: ['IMPORT_INVALID', 'CHANGED_SINCE_PREVIEW'],
    permission: 'accruals:import',
    query: importOptions.extend({
      fileName: typedText(200).describe('Its ending chooses the format: .csv, .xlsx or .jsonl'),
    }),
    response: importedAccruals,
    run: async ({ context, actor, path, dryRun, progress, query }) => {
      const { fileName: name, encoding, ignoreColumn: ignoredColumns, previewId } = query;
      const options = { name, encoding, ignoredColumns, previewId, dryRun, progress };
      const summary = await withRoomyHeap(() => importFile(context, { ...actor, via: 'import' }, path, options));
      return { ...summary, dryRun };
    },
  }),
  ...(['csv', 'xlsx'] as const).map((format) =>
    exportRoute({
      name: `exportTemplate${format === 'csv' ? '' : 'Workbook'}`,
      summary: 'Gives an empty file of accruals, with every column',
      path: `/v1/imports/template.${format}`,
      ...(format === 'csv' && { command: { usage: 'import <file>', when: 'template' } }),
      permission: 'accruals:import',
      fileName: `accruals.${format}`,
      ...templateOf(ACCRUALS),
    }),
  ),
];
