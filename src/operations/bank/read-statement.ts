import { MAX_SECTION_CHARACTERS } from '../../domain/bank/sections.js';
import { parseStatement, type Statement } from '../../domain/bank/statement.js';
import { importRefusal } from '../../domain/refusal.js';
import { firstBytesOf, linesOf, requireReadable, wrongEncoding } from '../../gateways/files/text.js';
import { joined } from '../../language/phrase.js';
import { bankText } from '../../messages/bank-lines.js';
import { sheetText } from '../../messages/sheets.js';

const MAX_FILE_MIB = 32;
const HEADER_BYTES = 4096;

/** The format's own two, `Windows` and `DOS`, and those in which banks and editors save it as well. */
const ENCODINGS = ['windows-1251', 'ibm866', 'utf-8', 'utf-16le'] as const;

/**
 * The key that names the encoding is itself Cyrillic, so it can be read only in the right one. That settles it even where
 * its value is wrong, as when a file in UTF-8 says `Windows`.
 */
async function encodingOf(path: string): Promise<string> {
  const header = await firstBytesOf(path, HEADER_BYTES);
  const isLegible = (encoding: string): boolean =>
    /Кодировка|ВерсияФормата/i.test(new TextDecoder(encoding).decode(header));
  return ENCODINGS.find(isLegible) ?? ENCODINGS[0];
}

/** Reads a `1CClientBankExchange` file a piece at a time, or refuses it. `done` goes from 0 to 1. */
export async function readStatement(
  given: { path: string; name: string; encoding?: string },
  progress?: (done: number) => void,
): Promise<Statement> {
  const size = await requireReadable(given, MAX_FILE_MIB);
  const file = { ...given, encoding: given.encoding ?? (await encodingOf(given.path)) };
  let bytesRead = 0;
  const onRead = (bytes: number): void => {
    bytesRead += bytes;
    // The file is read twice.
    progress?.(bytesRead / (2 * size));
  };
  const parsed = await parseStatement(() => linesOf(file, MAX_SECTION_CHARACTERS, onRead));
  switch (parsed.outcome) {
    case 'read':
      return parsed.statement;
    case 'empty':
      throw importRefusal(sheetText.fileEmpty({ file: file.name }));
    case 'foreign':
      throw wrongEncoding(file, bankText.notAStatement());
    case 'faulty':
      throw importRefusal(
        joined(
          [sheetText.nothingImported(), ...parsed.faults, ...(parsed.mayHaveMore ? [bankText.mayBeMore()] : [])],
          '\n',
        ),
      );
  }
}
