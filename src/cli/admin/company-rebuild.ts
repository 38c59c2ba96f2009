import { rebuildCompanies } from '../../recovery/replica/rebuild.js';
import { jsonOption, print, printJson, tokenOption } from '../client/output.js';
import { whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
import type { WriteOptions } from './options.js';
import { asSignedIn } from './signed-in.js';

export const define: AdminCommand = (command) => {
  command.addOption(jsonOption()).addOption(tokenOption());
  return async (options: WriteOptions) => {
    const report = await whileWorking(
      asSignedIn(options, 'reconciliation:run', (context, actor) => rebuildCompanies(context, actor)),
    );
    if (options.json) printJson(report);
    else
      print(`Rebuilt. Companies in the topic: ${report.companiesInTopic}. Changed in the replica: ${report.changed}.`);
  };
};
