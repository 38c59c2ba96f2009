import { zipSync } from 'fflate';

/** A cell that begins with `>` or a space is given as the XML that follows its reference. */
export type GivenCell = string | number;

export interface GivenWorkbook {
  sheets: GivenCell[][][];
  /** The number format of each style: its code, or the ID of a built-in one. */
  formats?: (string | number)[];
  /** XML that follows the cells of each sheet, and the list of sheets. */
  afterCells?: string;
  afterSheets?: string;
}

/** As Excel stores it: text in a shared table, here in two runs, and no empty cells. */
export function partsOf({ sheets, formats = [], afterCells = '', afterSheets = '' }: GivenWorkbook) {
  const strings: string[] = [];
  const cellOf = (cell: GivenCell, reference: string) => {
    if (typeof cell === 'number') return `<c r="${reference}"><v>${cell.toPrecision(17)}</v></c>`;
    if (/^[> ]/.test(cell)) return `<c r="${reference}"${cell}</c>`;
    return cell && `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
  };
  const rowOf = (cells: GivenCell[], index: number) =>
    `<row r="${index + 1}">${cells.map((cell, column) => cellOf(cell, String.fromCharCode(65 + column) + (index + 1))).join('')}</row>`;
  const codes = formats.map((code, index) =>
    typeof code === 'string'
      ? `<numFmt numFmtId="${164 + index}" formatCode="${code.replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"/>`
      : '',
  );
  const styles = formats.map((code, index) => `<xf numFmtId="${typeof code === 'string' ? 164 + index : code}"/>`);
  return {
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/s${index}.xml`,
        `<worksheet><sheetData>${rows.map(rowOf).join('')}</sheetData>${afterCells}</worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><r><t>${text.slice(0, 1)}</t></r><r><t>${text.slice(1)}</t></r></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/workbook.xml': `<workbook><sheets>${sheets.map((_, index) => `<sheet name="Лист${index + 1}" r:id="s${index}"/>`).join('')}</sheets>${afterSheets}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="u" Type="x/styles" Target="styles.xml"/><Relationship Id="t" Type="x/sharedStrings" Target="sharedStrings.xml"/>${sheets.map((_, index) => `<Relationship Id="s${index}" Target="/xl/worksheets/s${index}.xml"/>`).join('')}</Relationships>`,
    '_rels/.rels': `<Relationships><Relationship Id="w" Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
  };
}

/** Not compressed, so that a test can change its bytes. */
export function zipOf(parts: Record<string, string>) {
  const entries = Object.entries(parts).map(([path, xml]) => [path, Uint8Array.from(Buffer.from(xml))]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}
