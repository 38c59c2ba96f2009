import contentDisposition from 'content-disposition';
import { z } from 'zod';
import type { AccessRule } from '../domain/access.js';
import type { Books } from '../operations/ledger/reports.js';
import { SHARED_REFUSALS } from './refusals.js';
import { guardedRoute, type Call, type Endpoint, type Route } from './route.js';
import { sendExport } from './send-export.js';
import { SHEET_TYPES, writeSheet, type Sheet, type SheetFormat } from './spreadsheet.js';

const dialectQuery = z.object({
  locale: z.enum(['en', 'ru']).default('en').describe('ru writes semicolons between cells, and decimal commas'),
});

export interface Export<Params, Query, Row> extends Endpoint<Params>, AccessRule {
  query?: Query;
  /** Its ending chooses the format. */
  fileName: `${string}.${SheetFormat}`;
  /** In place of `fileName`, the `Content-Disposition` of one answer. */
  disposition?: (call: Call<Params, Query, never>) => Promise<string>;
  /** Its `context` is one snapshot of the database. */
  rows: (
    call: Omit<Call<Params, Query, never>, 'context'> & { context: Books },
  ) => Sheet<Row>['rows'] | Promise<Sheet<Row>['rows']>;
  columns: Sheet<Row>['columns'];
}

/** Gives a spreadsheet. */
export function exportRoute<Params extends z.ZodObject, Query extends z.ZodObject, Row>(
  route: Export<Params, Query, Row>,
): Route {
  const format = route.fileName.endsWith('.csv') ? 'csv' : 'xlsx';
  const query = route.query?.safeExtend(dialectQuery.shape) ?? dialectQuery;
  const response = fileResponse('A spreadsheet', SHEET_TYPES[format]);
  const wire = { method: 'GET', query, response, shared: SHARED_REFUSALS.exporting } as const;
  return guardedRoute<Params, Query, never>(route, wire, async (call, request, reply) => {
    const { locale } = dialectQuery.parse(request.query);
    const headers = {
      'content-type': SHEET_TYPES[format],
      'content-disposition': (await route.disposition?.(call)) ?? contentDisposition(route.fileName),
    };
    return sendExport(call.context, reply, headers, async (snapshot) =>
      writeSheet({ rows: await route.rows({ ...call, context: snapshot }), columns: route.columns }, format, locale),
    );
  });
}

export function fileResponse(description: string, type: string): Record<number, unknown> {
  return { 200: { description, content: { [type.replace(/;.*/, '')]: { schema: z.string() } } } };
}
