import escapeXml from 'escape-html';
import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
const RELATIONSHIP = `${OFFICE}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats';

/** Excel's built-in format `@`. */
const TEXT_FORMAT = 49;

const relationships = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const override = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="${TYPE}-officedocument.spreadsheetml.${type}+xml"/>`;

/** An empty workbook whose columns are formatted as text, so that Excel keeps every digit that is typed into them. */
export function textTemplate(headings: readonly string[]): Uint8Array {
  const cells = headings.map((heading) => `<c t="inlineStr" s="1"><is><t>${escapeXml(heading)}</t></is></c>`);
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>${override('workbook', 'sheet.main')}${override('worksheets/sheet1', 'worksheet')}${override('styles', 'styles')}</Types>`,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONSHIP}"><sheets><sheet name="Data" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="${TEXT_FORMAT}" applyNumberFormat="1"/></cellXfs></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${MAIN}><cols><col min="1" max="${headings.length}" width="24" customWidth="1" style="1"/></cols><sheetData><row r="1">${cells.join('')}</row></sheetData></worksheet>`,
  };
  const declared = (xml: string): Uint8Array => strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, declared(xml)])));
}
