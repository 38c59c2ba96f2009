import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../src/app/settings/read.js';
import { parsedWith } from '../../src/cli/admin/options.js';
import { jsonOption } from '../../src/cli/client/output.js';
import { startStack } from '../../src/devstack/stack.js';
import { log } from '../../src/telemetry/log.js';
import { startCluster, type ChaosStack } from './cluster/cluster.js';
import { faultKinds } from './faults.js';
import { reportRun, reportSabotages } from './report.js';
import { runChaos, type ChaosResult } from './run.js';
import { SABOTAGE_NAMES, type SabotageName } from './sabotage/sabotages.js';

const DEALS = { plain: 300, sabotaged: 30 };
const DEALS_PER_FAULT = 100;
/** Not 1, so that a run that could not be made is never taken for one that found violations. */
const EXIT_NOT_RUN = 2;

const options = new Command('npm run chaos --')
  .description('Breaks a local stack of its own while deals are cancelled, and checks that nothing was lost')
  .option('--seed <number>', 'decides the deals and the order of faults', parsedWith(wholeNumber(0, 2 ** 32)), 1)
  .option(
    '--deals <count>',
    `default: ${DEALS.plain}, or ${DEALS.sabotaged} for a sabotage`,
    parsedWith(wholeNumber(1, 100_000)),
  )
  .option(
    '--faults <count>',
    `default: one of each kind, or one for every ${DEALS_PER_FAULT} deals if that is more; a sabotage has only its own`,
    parsedWith(wholeNumber(0, 1000)),
  )
  .option(
    '--signal-sample <count>',
    'the checker signals only so many of the workflows that are running and were never terminated; default: all',
    parsedWith(wholeNumber(1, 100_000)),
  )
  .option('--cluster', 'three brokers, Temporal on PostgreSQL, and faults of the network too')
  .addOption(new Option('--sabotage <name>', 'breaks a copy of the service in one way').choices(SABOTAGE_NAMES))
  .addOption(
    new Option('--catch [names...]', 'runs these sabotages in turn, or all, and passes if each is caught')
      .choices(SABOTAGE_NAMES)
      .conflicts('sabotage'),
  )
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_NOT_RUN))
  .parse()
  .opts<{
    seed: number;
    deals?: number;
    faults?: number;
    signalSample?: number;
    cluster?: boolean;
    sabotage?: SabotageName;
    catch?: SabotageName[] | true;
    json?: boolean;
  }>();

// The competing writers meet every outage, and would log each.
log.level = 'silent';

const { seed, sabotage, signalSample, cluster = false, json = false } = options;
const toCatch = new Set(options.catch === true ? SABOTAGE_NAMES : options.catch);
const isSabotaged = toCatch.size > 0 || sabotage !== undefined;
const deals = options.deals ?? (isSabotaged ? DEALS.sabotaged : DEALS.plain);
const faults =
  options.faults ?? (isSabotaged ? 0 : Math.max(faultKinds(cluster).length, Math.ceil(deals / DEALS_PER_FAULT)));

const folder = await mkdtemp(join(tmpdir(), 'rewards-chaos-'));
const startedAt = Date.now();
const seconds = () => Math.round((Date.now() - startedAt) / 1000);
const onProgress = (step: string) => console.error(`${seconds()} s: ${step}`);
onProgress(`Data and logs are in ${folder}, and stay there unless the run passes`);

async function findsNoViolation(stack: ChaosStack): Promise<boolean> {
  const result = await runChaos(stack, { seed, deals, faults, signalSample, sabotage, onProgress });
  const brokers = stack.cluster?.brokers.length ?? 1;
  reportRun(
    result,
    { seed, deals, brokers, ...(sabotage && { sabotage }), ...(signalSample && { signalSample }), seconds: seconds() },
    json,
  );
  return result.violations.length === 0;
}

async function catchesEachSabotage(stack: ChaosStack): Promise<boolean> {
  const results = new Map<SabotageName, ChaosResult>();
  for (const name of toCatch)
    results.set(name, await runChaos(stack, { seed, deals, faults, sabotage: name, onProgress }));
  return reportSabotages(results, json);
}

try {
  const stack = await (cluster ? startCluster : startStack)({ folder, onProgress });
  const passed = await (toCatch.size > 0 ? catchesEachSabotage : findsNoViolation)(stack).finally(stack.stop);
  if (passed) await rm(folder, { recursive: true });
  else process.exitCode = 1;
} catch (error) {
  console.error(error);
  process.exitCode = EXIT_NOT_RUN;
}
