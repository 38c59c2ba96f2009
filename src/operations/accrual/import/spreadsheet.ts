import { getHeapStatistics } from 'node:v8';
import { z } from 'zod';
import { importLine } from '../../../contracts/accrual/import-line.js';
import type { SheetRow } from '../../../domain/cell.js';
import { importRefusal } from '../../../domain/refusal.js';
import { DELIMITERS, rowsOfCsv } from '../../../gateways/files/csv.js';
import { wrongEncoding, type GivenFile } from '../../../gateways/files/text.js';
import { withWorksheets } from '../../../gateways/files/xlsx/workbook.js';
import { cellOfProblem, faultsBetween, jsonLineOf } from './sheet-deals.js';
import {
  headerOf,
  isHeader,
  MAX_ROWS_ABOVE_HEADER,
  readRow,
  type CellFault,
  type Header,
  type Row,
} from './sheet-rows.js';
import { countLines, keepFaults, MAX_LINES, type Fault, type Source, type SourceLine } from './source.js';

export interface SheetOptions {
  timeZone: string;
  ignoredColumns: readonly string[];
}

type Rows = () => AsyncIterable<SheetRow>;

const NO_HEADER = `has no row, among its first ${MAX_ROWS_ABOVE_HEADER}, with columns such as deal_id and type, or Сделка and Тип`;

/** A small workbook can repeat one long string in every row. */
const MAX_KEPT_BYTES = getHeapStatistics().heap_size_limit / 3;

/** Node keeps a string in one byte a character, unless any of them needs two. */
const bytesIn = (text: string): number => text.length * (/[\u0100-\uFFFF]/.test(text) ? 2 : 1);

/** The delimiter is the one with which the file has a header. */
export async function openCsv(file: GivenFile, options: SheetOptions): Promise<Source> {
  if ((await countLines(file, MAX_LINES + MAX_ROWS_ABOVE_HEADER)).count === 0)
    throw importRefusal(`${file.name} is empty.`);
  for (const delimiter of DELIMITERS) {
    const rows: Rows = () => rowsOfCsv(file, delimiter);
    const header = await findHeader(rows);
    if (header) return gather(file, rows, headerOf(header, options.ignoredColumns), options);
  }
  throw wrongEncoding(file, NO_HEADER);
}

export function openWorkbook(file: GivenFile, options: SheetOptions): Promise<Source> {
  return withWorksheets(file, async (sheets) => {
    const found = [];
    for (const sheet of sheets) {
      const header = await findHeader(sheet.rows);
      if (header) found.push({ ...sheet, header });
    }
    const [sheet, second] = found;
    if (!sheet) throw importRefusal(`${file.name} ${NO_HEADER}.`);
    if (second)
      throw importRefusal(`${file.name} has accruals on both "${sheet.name}" and "${second.name}". Keep one sheet.`);
    return gather(file, sheet.rows, headerOf(sheet.header, options.ignoredColumns), options);
  });
}

async function findHeader(rows: Rows): Promise<SheetRow | null> {
  for await (const row of rows()) {
    if (row.number > MAX_ROWS_ABOVE_HEADER) break;
    if (isHeader(row)) return row;
  }
  return null;
}

/** A deal's rows need not be adjacent, so all are kept until the file's end, as compact text. */
async function gather(file: GivenFile, rows: Rows, header: Header, { timeZone }: SheetOptions): Promise<Source> {
  const names = ['number', ...header.columns.flatMap((column) => column ?? [])] as const;
  const packed = new Map<string, string>();
  const rowsIn = (text: string): Row[] =>
    (JSON.parse(`[${text}]`) as unknown[][]).map(
      (values) => Object.fromEntries(names.map((name, index) => [name, values[index]])) as Row,
    );
  const faultsOf = (cells: CellFault[]): Fault[] =>
    cells.map(({ row, ...cell }) => ({ lineNumber: row, ...cell, isPlaced: true }));
  const unread: Fault[] = [];
  let [lines, keptBytes] = [0, 0];
  for await (const sheetRow of rows()) {
    const row = sheetRow.number > header.number ? readRow(sheetRow, header, timeZone) : null;
    if (row === null) continue;
    if (++lines > MAX_LINES) throw importRefusal(`${file.name} has more than ${MAX_LINES} rows. Split it.`);
    if (Array.isArray(row)) {
      keepFaults(unread, faultsOf(row));
      continue;
    }
    const [earlier, own] = [packed.get(row.deal_id), JSON.stringify(names.map((name) => row[name]))];
    if ((keptBytes += bytesIn(own)) > MAX_KEPT_BYTES)
      throw importRefusal(`${file.name} has more text than this process has memory for. Split it.`);
    packed.set(row.deal_id, earlier ? `${earlier},${own}` : own);
  }

  const deals = new Map([...packed.values()].map((text) => [parseInt(text.slice(1, 12)), text]));

  function entryOf(lineNumber: number, own: Row[]): SourceLine | Fault[] {
    const disagreements = faultsBetween(own);
    if (disagreements.length > 0) return faultsOf(disagreements);
    const parsed = importLine.safeParse(jsonLineOf(own));
    if (parsed.success) return { lineNumber, ...parsed.data };
    return parsed.error.issues.map(({ path, message }) => ({
      lineNumber,
      problem: `${z.core.toDotPath(path)} ${message}`,
    }));
  }

  return {
    lines,
    entries: deals.size,
    unit: 'row',
    *read() {
      yield [unread];
      for (const [lineNumber, text] of deals) yield [entryOf(lineNumber, rowsIn(text))];
    },
    describe(fault) {
      const { row, column, problem } = fault.isPlaced
        ? { ...fault, row: fault.lineNumber }
        : cellOfProblem(rowsIn(deals.get(fault.lineNumber) ?? ''), fault.problem);
      const place = column ? `, column ${header.headings[column] ?? column}` : '';
      return { lineNumber: row, text: `row ${row}${place}: ${problem}` };
    },
  };
}
