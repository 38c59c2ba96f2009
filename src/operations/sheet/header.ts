import { columnHeaded, columnsOf, headingOf, spellingOf, type Layout } from '../../contracts/columns.js';
import { textIn, type Cell, type SheetRow } from '../../domain/cell.js';
import { importRefusal } from '../../domain/refusal.js';
import { joined, type Phrase } from '../../language/phrase.js';
import { sheetText } from '../../messages/sheets.js';

// The header of any spreadsheet, and what can be wrong with a row under it, whatever its columns mean.

export interface Header<Column extends string> {
  layout: Layout<Column>;
  number: number;
  /** How many cells it has, empty ones too. */
  width: number;
  /** By position. Null for one that is ignored, and absent for one without a heading. */
  columns: (Column | null | undefined)[];
  /** As the file spells them. */
  headings: Partial<Record<Column, string>>;
}

export interface CellFault<Column extends string> {
  row: number;
  column?: Column | undefined;
  problem: Phrase;
}

export function describeFault<Column extends string>(
  { layout, headings }: Header<Column>,
  { row, column, problem }: CellFault<Column>,
): Phrase {
  return column
    ? sheetText.inCell({ row, column: headings[column] ?? headingOf(layout, column), problem })
    : sheetText.inRow({ row, problem });
}

function plainText(cell: Cell | undefined): string {
  if (typeof cell === 'object' && 'isCovered' in cell) return '';
  const text = textIn(cell ?? '');
  return typeof text === 'string' ? text : '#';
}

/** A title may name a column by chance, so a header names at least two. */
export function isHeader<Column extends string>(layout: Layout<Column>, { cells }: SheetRow): boolean {
  return new Set(cells.flatMap((cell) => columnHeaded(layout, plainText(cell)) ?? [])).size >= 2;
}

export function headerOf<Column extends string>(
  layout: Layout<Column>,
  { number, cells }: SheetRow,
  ignored: readonly string[],
): Header<Column> {
  const header: Header<Column> = { layout, number, width: cells.length, columns: [], headings: {} };
  const problems: Phrase[] = [];
  for (const [index, heading] of Array.from(cells, plainText).entries()) {
    const column = columnHeaded(layout, heading);
    const quoted = JSON.stringify(heading.slice(0, 60));
    if (heading === '') continue;
    if (ignored.some((name) => spellingOf(name) === spellingOf(heading))) header.columns[index] = null;
    else if (!column) problems.push(sheetText.unknownColumn({ column: quoted }));
    else if (column in header.headings) problems.push(sheetText.columnTwice({ column: quoted }));
    else [header.columns[index], header.headings[column]] = [column, heading];
  }
  for (const column of layout.required)
    if (!(column in header.headings)) problems.push(sheetText.columnMissing({ column: headingOf(layout, column) }));
  if (problems.length === 0) return header;
  const names = columnsOf(layout);
  const faults = problems.slice(0, names.length).map((problem) => sheetText.inRow({ row: number, problem }));
  throw importRefusal(
    joined(
      [
        sheetText.nothingImported(),
        ...faults,
        sheetText.columnsAre({
          columns: joined(
            names.map((name) => headingOf(layout, name)),
            ', ',
          ),
        }),
      ],
      '\n',
    ),
  );
}

/** Each cell as text, with the ignored ones empty. Null for a row that is empty, or repeats the header. */
export function textsOf<Column extends string>(
  layout: Layout<Column>,
  { columns }: Header<Column>,
  row: SheetRow,
): string[] | null {
  const texts = [...row.cells].map((cell, index) => (columns[index] === null ? '' : plainText(cell)));
  if (texts.every((text) => text === '')) return null;
  const isRepeat = texts.every((text, index) => text === '' || columnHeaded(layout, text) === columns[index]);
  return isRepeat && isHeader(layout, row) ? null : texts;
}

export const TOTALS = /^(итог|всего|общий итог|(sub|grand )?total|sum\b)/i;

/** After a stray quote, a cell runs on over the next rows, and each of those has a GUID or an INN beside a delimiter. */
const SWALLOWED_ROW =
  /^(?=[^\r\n]*[\r\n]).*(?:[\da-f]{12}\}?[;,\t]|[;,\t]\{?[\da-f]{8}-|[\r\n;\t]\d{10}[;,\t]|,\d{10},)/is;

/** What shows that a row's cells are not under their headings. A decimal comma can split one of `amounts` in two. */
export function faultsOfShape<Column extends string>(
  { columns, width }: Header<Column>,
  { number: row, cells }: SheetRow,
  texts: readonly string[],
  amounts: readonly Column[],
): CellFault<Column>[] {
  const problems: Phrase[] = [];
  const cause = amounts.length > 0 ? sheetText.decimalComma() : sheetText.strayDelimiter();
  const stray = texts.findIndex((text, index) => text !== '' && columns[index] === undefined);
  const isSplit = (index: number): boolean =>
    typeof cells[index] === 'string' && /^\d+,\d\d?$/.test(`${texts[index]},${plainText(cells[index + 1])}`);
  if (stray >= 0) problems.push(sheetText.noHeading({ cell: stray + 1, cause }));
  else if (cells.length > width && amounts.some((column) => isSplit(columns.indexOf(column))))
    problems.push(sheetText.tooManyCells({ cause }));
  if (cells.some((cell) => typeof cell === 'string' && SWALLOWED_ROW.test(cell)))
    problems.push(sheetText.swallowedRows());
  return problems.map((problem) => ({ row, problem }));
}
