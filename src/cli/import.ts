import type { Command } from 'commander';
import ora from 'ora';
import { withContext } from '../app/context.js';
import { ambientEnvironment } from '../app/settings/environment.js';
import { importFile, type ImportSummary } from '../operations/accrual/import/import-file.js';
import { commandActor, tokenOption, type TokenOptions } from './actor.js';
import { jsonOption, print, printJson, table } from './output.js';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('load accruals from a file with one JSON object a line')
    .argument('<file>')
    .addOption(jsonOption())
    .addOption(tokenOption())
    .action(async (file: string, options: TokenOptions & { json?: boolean }) => {
      const environment = ambientEnvironment();
      const actor = { ...(await commandActor(environment, options, 'accruals:import')), via: 'import' } as const;
      const spinner = ora({ text: 'Checking', isSilent: !process.stderr.isTTY }).start();
      const summary = await withContext(environment, (context) =>
        importFile(context, actor, file, (phase, lines) => (spinner.text = `${phase}: ${lines} lines`)),
      ).finally(() => spinner.stop());
      if (options.json) printJson(summary);
      else print(describe(summary));
    });
}

function describe(summary: ImportSummary): string {
  return table(
    [],
    [
      ['Lines read', summary.lines],
      ['Accruals created', summary.created],
      ['Accruals replaced by a higher version', summary.replaced],
      ['Left alone: the stored version is as high', summary.notNewer],
      ['Left alone: already cancelled', summary.alreadyCancelled],
      ['Deals cancelled earlier, now being checked', summary.lateDeals],
    ],
  );
}
