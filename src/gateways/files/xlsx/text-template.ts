import escapeXml from 'escape-html';
import { strToU8, zipSync } from 'fflate';
import { partsAroundSheet, SHEET_END, SHEET_PATH, sheetStart, STYLES } from './written-parts.js';

/** An empty workbook whose columns are formatted as text, so that Excel keeps every digit that is typed into them. */
export function textTemplate(headings: readonly string[]): Uint8Array {
  const cells = headings.map((text) => `<c t="inlineStr" s="${STYLES.text}"><is><t>${escapeXml(text)}</t></is></c>`);
  const sheet = `${sheetStart(headings.length, STYLES.text)}<row r="1">${cells.join('')}</row>${SHEET_END}`;
  return zipSync({ ...partsAroundSheet(), [SHEET_PATH]: strToU8(sheet) });
}
