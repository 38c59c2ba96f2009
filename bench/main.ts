import { Command } from 'commander';
import { jsonOption, print, printJson } from '../src/cli/client/output.js';
import { compare, CONTENDERS, type Plan } from './compare.js';
import { renderReport, reportOf } from './report.js';
import { measureScale } from './scale.js';
import { withServers } from './servers.js';

const QUICK: Plan = {
  warmUpRounds: 1,
  rounds: 3,
  mixes: {
    usual: { deals: 320, contenders: ['empty', 'service', 'plain', 'dbos'] },
    heavy: { deals: 128, contenders: CONTENDERS },
  },
  latencySamples: 11,
  idleSeconds: 10,
};

const FULL: Plan = {
  warmUpRounds: 2,
  rounds: 5,
  mixes: { usual: { deals: 480, contenders: CONTENDERS }, heavy: { deals: 192, contenders: CONTENDERS } },
  latencySamples: 31,
  idleSeconds: 30,
};

const { quick, scale, json } = new Command('npm run bench --')
  .description(
    'Measures the service beside its alternatives, on a local stack of its own. See docs/contributor/performance.md.',
  )
  .option('--quick', 'only the turns that the ratios need, and no run with a million accruals')
  .option('--no-scale', 'every round, but no run with a million accruals')
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ quick?: boolean; scale: boolean; json?: boolean }>();

await withServers(async (servers) => {
  const comparison = await compare(servers, quick ? QUICK : FULL);
  const report = reportOf(comparison, quick || !scale ? null : await measureScale(servers));
  if (json) printJson(report);
  else print(renderReport(report));
});
