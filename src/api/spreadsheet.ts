import { stringify, type Options } from 'csv-stringify/sync';
import type { Day } from '../domain/ledger/days.js';
import { formatAmount, type Money } from '../domain/money.js';
import { writeWorkbook, type SheetCell } from '../gateways/files/xlsx/write-workbook.js';
import { Phrase, word, type Reader } from '../language/phrase.js';
import { FILE_WORDS } from '../messages/exports.js';
import { inBatches } from './paging.js';

export type Cell = SheetCell | Phrase;

/** The fields of a row that are cells as they stand. */
type CellField<Row> = { [Field in keyof Row]-?: Row[Field] extends Cell | undefined ? Field : never }[keyof Row];

export type Column<Row> = CellField<Row> | ((row: Row) => Cell);

export interface Sheet<Row> {
  rows: AsyncIterable<Row> | Iterable<Row>;
  /** By heading: a field of the row, or how to work the cell out. */
  columns: Record<string, Column<Row>>;
}

export const SHEET_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};
export type SheetFormat = keyof typeof SHEET_TYPES;

/** Excel splits and reads numbers as its locale says, and a file cannot tell it otherwise without losing UTF-8. */
const DIALECTS = {
  en: { delimiter: ',', decimalMark: '.' },
  ru: { delimiter: ';', decimalMark: ',' },
};
type CsvLocale = keyof typeof DIALECTS;

/** Also within the text: an Excel that expects the other delimiter ignores the quotes, and starts a cell or a row there. */
const FORMULA_START = /^(?=[=+\-@\t\r＝＋－＠])|(?=[=+\-@])(?<=[,;\r\n]"*)/g;

const ROWS_PER_PIECE = 100;

/** A date in a workbook, and `2026-03-01` in CSV. */
export function dayCell(day: Day | null | undefined): SheetCell {
  return day ? { day } : null;
}

/** Of one of the service's own amounts, which have all of their currency's decimals. */
export function amountCell(amount: string | null | undefined, currency: string | null): Money | null {
  return amount && currency ? { amountMinor: BigInt(amount.replace('.', '')), currency } : null;
}

export function cellOf<Row>(row: Row, column: Column<Row>): Cell {
  return typeof column === 'function' ? column(row) : ((row[column] ?? null) as Cell);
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
  const cells = Object.values(columns);
  const inWords = (cell: Cell): SheetCell => {
    if (cell instanceof Phrase) return word(reader, cell);
    if (!reader || cell === null) return cell;
    if (typeof cell === 'boolean') return FILE_WORDS[cell ? 'true' : 'false'];
    return format === 'csv' && typeof cell === 'object' && 'day' in cell ? word(reader, cell) : cell;
  };
  const recordOf = (row: Row): SheetCell[] => cells.map((column) => inWords(cellOf(row, column)));
  async function* records(): AsyncGenerator<SheetCell[][]> {
    yield [Object.keys(columns).map((heading) => (reader ? inRussian(heading) : heading))];
    for await (const batch of inBatches(rows, ROWS_PER_PIECE)) yield batch.map(recordOf);
  }
  return format === 'xlsx' ? writeWorkbook(cells.length, records()) : writeCsv(records(), locale);
}

async function* writeCsv(batches: AsyncIterable<SheetCell[][]>, locale: CsvLocale): AsyncGenerator<Buffer> {
  const { delimiter, decimalMark } = DIALECTS[locale];
  const options: Options = {
    delimiter,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: {
      string: (text) => text.replace(FORMULA_START, "'"),
      boolean: String,
      object: (money: unknown) => formatAmount(money as Money).replace('.', decimalMark),
    },
  };
  const withDayAsText = (cell: SheetCell): SheetCell =>
    cell !== null && typeof cell === 'object' && 'day' in cell ? cell.day : cell;
  yield Buffer.from('\uFEFF');
  for await (const batch of batches)
    yield Buffer.from(
      stringify(
        batch.map((cells) => cells.map(withDayAsText)),
        options,
      ),
    );
}
