import { z } from 'zod';
import { columnsOf, headingOf, type Layout } from '../contracts/columns.js';
import { languageQuery } from '../contracts/wording.js';
import type { AccessRule } from '../domain/access.js';
import type { FileName } from '../messages/exports.js';
import type { Books } from '../operations/ledger/reports.js';
import { readerOfFile } from './export-words.js';
import { dispositionOfTemplate } from './file-name.js';
import { SHARED_REFUSALS } from './refusals.js';
import { guardedRoute, type Call, type Endpoint, type Route } from './route.js';
import { sendExport } from './send-export.js';
import { SHEET_TYPES, writeSheet, type Sheet, type SheetFormat } from './spreadsheet.js';

const dialectQuery = languageQuery.extend({
  locale: z
    .enum(['en', 'ru'])
    .optional()
    .describe("ru writes semicolons between cells, and decimal commas. Without it, the language's"),
});

export interface Export<Params, Query, Row> extends Endpoint<Params>, AccessRule {
  query?: Query;
  /** Its ending chooses the format. */
  fileName: `${FileName}.${SheetFormat}`;
  /** In place of `fileName`, the `Content-Disposition` of one answer. */
  disposition?: (call: Call<Params, Query, never>) => Promise<string>;
  /** Its `context` is one snapshot of the database. */
  rows: (
    call: Omit<Call<Params, Query, never>, 'context'> & { context: Books },
  ) => Sheet<Row>['rows'] | Promise<Sheet<Row>['rows']>;
  columns: Sheet<Row>['columns'];
  inRussian: (heading: string) => string;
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
    const reader = readerOfFile(call.reader);
    const { locale = reader?.language ?? 'en' } = dialectQuery.parse(request.query);
    const manner = { locale, reader, inRussian: route.inRussian };
    const headers = {
      'content-type': SHEET_TYPES[format],
      'content-disposition': (await route.disposition?.(call)) ?? dispositionOfTemplate(reader, route.fileName),
    };
    return sendExport(call.context, reply, headers, async (snapshot) =>
      writeSheet({ rows: await route.rows({ ...call, context: snapshot }), columns: route.columns }, format, manner),
    );
  });
}

/** An empty file, headed so that it loads again in either language. */
export function templateOf<Column extends string>(
  layout: Layout<Column>,
): Pick<Export<unknown, unknown, object>, 'rows' | 'columns' | 'inRussian'> {
  return {
    rows: () => [],
    columns: Object.fromEntries(columnsOf(layout).map((column) => [column, (): null => null])),
    inRussian: (column) => headingOf(layout, column as Column).wording.ru,
  };
}

export function fileResponse(description: string, type: string): Record<number, unknown> {
  return { 200: { description, content: { [type.replace(/;.*/, '')]: { schema: z.string() } } } };
}
