import type { Invocation } from './commands.js';
import { FAILED } from './failure.js';
import { download, routeOfFormat } from './files.js';
import type { Values } from './operations.js';
import { DRY_RUN_NOTE, print, printJson } from './output.js';
import { clearStatus } from './progress.js';
import { describe } from './read.js';
import { call } from './service.js';

/** Makes the papers, and with `--out` then saves those that wait. It fails if a party was left without its paper. */
export async function makePapers(invocation: Invocation): Promise<void> {
  const { service, operation, values, options } = invocation;
  const zip =
    options.out === undefined ? null : { path: options.out, route: routeOfFormat('/v1/exports/papers', options.out) };
  const { body } = await call<{ problems: unknown[]; waiting: Values }>(service(), operation, values);
  clearStatus();
  if (options.json) printJson(body);
  else print((await describe(invocation, body)) + (options.dryRun ? `\n${DRY_RUN_NOTE}` : ''));
  if (body.problems.length > 0) process.exitCode = FAILED;
  if (zip && !options.dryRun) await download(service(), zip.route, body.waiting, zip.path);
}
