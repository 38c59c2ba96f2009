import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { z } from 'zod';
import type { AccessRule } from '../domain/access.js';
import { formatAmount, type Money } from '../domain/money.js';
import { log } from '../telemetry/log.js';
import { guardedRoute, type Call, type Endpoint, type Route } from './route.js';

/** `Money` is written as a number, without its currency. */
export type CsvCell = string | number | boolean | Date | Money | null;

/** Excel splits and reads numbers as its locale says, and a file cannot tell it otherwise without losing UTF-8. */
const DIALECTS = {
  en: { delimiter: ',', decimalMark: '.' },
  ru: { delimiter: ';', decimalMark: ',' },
};

/** An Excel that expects the other delimiter ignores the quotes, and starts a cell or a row inside the text. */
const FORMULA_WITHIN = /[,;\r\n]"*(?=[=+\-@])/g;

const dialectQuery = z.object({
  locale: z.enum(['en', 'ru']).default('en').describe('ru writes semicolons between cells, and decimal commas'),
});

interface Export<Params, Query, Row> extends Endpoint<Params>, AccessRule {
  query?: Query;
  fileName: `${string}.csv`;
  rows: (call: Call<Params, Query, never>) => AsyncIterable<Row>;
  /** By heading. */
  columns: Record<string, (row: Row) => CsvCell>;
}

/** Streams rows as the reader takes them. A failure midway breaks the connection, so a part never passes for the whole. */
export function csvRoute<Params extends z.ZodObject, Query extends z.ZodObject, Row>(
  route: Export<Params, Query, Row>,
): Route {
  const query = route.query?.safeExtend(dialectQuery.shape) ?? dialectQuery;
  const response = { 200: { description: 'A spreadsheet', content: { 'text/csv': { schema: z.string() } } } };
  const cells = Object.values(route.columns);

  return guardedRoute<Params, Query, never>(route, { method: 'GET', query, response }, async (call, request, reply) => {
    const { delimiter, decimalMark } = DIALECTS[dialectQuery.parse(request.query).locale];
    const csv = stringify({
      bom: true,
      header: true,
      columns: Object.keys(route.columns),
      delimiter,
      record_delimiter: 'windows',
      quoted_string: true,
      escape_formulas: true,
      cast: {
        string: (text) => text.replace(FORMULA_WITHIN, "$&'"),
        boolean: String,
        date: (date) => date.toISOString(),
        object: (money: unknown) => ({
          value: formatAmount(money as Money).replace('.', decimalMark),
          escape_formulas: false,
        }),
      },
    });
    const records = Readable.from(route.rows(call)).map((row: Row) => cells.map((cell) => cell(row)));
    pipeline(records, csv, (err) => {
      if (err) log.warn({ err, RequestId: request.id }, 'export-broken-off');
    });
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', `attachment; filename="${route.fileName}"`)
      .send(csv);
  });
}
