import { cutOver, type CutOver } from '../../app/cut-over.js';
import { counted } from '../../domain/shadow/obstacles.js';
import { DRY_RUN_NOTE, print, printable, printJson } from '../client/output.js';
import { whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
import { addWriteOptions, type WriteOptions } from './options.js';
import { asSignedInAnyMode } from './signed-in.js';

export const define: AdminCommand = (command) => {
  addWriteOptions(command);
  return async (options: WriteOptions) => {
    const { json, dryRun = false } = options;
    const result = await whileWorking(
      asSignedInAnyMode(options, 'shadow:write', (context, actor, environment) =>
        cutOver(context, environment, { actor, dryRun }),
      ),
    );
    if (json) printJson({ ...result, dryRun });
    else print(describe(result, dryRun));
  };
};

function describe(result: CutOver, dryRun: boolean): string {
  if (result.done === 'before')
    return `The installation was cut over at ${result.at}, by ${printable(result.by)}. Nothing changed.`;
  return [
    dryRun ? 'It is safe to cut over.' : 'The installation is live.',
    `Held back for good: ${counted(result.heldBack, 'event')}.`,
    `To be published, for cancellations that the old consumer never read: ${counted(result.released, 'event')}.`,
    `To be published, of the ledger, the tasks and what people did here: ${counted(result.own, 'event')}.`,
    dryRun ? DRY_RUN_NOTE : 'Each shadow process now stops. Start it again with REWARDS_MODE=live.',
  ].join('\n');
}
