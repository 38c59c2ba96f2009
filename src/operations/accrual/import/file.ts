import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { parse } from 'lossless-json';
import { importLine, type ImportLine } from '../../../contracts/accrual/import-line.js';
import { describeProblems } from '../../../contracts/primitives.js';
import { Refusal } from '../../../domain/refusal.js';

const MAX_FILE_BYTES = 2 * 1024 ** 3;
const MAX_LINES = 1_000_000;
const MAX_LINE_CHARACTERS = 256 * 1024;
const CHUNK_LINES = 500;
const UNDECODABLE = '\uFFFD';
const FORMAT = 'the file must be UTF-8, with one JSON object a line';

export interface Entry extends ImportLine {
  lineNumber: number;
}

export interface Fault {
  lineNumber: number;
  problem: string;
}

export function importRefusal(message: string): Refusal {
  return new Refusal('invalid', 'REWARDS_IMPORT_INVALID', message);
}

/** The file is read twice, to check it and to load it, so a pipe would look empty the second time. */
export async function requireImportableFile(path: string): Promise<void> {
  const file = await access(path, constants.R_OK).then(
    () => stat(path),
    () => null,
  );
  if (!file) throw importRefusal(`${path} does not exist, or cannot be read.`);
  if (!file.isFile()) throw importRefusal(`${path} is not a regular file. Save the data to one first.`);
  if (file.size > MAX_FILE_BYTES) throw importRefusal(`${path} is over 2 GiB. Split it.`);
}

/** The file's lines, a chunk at a time. No deal is twice in a chunk, so a later line sees what an earlier one loaded. */
export async function* readChunks(path: string): AsyncGenerator<{ entries: Entry[]; faults: Fault[] }> {
  let entries = new Map<string, Entry>();
  let faults: Fault[] = [];
  let lineNumber = 0;
  for await (const line of linesOf(path)) {
    lineNumber++;
    if (line.length <= MAX_LINE_CHARACTERS && line.trim() === '') continue;
    if (lineNumber > MAX_LINES) throw importRefusal(`${path} has more than ${MAX_LINES} lines. Split it.`);
    const read = readLine(line);
    if (entries.size + faults.length === CHUNK_LINES || ('dealId' in read && entries.has(read.dealId))) {
      yield { entries: [...entries.values()], faults };
      [entries, faults] = [new Map<string, Entry>(), []];
    }
    if ('problem' in read) faults.push({ lineNumber, ...read });
    else entries.set(read.dealId, { lineNumber, ...read });
  }
  yield { entries: [...entries.values()], faults };
}

/** Ends with the start of a line that is too long, where `readline` would gather a whole export on one line in memory. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of createReadStream(path, 'utf8') as AsyncIterable<string>) {
    const lines = (unfinished + text).split(/\r?\n|\r(?!$)/);
    unfinished = lines.pop() ?? '';
    yield* lines;
    if (unfinished.length > MAX_LINE_CHARACTERS) break;
  }
  yield unfinished;
}

function readLine(line: string): ImportLine | { problem: string } {
  if (line.length > MAX_LINE_CHARACTERS) return { problem: 'is over 256 KiB; put each deal on a line of its own' };
  if (line.includes(UNDECODABLE)) return { problem: `is not UTF-8; ${FORMAT}` };
  let json: unknown;
  try {
    // `trim` also drops a byte order mark. Numbers stay text, so an amount without quotes is read exactly.
    json = parse(line.trim(), null, (number) => number);
  } catch {
    return { problem: `is not valid JSON, or has a field twice; ${FORMAT}` };
  }
  const parsed = importLine.safeParse(json);
  return parsed.success ? parsed.data : { problem: describeProblems(parsed.error) };
}
