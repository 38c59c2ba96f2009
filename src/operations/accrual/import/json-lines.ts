import { readImportLine } from '../../../contracts/accrual/import-line.js';
import { importRefusal } from '../../../domain/refusal.js';
import { linesOf, type GivenFile } from '../../../gateways/files/text.js';
import { countLines, isBlank, MAX_LINE_CHARACTERS, type Fault, type Source, type SourceLine } from './source.js';

const FORMAT = 'the file must have one JSON object a line, unless its name ends in .csv or .xlsx';

export async function openJsonLines(file: GivenFile): Promise<Source> {
  const { count, first } = await countLines(file);
  if (first.trimStart().startsWith('['))
    throw importRefusal(`${file.name} is a JSON array. Put each deal on a line of its own, as jq -c '.[]' does.`);
  if (first.trim() === '{') throw importRefusal(`${file.name} has an object over several lines, but ${FORMAT}.`);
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
    describe: ({ lineNumber, problem }) => ({ lineNumber, text: `line ${lineNumber}: ${problem}` }),
  };
}

function readLine(line: string, lineNumber: number): SourceLine | Fault[] {
  if (line.length > MAX_LINE_CHARACTERS)
    return [{ lineNumber, problem: 'is over 256 KiB; put each deal on a line of its own' }];
  const read = readImportLine(line);
  if ('value' in read) return { lineNumber, ...read.value };
  return [{ lineNumber, problem: read.isJson ? read.problem : `${read.problem}; ${FORMAT}` }];
}
