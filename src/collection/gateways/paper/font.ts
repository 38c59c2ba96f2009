import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../package-root.js';

/** A font begins with a header, and then a directory of its tables in which each entry begins with the table's name. */
const DIRECTORY = { countAt: 4, start: 12, entryBytes: 16 };

/**
 * The Roboto that pdfmake ships, with its tables of kerning and ligatures hidden. They would be parsed anew for each
 * paper, which doubles its time and takes 60 MB more.
 */
export function roboto(style: 'Regular' | 'Medium'): Buffer {
  const { resolve } = createRequire(join(PACKAGE_ROOT, 'package.json'));
  const font = readFileSync(resolve(`pdfmake/fonts/Roboto/Roboto-${style}.ttf`));
  for (let table = 0; table < font.readUInt16BE(DIRECTORY.countAt); table++) {
    const at = DIRECTORY.start + table * DIRECTORY.entryBytes;
    if (['GPOS', 'GSUB'].includes(font.toString('latin1', at, at + 4))) font.write('x', at);
  }
  return font;
}
