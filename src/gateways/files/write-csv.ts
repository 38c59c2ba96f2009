import { formatAmount } from '../../domain/money.js';
import type { SheetCell } from './xlsx/write-workbook.js';

// csv-stringify weighs all its options anew for each cell, and any library joins the cells into a text that must then be
// encoded. Either takes longer than the rest of an export, so the cells are written here, straight into bytes.

/** Excel splits and reads numbers as its locale says, and a file cannot tell it otherwise without losing UTF-8. */
const DIALECTS = {
  en: { delimiter: ',', decimalMark: '.' },
  ru: { delimiter: ';', decimalMark: ',' },
};
export type CsvLocale = keyof typeof DIALECTS;

/** Also within the text: an Excel that expects the other delimiter ignores the quotes, and starts a cell or a row there. */
const FORMULA_START = /^(?=[=+\-@\t\r＝＋－＠])|(?=[=+\-@])(?<=[,;\r\n]"*)/g;

const BYTES_PER_PIECE = 256 * 1024;
/** A character takes up to three, and may get an apostrophe. */
const MAX_BYTES_PER_CHARACTER = 4;
const QUOTE = 0x22;

/** By a character's code, below U+0800: whether `escaped` may change a text that has it at all, or as its first. */
const WATCHED = new Uint8Array(0x800);
const [ANYWHERE, AS_FIRST] = [1, 2];
for (const code of Buffer.from('",;\r\n')) WATCHED[code] = ANYWHERE;
for (const code of Buffer.from('=+-@\t')) WATCHED[code] = AS_FIRST;

function escaped(text: string): string {
  return text.replace(FORMULA_START, "'").replaceAll('"', '""');
}

/** Each `put` returns where it ended. */
function putAscii(bytes: Buffer, start: number, text: string): number {
  for (let index = 0; index < text.length; index++) bytes[start + index] = text.charCodeAt(index);
  return start + text.length;
}

/** As `escaped` has it, in UTF-8. Most text needs no escape, and is too short to be worth a call of `write`. */
function putText(bytes: Buffer, start: number, text: string): number {
  let at = start;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const watched = code < WATCHED.length ? WATCHED[code] : ANYWHERE;
    if (watched === ANYWHERE || (watched === AS_FIRST && index === 0)) return start + bytes.write(escaped(text), start);
    if (code < 0x80) bytes[at++] = code;
    else {
      bytes[at++] = 0xc0 | (code >> 6);
      bytes[at++] = 0x80 | (code & 0x3f);
    }
  }
  return at;
}

/** Text is always quoted, and is never a formula. Takes a batch of rows as its reader takes the bytes. */
export async function* writeCsv(batches: AsyncIterable<SheetCell[][]>, locale: CsvLocale): AsyncGenerator<Buffer> {
  const { delimiter, decimalMark } = DIALECTS[locale];
  const full: Buffer[] = [];
  let bytes = Buffer.allocUnsafe(BYTES_PER_PIECE);
  let at = bytes.write('\uFEFF');

  function put(text: string, isQuoted: boolean, ending: string): void {
    const room = (text.length + 1) * MAX_BYTES_PER_CHARACTER;
    if (at + room > bytes.length) {
      full.push(bytes.subarray(0, at));
      [bytes, at] = [Buffer.allocUnsafe(Math.max(room, BYTES_PER_PIECE)), 0];
    }
    if (isQuoted) {
      bytes[at] = QUOTE;
      at = putText(bytes, at + 1, text);
      bytes[at++] = QUOTE;
    } else at = putAscii(bytes, at, text);
    at = putAscii(bytes, at, ending);
  }

  function putRow(cells: SheetCell[]): void {
    let left = cells.length;
    for (const cell of cells) {
      const ending = --left > 0 ? delimiter : '\r\n';
      if (typeof cell === 'string') put(cell, true, ending);
      else if (cell === null) put('', false, ending);
      else if (typeof cell !== 'object') put(String(cell), false, ending);
      else if ('day' in cell) put(cell.day, true, ending);
      else put(formatAmount(cell).replace('.', decimalMark), false, ending);
    }
  }

  for await (const batch of batches) {
    batch.forEach(putRow);
    if (full.length > 0) yield* full.splice(0);
  }
  yield bytes.subarray(0, at);
}
