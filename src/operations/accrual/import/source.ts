import type { Column } from '../../../contracts/accrual/import-columns.js';
import type { ImportLine } from '../../../contracts/accrual/import-line.js';
import { importRefusal } from '../../../domain/refusal.js';
import { linesOf, type GivenFile } from '../../../gateways/files/text.js';
import { asIs, joined, type Phrase } from '../../../language/phrase.js';
import { importText } from '../../../messages/imports.js';

export const MAX_LINES = 1_000_000;
export const MAX_LINE_CHARACTERS = 256 * 1024;
/** Further faulty rows are named by their numbers alone. */
const MAX_FAULTS_WORDED = 1000;

const UNWORDED = asIs('');

/** One deal's accruals, with the line or row where they begin. */
export interface SourceLine extends ImportLine {
  lineNumber: number;
}

export interface Fault {
  lineNumber: number;
  /** Made by `atField`, if it is about a field such as `commission.lines[0].amount`. */
  problem: Phrase;
  /** Set by a spreadsheet's reader, when `lineNumber` and `column` already name the very cell. */
  isPlaced?: boolean;
  column?: Column | undefined;
}

/** A file of accruals, in whichever format. */
export interface Source {
  /** The lines or rows that hold something. */
  lines: number;
  /** How many deals, or versions of one, they make. */
  entries: number;
  read: () => AsyncIterable<(SourceLine | Fault[])[]>;
  /** What the file calls a line. */
  unit: 'line' | 'row';
  /** In the file's own terms. */
  describe: (fault: Fault) => { lineNumber: number; text: Phrase };
}

/** Adds to `faults`. A file with nothing but faults then takes a few bytes a row. */
export function keepFaults(faults: Fault[], found: readonly Fault[]): void {
  for (const fault of found) {
    if (faults.length < MAX_FAULTS_WORDED) faults.push(fault);
    else if (faults.at(-1)?.lineNumber !== fault.lineNumber)
      faults.push({ lineNumber: fault.lineNumber, problem: UNWORDED });
  }
}

/** Names every faulty row, in their order. */
export function describeFaults(source: Source, faults: readonly Fault[]): Phrase[] {
  const worded = faults.slice(0, MAX_FAULTS_WORDED).map(source.describe);
  const texts = worded.sort((a, b) => a.lineNumber - b.lineNumber).map(({ text }) => text);
  const runs: [first: number, last: number][] = [];
  const rest = faults.slice(MAX_FAULTS_WORDED).map(({ lineNumber }) => lineNumber);
  for (const number of rest.sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && number <= run[1] + 1) run[1] = number;
    else runs.push([number, number]);
  }
  const numbers = runs.map(([first, last]) => (first === last ? String(first) : importText.range({ first, last })));
  return runs.length === 0 ? texts : [...texts, importText.also({ unit: source.unit, numbers: joined(numbers, ', ') })];
}

/** Counts the lines that are not blank, without parsing any, so that a file past the limit is refused at once. */
export async function countLines(file: GivenFile, maxLines = MAX_LINES): Promise<{ count: number; first: string }> {
  let [count, first] = [0, ''];
  for await (const lines of linesOf(file, MAX_LINE_CHARACTERS)) {
    const filled = lines.filter((line) => !isBlank(line));
    first ||= filled[0] ?? '';
    count += filled.length;
    if (count > maxLines) throw importRefusal(importText.tooManyLines({ file: file.name, max: MAX_LINES }));
  }
  return { count, first };
}

export function isBlank(line: string): boolean {
  return line.length <= MAX_LINE_CHARACTERS && line.trim() === '';
}
