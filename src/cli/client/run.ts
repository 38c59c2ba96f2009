import type { TaskAddressView } from '../../contracts/compensation/views.js';
import { Refused } from './answer.js';
import type { Invocation } from './commands.js';
import { Failure, FAILED } from './failure.js';
import { transferFile } from './files.js';
import { inFlags } from './flags.js';
import { operationNamed, PATH } from './operations.js';
import { warn } from './output.js';
import { read } from './read.js';
import { call } from './service.js';
import { write } from './write.js';

/** Runs a command that is generated from its route. */
export async function runOperation(invocation: Invocation): Promise<void> {
  const { operation, options, values } = invocation;
  if (options.out !== undefined || operation.path.includes('.') || operation.takesFile) return transferFile(invocation);

  const ids = await pathIds(invocation);
  const key = values['idempotency-key'] as string | undefined;
  for (const id of ids) {
    const own = {
      [PATH]: id,
      ...(key && operation.command.usage.includes('...') && { 'idempotency-key': `${key} ${id}` }),
    };
    try {
      await (operation.method === 'GET' ? read : write)({ ...invocation, values: { ...values, ...own } });
    } catch (error) {
      // One that is refused fails the command, after the others have been done.
      if (ids.length === 1 || !(error instanceof Refused) || ![400, 404, 409].includes(error.problem.status))
        throw error;
      warn(inFlags(operation, error.message));
      process.exitCode = FAILED;
    }
  }
}

async function pathIds({ service, operation, values, options }: Invocation): Promise<(string | undefined)[]> {
  const { task, newUnless } = operation.command;
  const given = values[PATH] as string | string[] | undefined;
  if (newUnless) return [(given as string | undefined) ?? crypto.randomUUID()];
  if (!task) return [...new Set([given].flat())];

  const asked = { [PATH]: given, branch: options.branch };
  const { items } = (await call<{ items: TaskAddressView[] }>(service(), operationNamed('findTasks'), asked)).body;
  // What moves money or closes a task is never done to both branches by default.
  if (task === 'one' && items.length > 1)
    throw new Failure(`Deal ${String(given)} has two open tasks. Choose one with --branch.`);
  return items.map(({ id }) => id);
}
