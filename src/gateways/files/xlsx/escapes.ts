// A workbook writes a character that XML would lose as _xHHHH_, and so must escape text that looks like that.

const ESCAPE = /_x([\dA-Fa-f]{4})_/g;

/** XML has no control characters, turns a carriage return into a line feed, and may be trimmed. A surrogate may be alone. */
const LOST = String.raw`[^\t\n\x20-\uD7FF\uE000-\uFFFD]|^ | $`;
const TO_ESCAPE = new RegExp(String.raw`${LOST}|_(?=x[\dA-Fa-f]{4}(?:_|${LOST}))`, 'g');

export function unescapeText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(ESCAPE, (_escape, code: string) => String.fromCharCode(parseInt(code, 16)));
}

export function escapeText(text: string): string {
  return text.replace(TO_ESCAPE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
}
