import { columnsOf, headingOf, type Layout } from '../../contracts/columns.js';
import type { SheetRow } from '../../domain/cell.js';
import { importRefusal, Refusal } from '../../domain/refusal.js';
import { DELIMITERS, rowsOfCsv } from '../../gateways/files/csv.js';
import { wrongEncoding, type GivenFile } from '../../gateways/files/text.js';
import { withWorksheets } from '../../gateways/files/xlsx/workbook.js';
import type { Phrase } from '../../language/phrase.js';
import { allOf } from '../../messages/lists.js';
import { sheetText } from '../../messages/sheets.js';
import { headerOf, isHeader, type Header } from './header.js';

// Finds the table in a spreadsheet, and hands it over.

export const MAX_ROWS_ABOVE_HEADER = 50;

/** Each call reads them anew, from the top of the sheet. */
export type Rows = () => AsyncIterable<SheetRow>;

type Use<Column extends string, T> = (rows: Rows, header: Header<Column>) => Promise<T>;

function noHeader<Column extends string>(layout: Layout<Column>): Phrase {
  const names = columnsOf(layout).slice(0, 2);
  const russian = names.map((name) => layout.headings[name][0] ?? name);
  return sheetText.noHeader({
    rows: MAX_ROWS_ABOVE_HEADER,
    english: names.join(' and '),
    russian: russian.join(' and '),
    headings: allOf(names.map((name) => headingOf(layout, name))),
  });
}

/** The delimiter is the one with which the file has a header. */
export async function withCsv<Column extends string, T>(
  file: GivenFile,
  layout: Layout<Column>,
  ignoredColumns: readonly string[],
  use: Use<Column, T>,
): Promise<T> {
  const refusals: Refusal[] = [];
  for (const delimiter of DELIMITERS) {
    const rows: Rows = () => rowsOfCsv(file, delimiter);
    // With the wrong one, a quote that closes a cell can seem to open one.
    const header = await findHeader(layout, rows).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    });
    if (header) return use(rows, headerOf(layout, header, ignoredColumns));
  }
  throw refusals[0] ?? wrongEncoding(file, noHeader(layout));
}

export function withWorkbook<Column extends string, T>(
  file: GivenFile,
  layout: Layout<Column>,
  ignoredColumns: readonly string[],
  use: Use<Column, T>,
): Promise<T> {
  return withWorksheets(file, async (sheets) => {
    const found = [];
    for (const sheet of sheets) {
      const header = await findHeader(layout, sheet.rows);
      if (header) found.push({ ...sheet, header });
    }
    const [sheet, second] = found;
    if (!sheet) throw importRefusal(sheetText.ofFile({ file: file.name, problem: noHeader(layout) }));
    if (second)
      throw importRefusal(
        sheetText.twoSheets({ file: file.name, holds: layout.holds, first: sheet.name, second: second.name }),
      );
    return use(sheet.rows, headerOf(layout, sheet.header, ignoredColumns));
  });
}

async function findHeader<Column extends string>(layout: Layout<Column>, rows: Rows): Promise<SheetRow | null> {
  for await (const row of rows()) {
    if (row.number > MAX_ROWS_ABOVE_HEADER) break;
    if (isHeader(layout, row)) return row;
  }
  return null;
}
