import { capabilitiesOf } from '../../app/capabilities.js';
import { withContext } from '../../app/context.js';
import { hasLostCutOver, requireOldConsumerStopped } from '../../app/lost-cut-over.js';
import { createPrerequisites } from '../../app/prerequisites.js';
import { recoveryOf } from '../../app/recovery.js';
import { ambientEnvironment } from '../../app/settings/environment.js';
import { shadowSettings } from '../../app/settings/shadow.js';
import { Refusal } from '../../domain/refusal.js';
import { NEXT_STEPS } from '../../domain/restore.js';
import { forOperator } from '../../messages/operator.js';
import { verifyLedger } from '../../operations/ledger/verify.js';
import { goLiveAgain } from '../../operations/shadow/go-live.js';
import { enterMode } from '../../operations/shadow/mode.js';
import { prepareRestore, type Preparation } from '../../recovery/restore/prepare.js';
import type { Queries } from '../../store/database.js';
import { pendingMigrations } from '../../store/migrate.js';
import { isInShadow } from '../../store/shadow/mode.js';
import { DRY_RUN_NOTE, print, printJson, table, warn } from '../client/output.js';
import { clearStatus, whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
import { addWriteOptions, type WriteOptions } from './options.js';
import { asSignedInAnyMode } from './signed-in.js';

export const define: AdminCommand = (command) => {
  addWriteOptions(command);
  return (options: WriteOptions) => whileWorking(run(options));
};

const LOST_CUT_OVER = 'This is a backup from before the cut-over, so the restore takes it live.';

async function run(options: WriteOptions): Promise<void> {
  const { json, dryRun = false } = options;
  await migrate(dryRun);
  await asSignedInAnyMode(options, 'dead-letters:redrive', async (context, actor, given) => {
    const goesLive = await hasLostCutOver(context, given);
    if (goesLive) await requireOldConsumerStopped(context, given);
    if (goesLive && dryRun) {
      if (json) printJson({ outcome: 'goes-live', dryRun });
      else print(`${LOST_CUT_OVER}\n${DRY_RUN_NOTE}`);
      return;
    }
    if (goesLive) await goLiveAgain(context.db, actor);
    const environment = goesLive ? { ...given, REWARDS_MODE: 'live' } : given;
    await enterMode(context.db, shadowSettings(environment).mode);
    const recovery = recoveryOf(context, environment, capabilitiesOf(context, environment));
    const preparation = await prepareRestore(recovery, { actor, dryRun });
    clearStatus();
    if (goesLive) warn(`${LOST_CUT_OVER} Start the service with REWARDS_MODE=live.`);
    if (json) printJson({ ...preparation, dryRun });
    else print(describe(preparation, dryRun));
    await requireLedgerWhole(context.db);
  });
}

function migrate(dryRun: boolean): Promise<void> {
  const given = ambientEnvironment();
  return withContext(given, async (context) => {
    // A backup may be in shadow though the service is live. One of the first release has no mode.
    const environment = (await isInShadow(context.db).catch(() => false))
      ? { ...given, REWARDS_MODE: 'shadow' }
      : given;
    const { length: pending } = await pendingMigrations(context.db);
    const problems = dryRun
      ? pending > 0 && [
          `The backup lacks ${pending} of the migrations, and a dry run applies none. Run \`rewards migrate\`.`,
        ]
      : (await createPrerequisites(context, environment)).flatMap(({ problem }) => problem ?? []);
    if (problems && problems.length > 0)
      throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', forOperator(problems.join('\n')));
  });
}

function describe(preparation: Preparation, dryRun: boolean): string {
  if (preparation.outcome === 'done-before')
    return `This has been done already. ${String(NEXT_STEPS[preparation.stage])}`;
  const rows = [
    ['Complete up to', preparation.since.toISOString()],
    ['Lost events', preparation.lostEvents],
    ...preparation.consumers.map(({ name, toReadAgain }) => [`To read again: ${name}`, toReadAgain]),
  ];
  const next = `Payouts and refunds are held. Start the service. ${String(NEXT_STEPS.Prepared)}`;
  return [`${preparation.cause}.`, table([], rows), dryRun ? DRY_RUN_NOTE : next].join('\n');
}

async function requireLedgerWhole(db: Queries): Promise<void> {
  for await (const differences of verifyLedger(db)) {
    if (differences.length === 0) continue;
    const message =
      'The ledger differs from its journal, so the backup may be partial. `rewards ledger verify` says where.';
    throw new Refusal('conflict', 'REWARDS_LEDGER_DIFFERS', forOperator(message));
  }
}
