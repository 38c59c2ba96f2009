import {
  COLUMN_NAMES,
  columnHeaded,
  REQUIRED_COLUMNS,
  spellingOf,
  type Column,
} from '../../../contracts/accrual/import-columns.js';
import { guid } from '../../../contracts/primitives.js';
import type { Branch } from '../../../domain/accrual/accrual.js';
import { amountIn, currencyIn, textIn, timeIn, type Cell, type Reading, type SheetRow } from '../../../domain/cell.js';
import { importRefusal } from '../../../domain/refusal.js';

// One row of a spreadsheet of accruals, read under its header.

export const MAX_ROWS_ABOVE_HEADER = 50;

export interface Header {
  number: number;
  /** How many cells it has, empty ones too. */
  width: number;
  /** By position. Null for one that is ignored, and absent for one without a heading. */
  columns: (Column | null | undefined)[];
  /** As the file spells them. */
  headings: Partial<Record<Column, string>>;
}

/** A column that the file lacks is absent, and a blank cell is empty. */
export type Row = Partial<Record<Column, string>> & { number: number; deal_id: string; type: Branch };

export interface CellFault {
  row: number;
  column?: Column;
  problem: string;
}

const plainText = (cell: Cell | undefined): string => {
  if (typeof cell === 'object' && 'isCovered' in cell) return '';
  const text = textIn(cell ?? '');
  return typeof text === 'string' ? text : '#';
};

/** A title may name a column by chance, so a header names at least two. */
export function isHeader({ cells }: SheetRow): boolean {
  return new Set(cells.flatMap((cell) => columnHeaded(plainText(cell)) ?? [])).size >= 2;
}

export function headerOf({ number, cells }: SheetRow, ignored: readonly string[]): Header {
  const header: Header = { number, width: cells.length, columns: [], headings: {} };
  const problems: string[] = [];
  for (const [index, heading] of Array.from(cells, plainText).entries()) {
    const column = columnHeaded(heading);
    const quoted = JSON.stringify(heading.slice(0, 60));
    if (heading === '') continue;
    if (ignored.some((name) => spellingOf(name) === spellingOf(heading))) header.columns[index] = null;
    else if (!column) problems.push(`column ${quoted} is unknown; rename it, or give --ignore-column ${quoted}`);
    else if (column in header.headings) problems.push(`column ${quoted} is there twice`);
    else [header.columns[index], header.headings[column]] = [column, heading];
  }
  for (const column of REQUIRED_COLUMNS) if (!(column in header.headings)) problems.push(`column ${column} is missing`);
  if (problems.length === 0) return header;
  const faults = problems.slice(0, COLUMN_NAMES.length).map((problem) => `row ${number}: ${problem}`);
  throw importRefusal(['Nothing was imported.', ...faults, `The columns are ${COLUMN_NAMES.join(', ')}.`].join('\n'));
}

const TYPES = new Map<string, Branch>([
  ['commission', 'commission'],
  ['комиссия', 'commission'],
  ['referral', 'referral'],
  ['реферал', 'referral'],
]);

const TOTALS = /^(итог|всего|общий итог|(sub|grand )?total|sum\b)/i;

/** After a stray quote, a cell runs on over the next rows, and each of those has a GUID beside a delimiter. */
const SWALLOWED_ROW = /^(?=[^\r\n]*[\r\n]).*(?:[\da-f]{12}\}?[;,\t]|[;,\t]\{?[\da-f]{8}-)/is;

function readCell(column: Column, cell: Cell, currency: string, timeZone: string): Reading {
  if (column === 'amount' || column === 'line_amount') return amountIn(cell, currency);
  if (column === 'cancelled_at') return timeIn(cell, timeZone);
  const text = textIn(cell);
  if (typeof text !== 'string') return text;
  if (column === 'currency') return currency;
  return text !== '' && column.endsWith('_id') ? (guid.safeParse(text).data ?? text) : text;
}

/** Null for a row that is empty, or repeats the header. */
export function readRow(sheetRow: SheetRow, { columns, width }: Header, timeZone: string): Row | CellFault[] | null {
  const { number: row, cells } = sheetRow;
  const texts = Array.from(cells, (cell, index) => (columns[index] === null ? '' : plainText(cell)));
  const textOf = (column: Column): string => texts[columns.indexOf(column)] ?? '';
  if (texts.every((text) => text === '')) return null;
  const type = TYPES.get(textOf('type').toLowerCase());
  if (!type && texts.every((text, index) => text === '' || columnHeaded(text) === columns[index]) && isHeader(sheetRow))
    return null;
  const isUnnamed =
    textOf('deal_id') + textOf('type') + textOf('status') === '' && textOf('amount') + textOf('line_amount') !== '';
  if (!type && (texts.some((text) => TOTALS.test(text)) || (isUnnamed && textOf('recipient_id') === '')))
    return [{ row, problem: 'is a row of totals; delete it' }];

  const faults: CellFault[] = [];
  const values: Partial<Record<Column, string>> = {};
  const currency = currencyIn(textOf('currency'));
  for (const [index, column] of columns.entries()) {
    if (!column) continue;
    const value = readCell(column, cells[index] ?? '', currency, timeZone);
    if (typeof value === 'string') values[column] = value;
    else faults.push({ row, column, problem: value.fault });
  }
  const stray = texts.findIndex((text, index) => text !== '' && columns[index] === undefined);
  if (stray >= 0)
    faults.push({
      row,
      problem: `has a value in cell ${stray + 1}, which has no heading; is a decimal comma outside quotes?`,
    });
  const isSplit = (column: Column): boolean =>
    typeof cells[columns.indexOf(column)] === 'string' &&
    /^\d+,\d\d?$/.test(`${textOf(column)},${plainText(cells[columns.indexOf(column) + 1])}`);
  if (stray < 0 && cells.length > width && (isSplit('amount') || isSplit('line_amount')))
    faults.push({ row, problem: 'has more cells than the header; is a decimal comma outside quotes?' });
  if (cells.some((cell) => typeof cell === 'string' && SWALLOWED_ROW.test(cell)))
    faults.push({ row, problem: 'has a cell that holds the rows below it; close or remove its opening quote' });
  if (!type) faults.push({ row, column: 'type', problem: 'must be Commission or Referral, or Комиссия or Реферал' });
  if (values.deal_id === '')
    faults.push({ row, column: 'deal_id', problem: "is missing; each row repeats its deal's" });
  return type && faults.length === 0 ? { ...values, number: row, deal_id: values.deal_id ?? '', type } : faults;
}
