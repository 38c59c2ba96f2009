import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { importRefusal, type Refusal } from '../../domain/refusal.js';
import type { Phrase } from '../../language/phrase.js';
import { sheetText } from '../../messages/sheets.js';

/** A file that someone has brought. Messages call it by `name`, since an upload's path means nothing to them. */
export interface GivenFile {
  path: string;
  name: string;
  encoding: string;
}

const MIB = 1024 ** 2;

/** Returns its size. A file may be read more than once, so a pipe would look empty the second time. */
export async function requireReadable({ path, name }: Omit<GivenFile, 'encoding'>, maxMib: number): Promise<number> {
  const file = await access(path, constants.R_OK).then(
    () => stat(path),
    () => null,
  );
  if (!file) throw importRefusal(sheetText.unreadable({ file: name }));
  if (!file.isFile()) throw importRefusal(sheetText.notAFile({ file: name }));
  if (file.size > maxMib * MIB) throw importRefusal(sheetText.tooLarge({ file: name, size: maxMib }));
  return file.size;
}

export function firstBytesOf(path: string, count: number): Promise<Buffer> {
  return buffer(createReadStream(path, { start: 0, end: count - 1 }));
}

export function wrongEncoding({ name, encoding }: Omit<GivenFile, 'path'>, cause: Phrase): Refusal {
  const advice = sheetText.chooseEncoding({ encoding });
  return importRefusal(sheetText.withAdvice({ file: name, problem: cause, advice }));
}

/** Any bytes can be read in a one-byte encoding, so it would garble a file in UTF-8 without a word. */
async function requireNotInUtf8(file: GivenFile): Promise<void> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let isPlain = true;
  try {
    for await (const bytes of createReadStream(file.path, { start: 0 }) as AsyncIterable<Buffer>) {
      decoder.decode(bytes, { stream: true });
      isPlain &&= isAscii(bytes);
    }
    decoder.decode();
  } catch (error) {
    if (isUndecodable(error)) return;
    throw error;
  }
  if (!isPlain) throw wrongEncoding(file, sheetText.inUtf8());
}

function isUndecodable(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
}

/** The file's text, a piece at a time, without a byte order mark. */
export async function* textOf(file: GivenFile, onRead?: (bytes: number) => void): AsyncGenerator<string> {
  const decoder = new TextDecoder(file.encoding, { fatal: true });
  if (!decoder.encoding.startsWith('utf-')) await requireNotInUtf8(file);
  try {
    for await (const bytes of createReadStream(file.path, { start: 0 }) as AsyncIterable<Buffer>) {
      yield decoder.decode(bytes, { stream: true });
      onRead?.(bytes.length);
    }
    yield decoder.decode();
  } catch (error) {
    throw isUndecodable(error) ? wrongEncoding(file, sheetText.undecodable()) : error;
  }
}

/** Ends with the start of a line that is too long, where `readline` would gather a whole export on one line in memory. */
export async function* linesOf(
  file: GivenFile,
  maxCharacters: number,
  onRead?: (bytes: number) => void,
): AsyncGenerator<string[]> {
  let unfinished = '';
  for await (const text of textOf(file, onRead)) {
    const lines = (unfinished + text).split(/\r?\n|\r(?!$)/);
    unfinished = lines.pop() ?? '';
    yield lines;
    if (unfinished.length > maxCharacters) break;
  }
  yield [unfinished];
}
