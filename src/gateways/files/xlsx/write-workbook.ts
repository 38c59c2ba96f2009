import escapeXml from 'escape-html';
import { Zip, ZipDeflate } from 'fflate';
import type { Day } from '../../../domain/ledger/days.js';
import { formatAmount, fractionDigits, type Money } from '../../../domain/money.js';
import { invalidRequest } from '../../../domain/refusal.js';
import { requestText } from '../../../messages/requests.js';
import { escapeText } from './escapes.js';
import { partsAroundSheet, SHEET_END, SHEET_PATH, sheetStart, STYLES } from './written-parts.js';

// No library writes a million rows at its reader's pace with a format for each cell. exceljs has no backpressure, so it
// buffers all that a slow download has not taken. write-excel-file builds the sheet in memory. xlsx-write-stream cannot
// format a date without showing large amounts in scientific notation. So the cells are written here, and fflate packs them.

/** `Money` is written as a number, without its currency. */
export type SheetCell = string | number | boolean | { day: Day } | Money | null;

/** Excel's own limits. The first row has the headings. */
const EXCEL = { rows: 1_048_576, digits: 15 };
/** Of a part of a plain zip file. */
const MAX_SHEET_BYTES = 2 ** 32 - 1024;

const DAY_ZERO = Date.parse('1899-12-30');
const MS_PER_DAY = 86_400_000;

/** Takes a batch of rows as its reader takes the bytes. */
export async function* writeWorkbook(columns: number, batches: AsyncIterable<SheetCell[][]>): AsyncGenerator<Buffer> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    packed.push(piece);
  });
  const begin = (path: string): ZipDeflate => {
    const part = new ZipDeflate(path, { level: 3 });
    zip.add(part);
    return part;
  };
  for (const [path, content] of Object.entries(partsAroundSheet())) begin(path).push(content, true);

  const sheet = begin(SHEET_PATH);
  const letters = Array.from({ length: columns }, (_, index) => lettersOf(index));
  let [rows, bytes] = [0, 0];
  sheet.push(Buffer.from(sheetStart(columns, STYLES.general)));
  for await (const batch of batches) {
    const xml = Buffer.from(batch.map((cells) => rowOf(cells, ++rows, letters)).join(''));
    if (rows > EXCEL.rows || (bytes += xml.length) > MAX_SHEET_BYTES)
      throw invalidRequest(requestText.workbookTooLarge({ rows: EXCEL.rows - 1 }));
    sheet.push(xml);
    yield Buffer.concat(packed.splice(0));
  }
  sheet.push(Buffer.from(SHEET_END), true);
  zip.end();
  yield Buffer.concat(packed);
}

/** A, B, … Z, AA. */
function lettersOf(index: number): string {
  return (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function rowOf(cells: SheetCell[], row: number, letters: string[]): string {
  const written = cells.map((cell, index) =>
    cell === null ? '' : `<c r="${letters[index] ?? ''}${row}"${contentOf(cell)}</c>`,
  );
  return `<row r="${row}">${written.join('')}</row>`;
}

/** Text is never a formula. An amount that Excel would round is written as text. */
function contentOf(cell: NonNullable<SheetCell>): string {
  if (typeof cell === 'string') return ` t="inlineStr"><is><t>${escapeXml(escapeText(cell))}</t></is>`;
  if (typeof cell === 'number') return `><v>${cell}</v>`;
  if (typeof cell === 'boolean') return ` t="b"><v>${Number(cell)}</v>`;
  if ('day' in cell) return ` s="${STYLES.day}"><v>${(Date.parse(cell.day) - DAY_ZERO) / MS_PER_DAY}</v>`;
  const amount = formatAmount(cell);
  if (amount.replace(/\D/g, '').length > EXCEL.digits) return contentOf(amount);
  return ` s="${STYLES.amount + fractionDigits(cell.currency)}"><v>${Number(amount)}</v>`;
}
