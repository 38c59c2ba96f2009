import { Option } from 'commander';
import { clearStatus } from './progress.js';

export type Cell = string | number | boolean | null | undefined;

export const DRY_RUN_NOTE = 'Dry run: nothing was written.';

export const jsonOption = (): Option => new Option('--json', 'Prints one JSON object a line');
export const dryRunOption = (): Option => new Option('--dry-run', 'Says what would change, and writes nothing');
export const tokenOption = (): Option =>
  new Option('--token <jwt>', 'Acts as the bearer of this token, in place of REWARDS_TOKEN');

export function print(text: string): void {
  clearStatus();
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** On standard error, so that what a script reads stays the same. */
export function warn(text: string): void {
  clearStatus();
  process.stderr.write(`${text.split('\n').map(printable).join('\n')}\n`);
}

/** Text from people and events must not drive the terminal. */
export function printable(cell: Cell): string {
  return String(cell ?? '-').replace(/\p{Cc}/gu, '\uFFFD');
}

/** Columns two spaces apart, with no borders. */
export function table(head: string[], rows: Cell[][]): string {
  const lines = [...(head.length > 0 ? [head] : []), ...rows].map((row) => row.map(printable));
  const widths: number[] = [];
  for (const line of lines)
    for (const [column, cell] of line.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function offerPreview(previewId: string): void {
  warn(`To write only what this shows, add --preview-id=${previewId}`);
}
