import type { Cell, SheetRow } from '../../../domain/cell.js';

export const MAX_COLUMNS = 16_384;

/** Rows count from 1, and columns from 0. */
export interface Range {
  reference: string;
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** `C7` is in column 2 of row 7. */
export function placeOf(reference: string): { column: number; row: number } {
  const match = /^\$?([a-z]{1,3})\$?(\d+)$/i.exec(reference);
  const letters = match?.[1] ?? '';
  let column = 0;
  // In either case, a letter's low five bits are its place in the alphabet.
  for (let at = 0; at < letters.length; at++) column = column * 26 + (letters.charCodeAt(at) & 31);
  if (column < 1 || column > MAX_COLUMNS) throw new RangeError('No such cell');
  return { column: column - 1, row: Number(match?.[2]) };
}

/** From `C7:D9`, or `C7` alone. */
export function rangeOf(reference: string): Range {
  const [first = '', last = first] = reference.split(':');
  const [from, to] = [placeOf(first), placeOf(last)];
  if (from.row > to.row || from.column > to.column) throw new RangeError('A range runs backwards');
  return { reference, top: from.row, bottom: to.row, left: from.column, right: to.column };
}

export interface Overlay {
  /** From the next row on, every cell of the range but its first reads as `cell`, whatever it stores. */
  add: (range: Range, cell: Cell) => void;
  /** Takes the rows in their order. */
  apply: (row: SheetRow & { cells: (Cell | undefined)[] }) => void;
}

export function createOverlay(): Overlay {
  let open: { range: Range; cell: Cell }[] = [];
  return {
    add: (range, cell) => void open.push({ range, cell }),
    apply({ number, cells }) {
      open = open.filter(({ range }) => range.bottom >= number);
      let covered = 0;
      for (const { range, cell } of open) {
        if ((covered += range.right - range.left + 1) > MAX_COLUMNS) throw new RangeError('Ranges overlap');
        for (let column = range.left + (number === range.top ? 1 : 0); column <= range.right; column++)
          cells[column] = cell;
      }
    },
  };
}
