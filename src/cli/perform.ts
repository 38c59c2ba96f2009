import type { Command } from 'commander';
import { withContext } from '../app/context.js';
import { ambientEnvironment } from '../app/settings/environment.js';
import type { Permission } from '../domain/access.js';
import { perform, type Work } from '../operations/work.js';
import { commandActor, tokenOption, type TokenOptions } from './actor.js';
import { jsonOption, print, printList } from './output.js';

export interface WriteOptions extends TokenOptions {
  json?: boolean;
  dryRun?: boolean;
}

/** A subcommand with the options that every write shares. */
export function writeCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .option('--dry-run', 'say what would change, and write nothing')
    .addOption(jsonOption())
    .addOption(tokenOption());
}

/** Runs an operation in one transaction, and prints what it changed. */
export async function performAndPrint(
  options: WriteOptions,
  permission: Permission,
  operation: (work: Work) => Promise<unknown>,
): Promise<void> {
  const environment = ambientEnvironment();
  const actor = await commandActor(environment, options, permission);
  const { changes } = await withContext(environment, (context) =>
    perform(context, { actor, dryRun: options.dryRun }, operation),
  );
  printList(
    changes,
    { json: options.json, whenEmpty: 'Nothing changed.' },
    {
      Change: ({ action }) => action,
      Of: ({ entityType, entityId }) => `${entityType} ${entityId}`,
      Before: ({ before }) => before,
      After: ({ after }) => after,
    },
  );
  if (options.dryRun && !options.json) print('Dry run: nothing was written.');
}
