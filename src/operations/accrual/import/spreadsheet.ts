import { setImmediate } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { ACCRUALS, type Column } from '../../../contracts/accrual/import-columns.js';
import { parseImportLine } from '../../../contracts/accrual/import-line.js';
import { faultsIn } from '../../../contracts/wording.js';
import { isInn, partyWithInn } from '../../../domain/party/reference.js';
import { atField, importRefusal } from '../../../domain/refusal.js';
import type { GivenFile } from '../../../gateways/files/text.js';
import { importText } from '../../../messages/imports.js';
import { sheetText } from '../../../messages/sheets.js';
import { describeFault, type Header } from '../../sheet/header.js';
import { MAX_ROWS_ABOVE_HEADER, withCsv, withWorkbook, type Rows } from '../../sheet/open.js';
import { cellOfProblem, faultsBetween, jsonLineOf } from './sheet-deals.js';
import { PARTY_COLUMNS, readRow, type CellFault, type Row } from './sheet-rows.js';
import { countLines, keepFaults, MAX_LINES, type Fault, type Source, type SourceLine } from './source.js';

export interface SheetOptions {
  timeZone: string;
  ignoredColumns: readonly string[];
  partiesByInn: (inns: Iterable<string>) => Promise<Map<string, string[]>>;
}

/** A small workbook can repeat one long string in every row. */
const MAX_KEPT_BYTES = getHeapStatistics().heap_size_limit / 3;

const DEALS_AT_ONCE = 100;

/** Node keeps a string in one byte a character, unless any of them needs two. */
const bytesIn = (text: string): number => text.length * (/[\u0100-\uFFFF]/.test(text) ? 2 : 1);

export async function openCsv(file: GivenFile, options: SheetOptions): Promise<Source> {
  if ((await countLines(file, MAX_LINES + MAX_ROWS_ABOVE_HEADER)).count === 0)
    throw importRefusal(sheetText.fileEmpty({ file: file.name }));
  return withCsv(file, ACCRUALS, options.ignoredColumns, (rows, header) => gather(file, rows, header, options));
}

export function openWorkbook(file: GivenFile, options: SheetOptions): Promise<Source> {
  return withWorkbook(file, ACCRUALS, options.ignoredColumns, (rows, header) => gather(file, rows, header, options));
}

/** A deal's rows need not be adjacent, so all are kept until the file's end, as compact text. */
async function gather(
  file: GivenFile,
  rows: Rows,
  header: Header<Column>,
  { timeZone, partiesByInn }: SheetOptions,
): Promise<Source> {
  const names = ['number', ...header.columns.flatMap((column) => column ?? [])] as const;
  const packed = new Map<string, string>();
  const rowsIn = (text: string): Row[] =>
    (JSON.parse(`[${text}]`) as unknown[][]).map((values) => {
      const row: Record<string, unknown> = {};
      names.forEach((name, index) => (row[name] = values[index]));
      return row as Row;
    });
  const faultsOf = (cells: CellFault[]): Fault[] =>
    cells.map(({ row, ...cell }) => ({ lineNumber: row, ...cell, isPlaced: true }));
  const unread: Fault[] = [];
  const inns = new Set<string>();
  let [lines, keptBytes] = [0, 0];
  for await (const sheetRow of rows()) {
    const row = sheetRow.number > header.number ? readRow(sheetRow, header, timeZone) : null;
    if (row === null) continue;
    if (++lines > MAX_LINES) throw importRefusal(sheetText.tooManyRows({ file: file.name, max: MAX_LINES }));
    if (Array.isArray(row)) {
      keepFaults(unread, faultsOf(row));
      continue;
    }
    for (const column of PARTY_COLUMNS) if (isInn(row[column] ?? '')) inns.add(row[column] ?? '');
    // A copy, since a part of a string would keep the whole piece of the file that it was cut from in memory.
    const deal = JSON.stringify(row.deal_id);
    const [earlier, own] = [packed.get(deal), JSON.stringify(names.map((name) => row[name]))];
    if ((keptBytes += bytesIn(own)) > MAX_KEPT_BYTES) throw importRefusal(importText.tooMuchText({ file: file.name }));
    packed.set(deal, earlier ? `${earlier},${own}` : own);
  }

  const deals = new Map([...packed.values()].map((text) => [parseInt(text.slice(1, 12)), text]));

  const withInn = await partiesByInn(inns);

  /** Puts each party's ID in place of its INN, so that the row is the one that it would be with the ID. */
  function replaceInns(row: Row): CellFault[] {
    return PARTY_COLUMNS.flatMap((column) => {
      const text = row[column] ?? '';
      if (!inns.has(text)) return [];
      const id = partyWithInn(text, withInn.get(text));
      if (typeof id !== 'string') return { row: row.number, column, problem: id.fault };
      row[column] = id;
      return [];
    });
  }

  function entryOf(lineNumber: number, own: Row[]): SourceLine | Fault[] {
    const unknown = inns.size > 0 ? own.flatMap(replaceInns) : [];
    const disagreements = unknown.length > 0 ? unknown : faultsBetween(own);
    if (disagreements.length > 0) return faultsOf(disagreements);
    const parsed = parseImportLine(jsonLineOf(own));
    if (parsed.success) return Object.assign(parsed.data, { lineNumber });
    return faultsIn(parsed.error).map(({ field, fault }) => ({ lineNumber, problem: atField(field, fault) }));
  }

  return {
    lines,
    entries: deals.size,
    unit: 'row',
    async *read() {
      yield [unread];
      const lineNumbers = [...deals.keys()];
      for (let first = 0; first < lineNumbers.length; first += DEALS_AT_ONCE) {
        // Lets PostgreSQL's answers, and other requests, through.
        await setImmediate();
        yield lineNumbers
          .slice(first, first + DEALS_AT_ONCE)
          .map((number) => entryOf(number, rowsIn(deals.get(number) ?? '')));
      }
    },
    describe(fault) {
      const cell = fault.isPlaced
        ? { ...fault, row: fault.lineNumber }
        : cellOfProblem(rowsIn(deals.get(fault.lineNumber) ?? ''), fault.problem);
      return { lineNumber: cell.row, text: describeFault(header, cell) };
    },
  };
}
