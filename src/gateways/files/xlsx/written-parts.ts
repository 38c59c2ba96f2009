import { strToU8 } from 'fflate';

// What every workbook that we write has around its one sheet.

const OFFICE = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
const RELATIONSHIP = `${OFFICE}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const SHEET_PATH = 'xl/worksheets/sheet1.xml';

/** A cell's style is a place in `FORMATS`. An amount's is `amount` plus its number of decimals. */
export const STYLES = { general: 0, text: 1, day: 2, amount: 3 };

/** Excel's built-in formats: general, `@`, and the reader's own short date. Ours follow. */
const BUILT_IN = [0, 49, 14];
const FIRST_OWN_FORMAT = 164;
const AMOUNTS = ['#,##0', '#,##0.0', '#,##0.00', '#,##0.000', '#,##0.0000'];
const FORMATS = [...BUILT_IN, ...AMOUNTS.map((_code, index) => FIRST_OWN_FORMAT + index)];

const relationships = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const override = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="${TYPE}-officedocument.spreadsheetml.${type}+xml"/>`;

/** By their paths. */
export function partsAroundSheet(): Record<string, Uint8Array> {
  const own = AMOUNTS.map((code, index) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + index}" formatCode="${code}"/>`);
  const styles = FORMATS.map((id) => `<xf numFmtId="${id}" applyNumberFormat="1"/>`);
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>${override('workbook', 'sheet.main')}${override('worksheets/sheet1', 'worksheet')}${override('styles', 'styles')}</Types>`,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONSHIP}"><sheets><sheet name="Data" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${own.join('')}</numFmts><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
  };
  return Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(DECLARATION + xml)]));
}

/** What comes before a sheet's rows. The first row stays in view, and `style` is that of the empty cells. */
export function sheetStart(columns: number, style: number): string {
  const view = '<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView>';
  const widths = `<col min="1" max="${columns}" width="24" customWidth="1" style="${style}"/>`;
  return `${DECLARATION}<worksheet ${MAIN}><sheetViews>${view}</sheetViews><cols>${widths}</cols><sheetData>`;
}

export const SHEET_END = '</sheetData></worksheet>';
