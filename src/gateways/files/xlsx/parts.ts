import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { SaxesParser } from 'saxes';
import yauzl from 'yauzl';
import { importRefusal, Refusal } from '../../../domain/refusal.js';
import type { Phrase } from '../../../language/phrase.js';
import { sheetText } from '../../../messages/sheets.js';
import type { GivenFile } from '../text.js';

// A workbook is a zip of XML files, its parts, which two libraries stream. The spreadsheet libraries that stream either
// garble Cyrillic at the edge of a buffer, or cannot tell a formula that has no value from an empty cell.

const MIB = 1024 ** 2;
const MAX_UNPACKED_MIB = 512;
const MAX_PARTS = 5000;
const MAX_NESTING = 32;

/** Of one element, string or row, each of which is held whole. Excel's own limit for a cell is 32,767. */
const MAX_CHARACTERS = 1_000_000;

/** By their paths in lower case. */
export type Parts = Map<string, { entry: yauzl.Entry; open: () => Promise<Readable> }>;

export type Attributes = Partial<Record<string, string>>;

/** Hears of each element when it ends: its name without a prefix, and its own text. `within` has its ancestors' names. */
export type Visitor = (name: string, attributes: Attributes, text: string, within: readonly string[]) => void;

/** Its problem follows the file's name. Any other error in reading means that the file is damaged. */
export class TooLarge extends Error {
  constructor(readonly problem: Phrase) {
    super(String(problem));
  }
}

export async function withParts<T>({ path, name }: GivenFile, use: (parts: Parts) => Promise<T>): Promise<T> {
  const open = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await open(path, { lazyEntries: true, autoClose: false });
    return await use(await partsOf(zip));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof TooLarge)
      throw importRefusal(sheetText.workbookTooLarge({ file: name, problem: error.problem }));
    throw importRefusal(sheetText.damaged({ file: name }));
  } finally {
    zip?.close();
  }
}

/** yauzl refuses a part that unpacks to more than it declares. */
function partsOf(zip: yauzl.ZipFile): Promise<Parts> {
  const parts: Parts = new Map();
  const read = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip));
  let bytes = 0;
  return new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', () => resolve(parts));
    zip.on('entry', (entry: yauzl.Entry) => {
      const path = entry.fileName.toLowerCase();
      bytes += entry.uncompressedSize;
      if (parts.has(path)) reject(new RangeError('A part is there twice'));
      else if (bytes > MAX_UNPACKED_MIB * MIB || zip.entryCount > MAX_PARTS)
        reject(new TooLarge(sheetText.unpacksTooLarge({ size: MAX_UNPACKED_MIB, parts: MAX_PARTS })));
      else {
        parts.set(path, { entry, open: () => read(entry) });
        zip.readEntry();
      }
    });
    zip.readEntry();
  });
}

/** For a part whose content stays in memory. The zip's directory tells, so nothing is unpacked. */
export function requireAtMost(parts: Parts, path: string, maxMib: number, content: Phrase): void {
  if ((parts.get(path)?.entry.uncompressedSize ?? 0) > maxMib * MIB)
    throw new TooLarge(sheetText.partTooLarge({ content, size: maxMib }));
}

export function requireShort(characters: number): void {
  if (characters > MAX_CHARACTERS) throw new TooLarge(sheetText.cellTooLong({ max: MAX_CHARACTERS }));
}

/** yauzl leaves the checksum to its caller. */
async function* bytesOf(parts: Parts, path: string): AsyncGenerator<Buffer> {
  const part = parts.get(path);
  if (!part) throw new RangeError('A part is missing');
  let checksum = 0;
  for await (const bytes of (await part.open()) as AsyncIterable<Buffer>) {
    checksum = crc32(bytes, checksum);
    yield bytes;
  }
  if (checksum !== part.entry.crc32) throw new RangeError('A part has changed since it was packed');
}

/** Many times quicker than parsing the part. */
export async function mentions(parts: Parts, path: string, names: readonly string[]): Promise<boolean> {
  const overlap = Math.max(...names.map(({ length }) => length));
  let text = '';
  for await (const bytes of bytesOf(parts, path)) {
    text = text.slice(-overlap) + bytes.toString('latin1');
    if (names.some((name) => text.includes(name))) return true;
  }
  return false;
}

/** Yields after each piece of the part, so that the caller can take what the visitor has gathered. */
export async function* visiting(parts: Parts, path: string, visit: Visitor): AsyncGenerator<void> {
  const [parser, decoder] = [
    new SaxesParser({ position: false, xmlns: false }),
    new TextDecoder('utf-8', { fatal: true }),
  ];
  const within: string[] = [];
  let [text, sinceLastEnd] = ['', 0];
  parser.on('opentag', ({ name }) => {
    if (within.push(name.slice(name.indexOf(':') + 1)) > MAX_NESTING) throw new RangeError('Nested too deeply');
    text = '';
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (more: string) => void (text += more));
  parser.on('closetag', ({ attributes }) => {
    visit(within.pop() ?? '', attributes, text, within);
    text = '';
    sinceLastEnd = 0;
  });
  for await (const bytes of bytesOf(parts, path)) {
    const piece = decoder.decode(bytes, { stream: true });
    requireShort((sinceLastEnd += piece.length));
    parser.write(piece);
    yield;
  }
  parser.close();
}

export async function visitAll(parts: Parts, path: string, visit: Visitor): Promise<void> {
  for (const pieces = visiting(parts, path, visit); !(await pieces.next()).done;);
}

/** Undefined where the attribute is absent, since its default varies. */
export function flagIn(value: string | undefined): boolean | undefined {
  return value === undefined ? undefined : ['1', 'true', 'on'].includes(value.trim());
}
