import type { Invocation } from './commands.js';
import { FAILED } from './failure.js';
import { transferFile } from './files.js';
import { DRY_RUN_NOTE, print, printJson } from './output.js';
import { clearStatus } from './progress.js';
import { describe } from './read.js';
import { call } from './service.js';

/** Makes the papers, and with `--out` then saves those that wait. It fails if a party was left without its paper. */
export async function makePapers(invocation: Invocation): Promise<void> {
  const { service, operation, values, options } = invocation;
  const { body } = await call<{ problems: unknown[] }>(service(), operation, values);
  clearStatus();
  if (options.json) printJson(body);
  else print((await describe(invocation, body)) + (options.dryRun ? `\n${DRY_RUN_NOTE}` : ''));
  if (body.problems.length > 0) process.exitCode = FAILED;
  if (options.out !== undefined && !options.dryRun) await transferFile(invocation);
}
