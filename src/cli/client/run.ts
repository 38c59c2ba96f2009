import type { TaskAddressView } from '../../contracts/compensation/views.js';
import { Refused } from './answer.js';
import { runBulk } from './bulk.js';
import type { Invocation } from './commands.js';
import { FAILED, Failure, WRONG_USAGE } from './failure.js';
import { download, transferFile } from './files.js';
import { inFlags } from './flags.js';
import { namesAt, withNames } from './names.js';
import { operationNamed, PATH } from './operations.js';
import { warn } from './output.js';
import { read } from './read.js';
import { call, KEY } from './service.js';
import { write } from './write.js';

/** Runs a command that is generated from its route. */
export async function runOperation(invocation: Invocation): Promise<void> {
  const { operation, options, values } = invocation;
  const { saves } = operation.command;
  const isExport = options.out !== undefined && !saves;
  if (isExport || operation.path.includes('.') || operation.takesFile) return transferFile(invocation);
  if (operation.path.startsWith('/v1/bulk/')) return runBulk(invocation);

  const key = (values[KEY] as string | undefined) ?? (operation.method === 'GET' ? '' : crypto.randomUUID());
  const ids = await pathIds(invocation, key);
  if (ids.length > 1 && values.previewId !== undefined)
    throw new Failure('A preview is of one write. Name one ID, or choose a task with --branch.', WRONG_USAGE);
  for (const id of ids) {
    try {
      await (operation.method === 'GET' ? read : write)({
        ...invocation,
        values: { ...values, [PATH]: id, [KEY]: key },
      });
      if (saves && options.out && !options.dryRun)
        await download(invocation.service(), operationNamed(saves), { [PATH]: id, copy: values.copy }, options.out);
    } catch (error) {
      // One that is refused fails the command, after the others have been done.
      if (ids.length === 1 || !(error instanceof Refused) || ![400, 404, 409].includes(error.problem.status))
        throw error;
      warn(await withNames(namesAt(invocation.service), inFlags(operation, error.message, values)));
      process.exitCode = FAILED;
    }
  }
}

/** A repeat under the same key must name the same new order or receipt. */
async function newId(key: string, item: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', Buffer.from(JSON.stringify([key, item])));
  return Buffer.from(digest).toString('hex', 0, 16);
}

async function pathIds(
  { service, operation, values, options }: Invocation,
  key: string,
): Promise<(string | undefined)[]> {
  const { task, newUnless } = operation.command;
  const given = values[PATH] as string | string[] | undefined;
  if (newUnless) return [(given as string | undefined) ?? (await newId(key, values.id))];
  if (!task) return [given].flat();

  const asked = { [PATH]: given, branch: options.branch };
  const { items } = (await call<{ items: TaskAddressView[] }>(service(), operationNamed('findTasks'), asked)).body;
  // What moves money or closes a task is never done to both branches by default.
  if (task === 'one' && items.length > 1)
    throw new Failure(`Deal ${String(given)} has two open tasks. Choose one with --branch.`);
  return items.map(({ id }) => id);
}
