import { readImportLine } from '../../../contracts/accrual/import-line.js';
import { importRefusal } from '../../../domain/refusal.js';
import { linesOf, type GivenFile } from '../../../gateways/files/text.js';
import { joined } from '../../../language/phrase.js';
import { importText } from '../../../messages/imports.js';
import { sheetText } from '../../../messages/sheets.js';
import { countLines, isBlank, MAX_LINE_CHARACTERS, type Fault, type Source, type SourceLine } from './source.js';

const FORMAT = importText.format();

export async function openJsonLines(file: GivenFile): Promise<Source> {
  const { count, first } = await countLines(file);
  if (first.trimStart().startsWith('[')) throw importRefusal(importText.jsonArray({ file: file.name }));
  if (first.trim() === '{') throw importRefusal(importText.multiline({ file: file.name, format: FORMAT }));
  return {
    lines: count,
    entries: count,
    unit: 'line',
    async *read() {
      let lineNumber = 0;
      for await (const lines of linesOf(file, MAX_LINE_CHARACTERS))
        yield lines.flatMap((line) => {
          lineNumber++;
          return isBlank(line) ? [] : [readLine(line, lineNumber)];
        });
    },
    describe: ({ lineNumber, problem }) => ({ lineNumber, text: sheetText.inLine({ line: lineNumber, problem }) }),
  };
}

function readLine(line: string, lineNumber: number): SourceLine | Fault[] {
  if (line.length > MAX_LINE_CHARACTERS) return [{ lineNumber, problem: importText.lineTooLong() }];
  const read = readImportLine(line);
  if ('value' in read) return Object.assign(read.value, { lineNumber });
  return [{ lineNumber, problem: read.isJson ? read.problem : joined([read.problem, FORMAT], '; ') }];
}
