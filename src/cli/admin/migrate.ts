import { withContext } from '../../app/context.js';
import { createPrerequisites } from '../../app/prerequisites.js';
import { ambientEnvironment } from '../../app/settings/environment.js';
import { Refusal } from '../../domain/refusal.js';
import { forOperator } from '../../messages/operator.js';
import { jsonOption, print, printJson } from '../client/output.js';
import type { AdminCommand } from './load.js';

export const define: AdminCommand = (command) => {
  command.addOption(jsonOption());
  return async ({ json }: { json?: boolean }) => {
    const environment = ambientEnvironment();
    const results = await withContext(environment, (context) => createPrerequisites(context, environment));
    for (const result of results) {
      const { server, created, problem } = result;
      if (json) printJson(result);
      else if (created.length > 0) print(`${server}: created\n  ${created.join('\n  ')}`);
      else if (problem === null) print(`${server}: up to date`);
    }
    const problems = results.flatMap(({ problem }) => problem ?? []);
    if (problems.length > 0) throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', forOperator(problems.join('\n')));
  };
};
