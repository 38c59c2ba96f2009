import type { Day } from '../domain/ledger/days.js';
import type { Money } from '../domain/money.js';
import { writeCsv, type CsvLocale } from '../gateways/files/write-csv.js';
import { writeWorkbook, type SheetCell } from '../gateways/files/xlsx/write-workbook.js';
import { Phrase, word, type Reader } from '../language/phrase.js';
import { FILE_WORDS } from '../messages/exports.js';

export type Cell = SheetCell | Phrase;

/** The fields of a row that are cells as they stand. */
type CellField<Row> = { [Field in keyof Row]-?: Row[Field] extends Cell | undefined ? Field : never }[keyof Row];

export type Column<Row> = CellField<Row> | ((row: Row) => Cell);

export interface Sheet<Row> {
  /** One by one if they are at hand, and in batches if they must be waited for. */
  rows: Iterable<Row> | AsyncIterable<Row[]>;
  /** By heading: a field of the row, or how to work the cell out. */
  columns: Record<string, Column<Row>>;
}

export const SHEET_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};
export type SheetFormat = keyof typeof SHEET_TYPES;

const ROWS_PER_PIECE = 100;

/** A date in a workbook, and `2026-03-01` in CSV. */
export function dayCell(day: Day | null | undefined): SheetCell {
  return day ? { day } : null;
}

/** Of one of the service's own amounts, which have all of their currency's decimals. */
export function amountCell(amount: string | null | undefined, currency: string | null): Money | null {
  return amount && currency ? { amountMinor: BigInt(amount.replace('.', '')), currency } : null;
}

export function cellsIn<Row>(column: Column<Row>): (row: Row) => Cell {
  return typeof column === 'function' ? column : (row): Cell => (row[column] ?? null) as Cell;
}

export function batchesOf<Row>(rows: Sheet<Row>['rows']): AsyncIterable<Iterable<Row>> | [Iterable<Row>] {
  return Symbol.asyncIterator in rows ? rows : [rows];
}

export interface Manner {
  locale: CsvLocale;
  /** Of a file in Russian. */
  reader?: Reader | undefined;
  inRussian?: (heading: string) => string;
}

/** Reads rows as its reader takes the bytes. */
export function writeSheet<Row>(
  { rows, columns }: Sheet<Row>,
  format: SheetFormat,
  { locale, reader, inRussian = String }: Manner,
): AsyncGenerator<Buffer> {
  const cells = Object.values(columns).map(cellsIn);
  const days = new Map<Day, string>();
  const dayInWords = (day: Day): string => {
    const text = days.get(day) ?? word(reader, { day });
    days.set(day, text);
    return text;
  };
  const inWords = (cell: Cell): SheetCell => {
    if (typeof cell === 'string' || cell === null) return cell;
    if (cell instanceof Phrase) return word(reader, cell);
    if (!reader) return cell;
    if (typeof cell === 'boolean') return FILE_WORDS[cell ? 'true' : 'false'];
    return format === 'csv' && typeof cell === 'object' && 'day' in cell ? dayInWords(cell.day) : cell;
  };
  const recordOf = (row: Row): SheetCell[] => cells.map((cellIn) => inWords(cellIn(row)));
  async function* records(): AsyncGenerator<SheetCell[][]> {
    yield [Object.keys(columns).map((heading) => (reader ? inRussian(heading) : heading))];
    for await (const batch of batchesOf(rows)) {
      const piece: SheetCell[][] = [];
      for (const row of batch) if (piece.push(recordOf(row)) === ROWS_PER_PIECE) yield piece.splice(0);
      if (piece.length > 0) yield piece;
    }
  }
  return format === 'xlsx' ? writeWorkbook(cells.length, records()) : writeCsv(records(), locale);
}
