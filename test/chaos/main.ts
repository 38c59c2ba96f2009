import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../../src/app/settings/read.js';
import { jsonOption, parsedWith, print, printJson, table } from '../../src/cli/output.js';
import { log } from '../../src/telemetry/log.js';
import { FAULTS } from './faults.js';
import { runChaos } from './run.js';

const DEALS_PER_FAULT = 100;
const VIOLATIONS_SHOWN = 50;

const options = new Command('npm run chaos --')
  .description('Breaks a local stack of its own while deals are cancelled, and checks that nothing was lost')
  .option('--seed <number>', 'decides the deals and the order of faults', parsedWith(wholeNumber(0, 2 ** 32)), 1)
  .option('--deals <count>', 'how many to cancel', parsedWith(wholeNumber(1, 100_000)), 300)
  .option(
    '--faults <count>',
    `default: one of each kind, or one for every ${DEALS_PER_FAULT} deals if that is more`,
    parsedWith(wholeNumber(0, 1000)),
  )
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ seed: number; deals: number; faults?: number; json?: boolean }>();

// The competing writers meet every outage, and would log each.
log.level = 'silent';

const { seed, deals } = options;
const folder = await mkdtemp(join(tmpdir(), 'rewards-chaos-'));
const startedAt = Date.now();
const seconds = () => Math.round((Date.now() - startedAt) / 1000);
const onProgress = (step: string) => console.error(`${seconds()} s: ${step}`);
onProgress(`Data and logs are in ${folder}, and stay there unless the run passes`);

const { faults, violations, writes, ...counts } = await runChaos({
  seed,
  deals,
  faults: options.faults ?? Math.max(Object.keys(FAULTS).length, Math.ceil(deals / DEALS_PER_FAULT)),
  folder,
  onProgress,
});

const summary = {
  seed,
  deals,
  faults: faults.length,
  violations: violations.length,
  ...counts,
  writesWon: writes.won,
  writesRefused: writes.refused,
  seconds: seconds(),
};
const faultsByKind = Object.fromEntries(
  Object.keys(FAULTS).map((kind) => [kind, faults.filter((each) => each === kind).length]),
);
for (const { kind, detail } of violations.slice(0, VIOLATIONS_SHOWN)) console.error(`${kind}: ${detail}`);
if (options.json) printJson({ ...summary, faultsByKind });
else print(`${table([], Object.entries(summary))}\n\n${table(['Fault', 'Count'], Object.entries(faultsByKind))}`);

if (violations.length > 0) process.exitCode = 1;
else await rm(folder, { recursive: true });
