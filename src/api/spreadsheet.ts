import { stringify } from 'csv-stringify';
import { createRequire } from 'node:module';
import { pipeline, Readable, type Transform } from 'node:stream';
import { formatAmount, type Money } from '../domain/money.js';
import { invalidRequest } from '../domain/refusal.js';
import { escapeText } from '../gateways/files/xlsx/escapes.js';

/** `Money` is written as a number, without its currency. */
export type SheetCell = string | number | boolean | Date | Money | null;

/** The fields of a row that are cells as they stand. */
type CellField<Row> = { [Field in keyof Row]-?: Row[Field] extends SheetCell | undefined ? Field : never }[keyof Row];

export interface Sheet<Row> {
  rows: AsyncIterable<Row> | Iterable<Row>;
  /** By heading: a field of the row, or how to work the cell out. */
  columns: Record<string, CellField<Row> | ((row: Row) => SheetCell)>;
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

/** An Excel that expects the other delimiter ignores the quotes, and starts a cell or a row inside the text. */
const FORMULA_WITHIN = /[,;\r\n]"*(?=[=+\-@])/g;

/** Excel's own limits. The first row has the headings. */
const EXCEL = { rows: 1_048_576, digits: 15 };

/** Reads rows as its reader takes them. A failure midway breaks the stream. */
export function writeSheet<Row>({ rows, columns }: Sheet<Row>, format: SheetFormat, locale: CsvLocale): Readable {
  const cells = Object.values(columns);
  async function* records(): AsyncGenerator<unknown[]> {
    let count = 1;
    yield Object.keys(columns);
    for await (const row of rows) {
      const record = cells.map((cell) => (typeof cell === 'function' ? cell(row) : ((row[cell] ?? null) as SheetCell)));
      if (format === 'xlsx' && ++count > EXCEL.rows)
        throw invalidRequest(`A workbook takes ${EXCEL.rows - 1} rows. Ask for fewer days, or for CSV.`);
      yield format === 'xlsx' ? record.map(workbookCell) : record;
    }
  }
  // The reader hears of a failure from the stream that it is given.
  return pipeline(Readable.from(records()), format === 'xlsx' ? workbookWriter() : csvWriter(locale), () => undefined);
}

function csvWriter(locale: CsvLocale): Transform {
  const { delimiter, decimalMark } = DIALECTS[locale];
  return stringify({
    bom: true,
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
}

/** Loaded on first use, so that no other command waits for it. It writes text as text, never as a formula. */
function workbookWriter(): Transform {
  const Writer = createRequire(import.meta.url)('xlsx-write-stream') as new () => Transform;
  return new Writer();
}

/** An amount that Excel would round is written as text. */
function workbookCell(cell: SheetCell): Exclude<SheetCell, Money> {
  if (typeof cell === 'string') return escapeText(cell);
  if (cell === null || typeof cell !== 'object' || cell instanceof Date) return cell;
  const amount = formatAmount(cell);
  return amount.replace(/\D/g, '').length > EXCEL.digits ? amount : Number(amount);
}
