import { once } from 'node:events';
import { Readable } from 'node:stream';
import { z } from 'zod';
import type { AccessRule } from '../domain/access.js';
import { exportLineage, type ExportName } from '../operations/report-lineage.js';
import { log } from '../telemetry/log.js';
import { guardedRoute, type Call, type Endpoint, type Route } from './route.js';
import { SHEET_TYPES, writeSheet, type Sheet, type SheetFormat } from './spreadsheet.js';

const dialectQuery = z.object({
  locale: z.enum(['en', 'ru']).default('en').describe('ru writes semicolons between cells, and decimal commas'),
});

interface Export<Params, Query, Row> extends Endpoint<Params>, AccessRule {
  query?: Query;
  /** Its ending chooses the format. */
  fileName: `${string}.${SheetFormat}`;
  rows: (call: Call<Params, Query, never>) => Sheet<Row>['rows'] | Promise<Sheet<Row>['rows']>;
  columns: Sheet<Row>['columns'];
}

/** Streams a spreadsheet. */
export function exportRoute<Params extends z.ZodObject, Query extends z.ZodObject, Row>(
  route: Export<Params, Query, Row>,
): Route {
  const format = route.fileName.endsWith('.csv') ? 'csv' : 'xlsx';
  const query = route.query?.safeExtend(dialectQuery.shape) ?? dialectQuery;
  const response = fileResponse('A spreadsheet', SHEET_TYPES[format]);
  return guardedRoute<Params, Query, never>(route, { method: 'GET', query, response }, async (call, request, reply) => {
    const rows = Readable.from(await route.rows(call));
    // Until the first row has come, a failure can still be answered as a problem.
    await once(rows, 'readable');
    const sheet = { rows, columns: route.columns };
    const file = writeSheet(sheet, format, dialectQuery.parse(request.query).locale);
    file.on('error', (err) => log.warn({ err, RequestId: request.id }, 'export-broken-off'));
    return reply
      .type(SHEET_TYPES[format])
      .header('content-disposition', `attachment; filename="${route.fileName}"`)
      .send(file);
  });
}

export function fileResponse(description: string, type: string): Record<number, unknown> {
  return { 200: { description, content: { [type.replace(/;.*/, '')]: { schema: z.string() } } } };
}

/** What every export of a report shares. */
export function exported(
  name: ExportName,
  format: SheetFormat = 'csv',
): Pick<Export<never, never, never>, 'path' | 'fileName' | 'permission' | 'lineage'> {
  const fileName = `${name}.${format}` as const;
  return { path: `/v1/exports/${fileName}`, fileName, permission: 'exports:read', lineage: exportLineage(name) };
}
