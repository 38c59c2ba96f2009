import type { BulkReport } from '../../contracts/compensation/bulk.js';
import { describeTotals } from './columns.js';
import type { Invocation } from './commands.js';
import { FAILED } from './failure.js';
import { DRY_RUN_NOTE, print, printJson } from './output.js';
import { clearStatus } from './progress.js';
import { describe } from './read.js';
import { call, KEY } from './service.js';

/** Sends all the IDs in one request, and prints what became of each. It fails if any was refused. */
export async function runBulk(invocation: Invocation): Promise<void> {
  const { service, operation, values, options } = invocation;
  const items = (values.items as string[]).map((id) => ({ id }));
  const request = { ...values, items, [KEY]: values[KEY] ?? crypto.randomUUID() };
  const { body } = await call<BulkReport>(service(), operation, request).finally(clearStatus);
  const refused = body.items.filter(({ refusal }) => refusal !== null).length;
  if (options.json) body.items.forEach(printJson);
  else {
    const counts = `${body.items.length - refused} ${body.dryRun ? 'would be done' : 'done'}, ${refused} refused.`;
    print(`${await describe(invocation, body)}\n\n${counts}`);
    for (const kind of new Set(body.totals.map((total) => total.kind)))
      print(`${kind ?? 'Total'}: ${describeTotals(body.totals.filter((total) => total.kind === kind))}`);
    if (body.dryRun) print(DRY_RUN_NOTE);
  }
  if (refused > 0) process.exitCode = FAILED;
}
