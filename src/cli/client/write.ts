import type { Written } from '../../contracts/http.js';
import { fill, tableOf } from './columns.js';
import type { Invocation } from './commands.js';
import { namesAt, withNames } from './names.js';
import { DRY_RUN_NOTE, offerPreview, print, printJson, warn } from './output.js';
import { whileWorking } from './progress.js';
import { describe, withNotes } from './read.js';
import { call } from './service.js';

const CHANGES = { Change: '{action}', Of: '{entityType} {entityId}', Before: '{before}', After: '{after}' };

/** Prints the lines that the write added to the audit log, and then the ID of what it made. */
export async function write(invocation: Invocation): Promise<void> {
  const { service, operation, values, options } = invocation;
  const { makes = {}, warning, render } = operation.command;
  const { body } = await whileWorking(call<Written<unknown>>(service(), operation, values));
  const { result, changes, repeated, dryRun, previewId } = body;
  // The IDs of a dry run are thrown away.
  const [what, madeId] = Object.entries(dryRun ? {} : makes)
    .map(([name, template]) => [name, fill(template, result)] as const)
    .find(([, id]) => id !== null) ?? [null, null];

  if (render) {
    if (options.json) printJson(result);
    else print(await describe(invocation, result));
  } else if (options.json) {
    for (const change of repeated ? [{ repeated }] : changes) printJson({ ...change, ...(madeId && { madeId }) });
  } else {
    const unchanged = repeated ? 'It was done before, under the same key.' : 'Nothing changed.';
    const word = (named: typeof body): string =>
      withNotes(invocation, named.result, changes.length > 0 ? tableOf(CHANGES, named.changes) : unchanged);
    print(await withNames(namesAt(service), body, word));
    if (what) print(`${what}: ${madeId ?? ''}`);
  }
  const caution = warning && fill(warning, result);
  if (caution) warn(caution);
  if (dryRun && !options.json) print(DRY_RUN_NOTE);
  if (previewId && !options.json) offerPreview(previewId);
}
