import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { kafkaSettings } from '../src/app/settings/kafka.js';
import { jsonOption, print, printJson } from '../src/cli/output.js';
import { startStack } from '../src/devstack/stack.js';
import { openKafka } from '../src/gateways/kafka/client.js';
import { followCommits } from './commits.js';
import { compare, CONTENDERS, type Plan } from './compare.js';
import { renderReport, reportOf } from './report.js';
import { measureScale } from './scale.js';

const QUICK: Plan = {
  warmUpRounds: 1,
  rounds: 3,
  mixes: {
    usual: { deals: 320, contenders: ['empty', 'service', 'plain', 'dbos'] },
    heavy: { deals: 128, contenders: ['service', 'textbook'] },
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

const { quick, json } = new Command('npm run bench --')
  .description('Measures the service beside its alternatives, on a local stack of its own. See docs/performance.md.')
  .option('--quick', 'only the turns that the ratios need, and no run with a million accruals')
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ quick?: boolean; json?: boolean }>();

const say = (text: string): void => void process.stderr.write(`${text}\n`);

// Exiting, unlike dying of the signal, ends the contenders' processes too.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder, onProgress: say });
const commits = await followCommits(openKafka(kafkaSettings(stack.settings)));
try {
  const servers = { stack, commits };
  const comparison = await compare(servers, quick ? QUICK : FULL, say);
  const report = reportOf(comparison, quick ? null : await measureScale(servers, say));
  if (json) printJson(report);
  else print(renderReport(report));
} finally {
  await commits.close();
  await stack.stop();
  await rm(folder, { recursive: true });
}
