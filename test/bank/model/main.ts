import { cp, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../../src/app/settings/read.js';
import { parsedWith } from '../../../src/cli/admin/options.js';
import { log } from '../../../src/telemetry/log.js';
import { patchModules, readModules } from '../../chaos/sabotage/patch.js';
import startPostgres from '../../support/setup/start-postgres.js';
import stopServers from '../../support/setup/stop-servers.js';
import { runModel } from './run.js';
import { SABOTAGES, type Sabotage } from './sabotages.js';
import { withService } from './serve.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const DIST = join(ROOT, 'dist');
const STEPS_TO_CATCH = 150;
/** Not 1, so that a run that could not be made is never taken for one that found a violation. */
const EXIT_NOT_RUN = 2;

const options = new Command('npm run bank-model --')
  .description('Tells the service of transfers as clerks do, and holds its books against what really happened')
  .option('--seed <number>', 'that of the first run', parsedWith(wholeNumber(0, 2 ** 32)), 1)
  .option('--runs <count>', 'each has the next seed, and a database of its own', parsedWith(wholeNumber(1, 100_000)), 1)
  .option('--steps <count>', 'of each run', parsedWith(wholeNumber(1, 10_000)), 300)
  .addOption(
    new Option('--catch [names...]', 'runs these sabotages in turn, or all, and passes if each is caught')
      .choices(Object.keys(SABOTAGES))
      .conflicts(['runs', 'steps']),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_NOT_RUN))
  .parse()
  .opts<{ seed: number; runs: number; steps: number; catch?: string[] | true }>();

log.level = 'silent';

async function findsNoViolation(seed: number) {
  const report = await withService(DIST, (service) => runModel(service, { seed, steps: options.steps }));
  if (report.violation) console.error(report.log.join('\n'));
  console.log(`Seed ${seed}, step ${report.steps}: ${report.violation?.message ?? 'no violation'}`);
  return !report.violation;
}

const modules = await readModules(DIST);

async function copySabotaged({ patches }: Sabotage, folder: string) {
  await cp(DIST, join(folder, 'dist'), { recursive: true });
  for (const name of ['node_modules', 'package.json', 'prisma']) await symlink(join(ROOT, name), join(folder, name));
  for (const [path, code] of patchModules(modules, patches)) await writeFile(join(folder, 'dist', path), code);
}

async function catches(name: string, sabotage: Sabotage) {
  const { round, caughtAs, guard } = sabotage;
  const folder = await mkdtemp(join(tmpdir(), 'rewards-sabotage-'));
  try {
    await copySabotaged(sabotage, folder);
    const { violation, steps } = await withService(join(folder, 'dist'), async (service) => {
      if (guard) await service.sql(`ALTER TABLE ${guard.table} DROP CONSTRAINT ${guard.constraint}`);
      return runModel(service, { seed: options.seed, steps: STEPS_TO_CATCH, round });
    });
    const isCaught = violation?.guarantee === caughtAs;
    const verdict = isCaught ? 'caught' : `NOT CAUGHT as ${caughtAs}`;
    console.log(`${name}: ${verdict}, at step ${steps}: ${violation?.message ?? 'no violation'}`);
    return isCaught;
  } catch (error) {
    console.error(error);
    console.log(`${name}: NOT CAUGHT, as the run could not be made`);
    return false;
  } finally {
    await rm(folder, { recursive: true });
  }
}

try {
  await startPostgres();
  const passed = [];
  const names = options.catch === true ? Object.keys(SABOTAGES) : options.catch;
  if (names) for (const name of names) passed.push(await catches(name, SABOTAGES[name]!));
  else for (let run = 0; run < options.runs; run++) passed.push(await findsNoViolation(options.seed + run));
  if (passed.includes(false)) process.exitCode = 1;
} catch (error) {
  console.error(error);
  process.exitCode = EXIT_NOT_RUN;
} finally {
  await stopServers();
}
