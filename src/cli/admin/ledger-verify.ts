import { withContext } from '../../app/context.js';
import { ambientEnvironment } from '../../app/settings/environment.js';
import { Refusal } from '../../domain/refusal.js';
import { forOperator } from '../../messages/operator.js';
import { verifyLedger } from '../../operations/ledger/verify.js';
import { withNames } from '../client/names.js';
import { jsonOption, print, printJson } from '../client/output.js';
import { whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
import { namesIn } from './names.js';

export const define: AdminCommand = (command) => {
  command.addOption(jsonOption());
  return ({ json }: { json?: boolean }) => whileWorking(verify(json));
};

function verify(json = false): Promise<void> {
  return withContext(ambientEnvironment(), async ({ db }) => {
    let count = 0;
    for await (const differences of verifyLedger(db)) {
      count += differences.length;
      for (const difference of differences) {
        if (json) printJson(difference);
        else
          print(await withNames(namesIn(db), `${difference.entityType} ${difference.entityId}: ${difference.problem}`));
      }
    }
    if (count > 0)
      throw new Refusal('conflict', 'REWARDS_LEDGER_DIFFERS', forOperator(`Differences from the journal: ${count}.`));
    if (!json) print('Every counter, balance and digest agrees with the journal.');
  });
}
