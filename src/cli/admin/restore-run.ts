import { capabilitiesOf } from '../../app/capabilities.js';
import { withContext } from '../../app/context.js';
import { createPrerequisites } from '../../app/prerequisites.js';
import { recoveryOf } from '../../app/recovery.js';
import { ambientEnvironment } from '../../app/settings/environment.js';
import { Refusal } from '../../domain/refusal.js';
import { NEXT_STEPS } from '../../domain/restore.js';
import { verifyLedger } from '../../operations/ledger/verify.js';
import { prepareRestore, type Preparation } from '../../recovery/restore/prepare.js';
import type { Queries } from '../../store/database.js';
import { pendingMigrations } from '../../store/migrate.js';
import { DRY_RUN_NOTE, print, printJson, table } from '../client/output.js';
import { clearStatus, whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
import { addWriteOptions, type WriteOptions } from './options.js';
import { asSignedIn } from './signed-in.js';

type Options = WriteOptions & { force?: boolean };

export const define: AdminCommand = (command) => {
  command.option('--force', 'Goes ahead even if Kafka shows that nothing is lost');
  addWriteOptions(command);
  return (options: Options) => whileWorking(run(options));
};

async function run(options: Options): Promise<void> {
  const { json, dryRun = false, force = false } = options;
  await migrate(dryRun);
  await asSignedIn(options, 'dead-letters:redrive', async (context, actor, environment) => {
    const recovery = recoveryOf(context, environment, capabilitiesOf(context, environment));
    const preparation = await prepareRestore(recovery, { actor, dryRun, force });
    clearStatus();
    if (json) printJson({ ...preparation, dryRun });
    else print(describe(preparation, dryRun));
    await requireLedgerWhole(context.db);
  });
}

function migrate(dryRun: boolean): Promise<void> {
  const environment = ambientEnvironment();
  return withContext(environment, async (context) => {
    const { length: pending } = await pendingMigrations(context.db);
    const problems = dryRun
      ? pending > 0 && [
          `The backup lacks ${pending} of the migrations, and a dry run applies none. Run \`rewards migrate\`.`,
        ]
      : (await createPrerequisites(context, environment)).flatMap(({ problem }) => problem ?? []);
    if (problems && problems.length > 0) throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', problems.join('\n'));
  });
}

function describe(preparation: Preparation, dryRun: boolean): string {
  if (preparation.outcome === 'nothing-lost')
    return 'The database has all that Kafka knows of, so nothing was done. To hold payouts all the same, add --force.';
  if (preparation.outcome === 'done-before') return `This has been done already. ${NEXT_STEPS[preparation.stage]}`;
  const rows = [
    ['Lost since', preparation.since.toISOString()],
    ['Lost events', preparation.lostEvents],
    ...preparation.consumers.map(({ name, toReadAgain }) => [`To read again: ${name}`, toReadAgain]),
  ];
  const next = `Payouts and refunds are held. Start the service. ${NEXT_STEPS.Prepared}`;
  return [`${preparation.cause}.`, table([], rows), dryRun ? DRY_RUN_NOTE : next].join('\n');
}

async function requireLedgerWhole(db: Queries): Promise<void> {
  for await (const differences of verifyLedger(db)) {
    if (differences.length === 0) continue;
    const message =
      'The ledger differs from its journal, so the backup may be partial. `rewards ledger verify` says where.';
    throw new Refusal('conflict', 'REWARDS_LEDGER_DIFFERS', message);
  }
}
