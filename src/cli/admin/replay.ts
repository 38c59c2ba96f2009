import { Option } from 'commander';
import { z } from 'zod';
import { capabilitiesOf } from '../../app/capabilities.js';
import { recoveryOf } from '../../app/recovery.js';
import { DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import { instant } from '../../contracts/primitives.js';
import { SKIPPED_DUPLICATE } from '../../ingest/topic-handler.js';
import { replay, type ReplayListener } from '../../recovery/replay.js';
import { Failure, WRONG_USAGE } from '../client/failure.js';
import { DRY_RUN_NOTE, print, printable, printJson, table } from '../client/output.js';
import { showCount } from '../client/progress.js';
import { describeVerdict } from '../client/redrive.js';
import type { AdminCommand } from './load.js';
import { addWriteOptions, parsedWith, type WriteOptions } from './options.js';
import { asSignedIn } from './signed-in.js';

interface ReplayOptions extends WriteOptions {
  consumer: string;
  fromOffset?: bigint;
  fromTime?: string;
  partition?: bigint;
}

const wholeNumber = parsedWith(
  z
    .string()
    .regex(/^\d{1,18}$/, 'must be a whole number, 0 or more')
    .transform((text) => BigInt(text)),
);

export const define: AdminCommand = (command) => {
  command
    .addOption(
      new Option('--from-offset <offset>', 'Starts at this offset; 0 reads all that the topic holds')
        .argParser(wholeNumber)
        .conflicts('fromTime'),
    )
    .option(
      '--from-time <time>',
      'Starts at the first record since, such as 2026-03-01T10:00:00+03:00',
      parsedWith(instant),
    )
    .option('--partition <number>', 'This partition only', wholeNumber)
    .option('--consumer <name>', 'Whose topic to read', DEALS_CONSUMER);
  addWriteOptions(command);
  return run;
};

async function run(options: ReplayOptions): Promise<void> {
  const { consumer, fromOffset, fromTime, json, dryRun = false } = options;
  const from = fromTime ? new Date(fromTime) : fromOffset;
  if (from === undefined) throw new Failure('Say where to start: --from-offset or --from-time.', WRONG_USAGE);
  const partition = options.partition === undefined ? undefined : Number(options.partition);
  const summary: Summary = { records: 0, outcomes: {}, dryRun };

  await asSignedIn(options, 'dead-letters:redrive', (context, actor, environment) => {
    const recovery = recoveryOf(context, environment, capabilitiesOf(context, environment));
    return replay(recovery, { consumer, from, partition, actor, dryRun }, printingListener(summary, json));
  });
  if (json) printJson(summary);
  else print(table([], [['Records read', summary.records], ...Object.entries(summary.outcomes)]));
  if (dryRun && !json) print(DRY_RUN_NOTE);
}

interface Summary {
  records: number;
  outcomes: Record<string, number>;
  dryRun: boolean;
}

/** Duplicates are most of a replay, so they are only counted. */
function printingListener(summary: Summary, json: boolean | undefined): ReplayListener {
  return {
    progressed: (done, total) => showCount('Replaying', done, total),
    replayed(record) {
      summary.records++;
      for (const outcome of record.rejection ? ['dead-lettered'] : record.outcomes) {
        summary.outcomes[outcome] = (summary.outcomes[outcome] ?? 0) + 1;
      }
      if (record.outcomes.includes(SKIPPED_DUPLICATE)) return;
      if (json) printJson(record);
      else print(`${record.partition}:${record.offset}  ${printable(record.aggregateId)}  ${describeVerdict(record)}`);
    },
  };
}
