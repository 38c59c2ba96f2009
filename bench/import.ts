import { Command, Option } from 'commander';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStack } from '../src/devstack/stack.js';
import { report } from './command.js';
import { IMPORT_TARGETS, measureImports, type ImportFormat, type ImportPlan } from './import-rounds.js';
import { median, reportRatio } from './interval.js';

const FORMATS = Object.keys(IMPORT_TARGETS);
const MEMORY_LIMIT = { mb: 500, accruals: 100_000 };

const plan = new Command('node --import tsx bench/import.ts')
  .description(
    "Times a first import in each format, beside PostgreSQL's COPY of the same rows. Build the service first.",
  )
  .option('--accruals <number>', 'half of them commissions with one line, and half referrals', Number, 100_000)
  .addOption(new Option('--formats <formats...>').choices(FORMATS).default(FORMATS))
  .option('--most-rounds <number>', 'for a format that is still undecided', Number, 12)
  .parse()
  .opts<ImportPlan<ImportFormat>>();

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });
try {
  const measured = await measureImports(stack, plan);
  const limitMb = plan.accruals <= MEMORY_LIMIT.accruals ? MEMORY_LIMIT.mb : undefined;
  for (const format of plan.formats) {
    const { ratios, seconds, copySeconds, peakMb } = measured[format];
    reportRatio(`${format} over COPY`, ratios, IMPORT_TARGETS[format]);
    report('  the import', median(seconds), 's');
    report('  COPY', median(copySeconds), 's');
    report("  the service's peak memory", Math.max(...peakMb), 'MB', limitMb);
  }
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
