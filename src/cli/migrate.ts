import type { Command } from 'commander';
import { withContext } from '../app/context.js';
import { ambientEnvironment } from '../app/settings/environment.js';
import { Refusal } from '../domain/refusal.js';
import { jsonOption, print, printJson } from './output.js';

export function addMigrateCommand(program: Command): void {
  program
    .command('migrate')
    .description('create the tables, topics, namespace and search attributes that are missing')
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const environment = ambientEnvironment();
      const { createPrerequisites } = await import('../app/prerequisites.js');
      const results = await withContext(environment, (context) => createPrerequisites(context, environment));
      for (const result of results) {
        const { server, created, problem } = result;
        if (json) printJson(result);
        else if (created.length > 0) print(`${server}: created\n  ${created.join('\n  ')}`);
        else if (problem === null) print(`${server}: up to date`);
      }
      const problems = results.flatMap(({ problem }) => problem ?? []);
      if (problems.length > 0) throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', problems.join('\n'));
    });
}
