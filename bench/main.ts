import { Command } from 'commander';
import { jsonOption, print, printJson } from '../src/cli/client/output.js';
import { compare, CONTENDERS, type Plan } from './compare.js';
import { measureExports } from './export-rounds.js';
import { measureImports } from './import-rounds.js';
import { jsonOf, renderReport, reportOf } from './report.js';
import { measureScale } from './scale.js';
import { say, withServers } from './servers.js';

/** With the sizes of the import and the export that are timed beside `COPY`. */
type WholePlan = Plan & Record<'accruals' | 'entries', number>;

const MOST_FILE_ROUNDS = 12;

const QUICK: WholePlan = {
  warmUpRounds: 1,
  mostRounds: 6,
  mixes: {
    usual: { deals: 320, contenders: ['empty', 'service', 'plain', 'dbos'] },
    heavy: { deals: 128, contenders: CONTENDERS },
  },
  latencySamples: 11,
  idleSeconds: 10,
  accruals: 40_000,
  entries: 200_000,
};

const FULL: WholePlan = {
  warmUpRounds: 2,
  mostRounds: 48,
  mixes: { usual: { deals: 480, contenders: CONTENDERS }, heavy: { deals: 192, contenders: CONTENDERS } },
  latencySamples: 31,
  idleSeconds: 30,
  accruals: 100_000,
  entries: 1_000_000,
};

const { quick, scale, json } = new Command('npm run bench --')
  .description(
    'Measures the service beside its alternatives, on a local stack of its own. See docs/contributor/performance.md.',
  )
  .option('--quick', 'fewer and smaller rounds, and no run with a million accruals')
  .option('--no-scale', 'every round, but no run with a million accruals')
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ quick?: boolean; scale: boolean; json?: boolean }>();

await withServers(async (servers) => {
  const { accruals, entries, ...plan } = quick ? QUICK : FULL;
  const comparison = await compare(servers, plan);
  say('Importing and exporting');
  const mostRounds = Math.min(plan.mostRounds, MOST_FILE_ROUNDS);
  const { jsonl, csv } = await measureImports(servers.stack, { accruals, formats: ['jsonl', 'csv'], mostRounds });
  const exports = await measureExports(servers.stack, entries, mostRounds);
  const overCopy = { jsonl: jsonl.ratios, csv: csv.ratios, export: exports.ratios };
  const report = reportOf(comparison, overCopy, quick || !scale ? null : await measureScale(servers));
  if (json) printJson(jsonOf(report));
  else print(renderReport(report));
});
