import type { Cell, SheetRow } from '../../../domain/cell.js';
import { sheetText } from '../../../messages/sheets.js';
import { unescapeText } from './escapes.js';
import type { NumberFormat } from './number-format.js';
import { flagIn, mentions, requireShort, TooLarge, visitAll, visiting, type Attributes, type Parts } from './parts.js';
import { createOverlay, MAX_COLUMNS, placeOf, rangeOf, type Range } from './ranges.js';

const MAX_MERGES = 1_000_000;

/** What a cell needs of its workbook. */
export interface Workbook {
  strings: string[];
  /** By style. */
  formats: (NumberFormat | undefined)[];
  firstDay: string;
  /** A program that cannot calculate stores any value for a formula, and asks Excel to calculate on opening. */
  isCalculated: boolean;
}

/** What a worksheet says of its cells after the last of them. */
interface Ending {
  /** From the top down. */
  merges: Range[];
  isCalculated: boolean;
}

/** A cell's child elements. */
interface Stored {
  value?: string;
  inlineText?: string;
  formula?: Attributes;
}

const NO_VALUE = { fault: sheetText.formulaWithoutValue() };
const NOT_CALCULATED = {
  fault: sheetText.notCalculated(),
};

/** Each call reads the rows anew. */
export function worksheetReader(parts: Parts, path: string, workbook: Workbook): () => AsyncGenerator<SheetRow> {
  let ending: Ending | undefined;
  return async function* () {
    ending ??= await endingOf(parts, path);
    const isCalculated = workbook.isCalculated && ending.isCalculated;
    yield* rowsOf(parts, path, { ...workbook, isCalculated }, ending.merges);
  };
}

async function endingOf(parts: Parts, path: string): Promise<Ending> {
  const ending: Ending = { merges: [], isCalculated: true };
  if (!(await mentions(parts, path, ['mergeCell', 'sheetCalcPr']))) return ending;
  await visitAll(parts, path, (name, { ref = '', fullCalcOnLoad }) => {
    if (name === 'sheetCalcPr' && flagIn(fullCalcOnLoad)) ending.isCalculated = false;
    // A part of a string would keep the whole piece of XML that it was cut from in memory.
    if (name === 'mergeCell' && ending.merges.push(rangeOf(structuredClone(ref))) > MAX_MERGES)
      throw new TooLarge(sheetText.tooManyMerges({ max: MAX_MERGES }));
  });
  ending.merges.sort((one, other) => one.top - other.top);
  return ending;
}

async function* rowsOf(parts: Parts, path: string, workbook: Workbook, merges: Range[]): AsyncGenerator<SheetRow> {
  const rows: SheetRow[] = [];
  const overlay = createOverlay();
  let [cells, stored] = [[] as (Cell | undefined)[], {} as Stored];
  let [number, column, characters, mergesBegun] = [0, -1, 0, 0];
  let namedRow: number | undefined;

  function endCell({ r: reference, t: type = 'n', s: style = '0' }: Attributes): void {
    const place = reference ? placeOf(reference) : { column: column + 1, row: namedRow };
    if (place.column >= MAX_COLUMNS || cells[place.column] !== undefined || place.row !== (namedRow ?? place.row))
      throw new RangeError('A cell is out of place');
    const cell = cellOf(stored, type, Number(style), workbook);
    // An array formula stands in its first cell alone, and gives the values of its whole range.
    const { t: kind, ref: range } = stored.formula ?? {};
    if (range && kind !== 'shared' && (cell === NO_VALUE || cell === NOT_CALCULATED)) overlay.add(rangeOf(range), cell);
    cells[place.column] = cell;
    column = place.column;
    namedRow = place.row;
    stored = {};
  }

  function endRow({ r: reference }: Attributes): void {
    const row = { number: reference ? Number(reference) : (namedRow ?? number + 1), cells };
    if (!(row.number > number) || row.number !== (namedRow ?? row.number))
      throw new RangeError('A row is out of place');
    for (let merge; (merge = merges[mergesBegun]) && merge.top <= row.number; mergesBegun++)
      overlay.add(merge, coveredBy(merge, merge.top === row.number ? cells[merge.left] : undefined));
    overlay.apply(row);
    rows.push(row);
    [number, cells, column, namedRow, characters] = [row.number, [], -1, undefined, 0];
  }

  const pieces = visiting(parts, path, (name, attributes, text, within) => {
    if (within[1] !== 'sheetData') return;
    requireShort((characters += text.length));
    if (name === 'v') stored.value = text;
    else if (name === 'c') endCell(attributes);
    else if (name === 'row') endRow(attributes);
    else if (name === 'f') stored.formula = attributes;
    else if (name === 't' && !within.includes('rPh'))
      stored.inlineText = (stored.inlineText ?? '') + unescapeText(text);
  });
  try {
    while (!(await pieces.next()).done) yield* rows.splice(0);
  } finally {
    await pieces.return(undefined);
  }
}

/** Merged cells show their first one's value across them all, which may mean it for each, or for all together. */
function coveredBy({ reference }: Range, first: Cell | undefined): Cell {
  const fault = sheetText.merged({ range: reference });
  return first ? { fault, isCovered: true } : '';
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function cellOf({ value, inlineText, formula }: Stored, type: string, style: number, workbook: Workbook): Cell {
  const text = inlineText ?? (value === undefined ? undefined : unescapeText(value));
  const isText = type === 'str' || type === 'inlineStr' || inlineText !== undefined;
  if (formula && (text === undefined || (text === '' && !isText))) return NO_VALUE;
  if (formula && !workbook.isCalculated) return NOT_CALCULATED;
  if (type === 'e') return { fault: sheetText.cellError() };
  if (isText || type === 'd' || !text?.trim()) return text ?? '';
  if (type === 'b' && /^(0|1|true|false)$/.test(text.trim())) return String(flagIn(text));
  const number = NUMBER.test(text.trim()) ? Number(text) : NaN;
  if (type === 'n' && Number.isFinite(number))
    return workbook.formats[style]?.(number, workbook.firstDay) ?? { number };
  return (type === 's' ? workbook.strings[number] : undefined) ?? { fault: sheetText.cellDamaged() };
}
