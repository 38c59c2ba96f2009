import { extname } from 'node:path';
import type { Layout } from '../../contracts/columns.js';
import { MAX_UPLOAD_MIB } from '../../contracts/command.js';
import type { Cell } from '../../domain/cell.js';
import { importRefusal } from '../../domain/refusal.js';
import { requireReadable, type GivenFile } from '../../gateways/files/text.js';
import { joined } from '../../language/phrase.js';
import { fieldText } from '../../messages/fields.js';
import { sheetText } from '../../messages/sheets.js';
import { describeFault, faultsOfShape, textsOf, type CellFault, type Header } from './header.js';

// A spreadsheet that is small enough to be read whole, and is loaded whole or not at all.

const MAX_FAULTS_WORDED = 1000;
const MAX_CELL_CHARACTERS = 2000;
/** The word alone, since a company may be called «Итог-Сервис». */
const TOTALS = /^(итого?|всего|общий итог|(sub|grand )?total|sum):?$/i;

export interface TableRow<Column extends string> {
  number: number;
  /** A column that the file lacks is absent, and a blank cell is empty. */
  cells: Partial<Record<Column, Cell>>;
}

export interface Table<Column extends string> {
  header: Header<Column>;
  rows: TableRow<Column>[];
  /** Of the rows that could not be read, and are not among `rows`. */
  faults: CellFault<Column>[];
}

interface TableOptions<Column extends string> {
  ignoredColumns?: readonly string[] | undefined;
  maxRows: number;
  /** The columns that hold amounts. */
  amounts?: readonly Column[];
}

export async function readTable<Column extends string>(
  file: GivenFile,
  layout: Layout<Column>,
  { ignoredColumns = [], maxRows, amounts = [] }: TableOptions<Column>,
): Promise<Table<Column>> {
  if ((await requireReadable(file, MAX_UPLOAD_MIB)) === 0)
    throw importRefusal(sheetText.fileEmpty({ file: file.name }));
  const ending = extname(file.name).toLowerCase();
  if (!['.xlsx', '.csv', '.tsv'].includes(ending)) throw importRefusal(sheetText.saveAsSheet({ file: file.name }));
  // Loaded here, so that no other command waits for the spreadsheet libraries.
  const { withCsv, withWorkbook } = await import('./open.js');
  return (ending === '.xlsx' ? withWorkbook : withCsv)(file, layout, ignoredColumns, async (rows, header) => {
    const table: Table<Column> = { header, rows: [], faults: [] };
    let count = 0;
    for await (const row of rows()) {
      const texts = row.number > header.number ? textsOf(layout, header, row) : null;
      if (texts === null) continue;
      if (++count > maxRows) throw importRefusal(sheetText.tooManyRows({ file: file.name, max: maxRows }));
      const faults = faultsOfShape(header, row, texts, amounts);
      if (TOTALS.test(texts.find((text) => text !== '') ?? ''))
        faults.push({ row: row.number, problem: sheetText.totals() });
      const cells: TableRow<Column>['cells'] = {};
      for (const [index, column] of header.columns.entries()) {
        if (!column) continue;
        cells[column] = row.cells[index] ?? '';
        if ((texts[index] ?? '').length > MAX_CELL_CHARACTERS)
          faults.push({ row: row.number, column, problem: fieldText.tooLong({ max: MAX_CELL_CHARACTERS }) });
      }
      if (faults.length > 0) table.faults.push(...faults);
      else table.rows.push({ number: row.number, cells });
    }
    if (count === 0) throw importRefusal(sheetText.noRows({ file: file.name }));
    return table;
  });
}

/** Refuses the file with the table's own faults and these, if there is any, each with its row and column. */
export function requireNoFaults<Column extends string>(
  table: Table<Column>,
  found: readonly CellFault<Column>[],
): void {
  const faults = [...table.faults, ...found].sort((one, other) => one.row - other.row);
  if (faults.length === 0) return;
  const texts = faults.slice(0, MAX_FAULTS_WORDED).map((fault) => describeFault(table.header, fault));
  const rest = faults.length > texts.length ? [sheetText.more({ count: faults.length - texts.length })] : [];
  throw importRefusal(joined([sheetText.nothingImported(), ...texts, ...rest], '\n'));
}
