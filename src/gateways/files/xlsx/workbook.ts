import { posix } from 'node:path';
import type { SheetRow } from '../../../domain/cell.js';
import { sheetText } from '../../../messages/sheets.js';
import type { GivenFile } from '../text.js';
import { unescapeText } from './escapes.js';
import { BUILT_IN_CODES, numberFormatOf, type NumberFormat } from './number-format.js';
import { flagIn, requireAtMost, requireShort, TooLarge, visitAll, withParts, type Parts } from './parts.js';
import { worksheetReader, type Workbook } from './worksheet.js';

// What the worksheets share stays in memory while they are read, so each kind of it has a limit.
const MAX_STRINGS_MIB = 128;
const MAX_STRINGS = 4_000_000;
const MAX_STYLES_MIB = 32;
const MAX_FORMATS = 10_000;
const MAX_LISTS_MIB = 32;

/** Excel counts days from the end of 1899, or from 1904 if the workbook says so. */
const FIRST_DAYS = { usual: '1899-12-30', date1904: '1904-01-01' };

export interface Worksheet {
  name: string;
  rows: () => AsyncGenerator<SheetRow>;
}

/** Hands over the visible worksheets, in their order. */
export function withWorksheets<T>(file: GivenFile, use: (sheets: Worksheet[]) => Promise<T>): Promise<T> {
  return withParts(file, async (parts) => use(await worksheetsOf(parts)));
}

async function worksheetsOf(parts: Parts): Promise<Worksheet[]> {
  const path = (await relationshipsOf(parts, '')).byType.get('officeDocument') ?? '';
  const { byId, byType } = await relationshipsOf(parts, path);
  const workbook: Workbook = {
    strings: await sharedStringsOf(parts, byType.get('sharedStrings')),
    formats: await formatsOf(parts, byType.get('styles')),
    firstDay: FIRST_DAYS.usual,
    isCalculated: true,
  };
  const names = new Map<string, string>();
  requireAtMost(parts, path, MAX_LISTS_MIB, sheetText.listsOfSheets());
  await visitAll(parts, path, (element, attributes) => {
    const { name = '', state = 'visible', date1904, fullCalcOnLoad, calcCompleted, calcMode, calcOnSave } = attributes;
    if (flagIn(date1904)) workbook.firstDay = FIRST_DAYS.date1904;
    if (flagIn(fullCalcOnLoad) || flagIn(calcCompleted) === false) workbook.isCalculated = false;
    if (calcMode === 'manual' && flagIn(calcOnSave) === false) workbook.isCalculated = false;
    if (element !== 'sheet' || state !== 'visible') return;
    const sheet = byId.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]) ?? '';
    if (!parts.has(sheet) || names.has(sheet)) throw new RangeError('A sheet has no part of its own');
    names.set(sheet, unescapeText(name));
  });
  return [...names].map(([sheet, name]) => ({ name, rows: worksheetReader(parts, sheet, workbook) }));
}

/** No part has a fixed name: each is found from another, and the first from the package, whose path is empty. */
async function relationshipsOf(
  parts: Parts,
  source: string,
): Promise<Record<'byId' | 'byType', Map<string | undefined, string>>> {
  const [byId, byType] = [new Map<string | undefined, string>(), new Map<string | undefined, string>()];
  const { dir, base } = posix.parse(source);
  const list = posix.join(dir, '_rels', `${base}.rels`);
  requireAtMost(parts, list, MAX_LISTS_MIB, sheetText.listsOfParts());
  await visitAll(parts, list, (name, { Id, Type = '', Target = '', TargetMode }) => {
    if (name !== 'Relationship' || TargetMode === 'External') return;
    const uri = posix.resolve('/', dir, Target).slice(1).toLowerCase();
    const path = parts.has(uri) ? uri : decodeURIComponent(uri).toLowerCase();
    byId.set(Id, path);
    byType.set(posix.basename(Type), path);
  });
  return { byId, byType };
}

/** A string may come in several runs. `rPh` holds only its pronunciation. */
async function sharedStringsOf(parts: Parts, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  let runs: string[] = [];
  let characters = 0;
  if (path === undefined) return strings;
  requireAtMost(parts, path, MAX_STRINGS_MIB, sheetText.strings());
  await visitAll(parts, path, (name, _attributes, text, within) => {
    if (name === 't' && text !== '' && !within.includes('rPh')) {
      requireShort((characters += text.length));
      runs.push(unescapeText(text));
    }
    if (name !== 'si') return;
    if (strings.push(runs.join('')) > MAX_STRINGS) throw new TooLarge(sheetText.tooManyStrings({ max: MAX_STRINGS }));
    [runs, characters] = [[], 0];
  });
  return strings;
}

/** The number format of each style. */
async function formatsOf(parts: Parts, path: string | undefined): Promise<(NumberFormat | undefined)[]> {
  const formats = new Map([...BUILT_IN_CODES].map(([id, code]) => [id, numberFormatOf(code)]));
  const ofStyles: (NumberFormat | undefined)[] = [];
  if (path === undefined) return ofStyles;
  requireAtMost(parts, path, MAX_STYLES_MIB, sheetText.styles());
  await visitAll(parts, path, (name, { numFmtId = '0', formatCode = '' }, _text, within) => {
    if (name === 'numFmt' && within.includes('numFmts'))
      formats.set(Number(numFmtId), numberFormatOf(unescapeText(formatCode)));
    if (formats.size > MAX_FORMATS) throw new TooLarge(sheetText.tooManyFormats({ max: MAX_FORMATS }));
    if (name === 'xf' && within.includes('cellXfs')) ofStyles.push(formats.get(Number(numFmtId)));
  });
  return ofStyles;
}
