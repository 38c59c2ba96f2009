import { formatAmount } from '../../domain/money.js';
import type { SheetCell } from './xlsx/write-workbook.js';

/** Excel splits and reads numbers as its locale says, and a file cannot tell it otherwise without losing UTF-8. */
const DIALECTS = {
  en: { delimiter: ',', decimalMark: '.' },
  ru: { delimiter: ';', decimalMark: ',' },
};
export type CsvLocale = keyof typeof DIALECTS;

/** Also within the text: an Excel that expects the other delimiter ignores the quotes, and starts a cell or a row there. */
const FORMULA_START = /^(?=[=+\-@\t\r＝＋－＠])|(?=[=+\-@])(?<=[,;\r\n]"*)/g;
/** Few texts have any of these, and the rest need no escape. */
const MAY_NEED_ESCAPE = /^[=+\-@\t＝＋－＠]|[",;\r\n]/;

const CHARACTERS_PER_PIECE = 32 * 1024;

function quoted(text: string): string {
  return `"${MAY_NEED_ESCAPE.test(text) ? text.replace(FORMULA_START, "'").replaceAll('"', '""') : text}"`;
}

function fieldOf(cell: SheetCell, decimalMark: string): string {
  if (typeof cell === 'string') return quoted(cell);
  if (typeof cell !== 'object') return String(cell);
  if (cell === null) return '';
  return 'day' in cell ? quoted(cell.day) : formatAmount(cell).replace('.', decimalMark);
}

/**
 * Text is always quoted, and is never a formula. That leaves csv-stringify only the joining, for which it takes longer than
 * the rest of an export. Takes a batch of rows as its reader takes the bytes.
 */
export async function* writeCsv(batches: AsyncIterable<SheetCell[][]>, locale: CsvLocale): AsyncGenerator<Buffer> {
  const { delimiter, decimalMark } = DIALECTS[locale];
  let piece = '\uFEFF';
  for await (const batch of batches) {
    for (const cells of batch) piece += `${cells.map((cell) => fieldOf(cell, decimalMark)).join(delimiter)}\r\n`;
    if (piece.length < CHARACTERS_PER_PIECE) continue;
    yield Buffer.from(piece);
    piece = '';
  }
  yield Buffer.from(piece);
}
