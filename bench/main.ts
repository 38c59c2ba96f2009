import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { jsonOption, print, printJson } from '../src/cli/output.js';
import { startStack } from '../src/devstack/stack.js';
import { compare, type Plan } from './compare.js';
import { renderReport, reportOf } from './report.js';
import { measureScale } from './scale.js';

const QUICK: Plan = { rounds: 3, deals: { usual: 400, heavy: 150 }, latencySamples: 15, idleSeconds: 15 };
const FULL: Plan = { rounds: 5, deals: { usual: 600, heavy: 240 }, latencySamples: 30, idleSeconds: 30 };

const { quick, json } = new Command('npm run bench --')
  .description('Measures the service beside its alternatives, on a local stack of its own. See docs/performance.md.')
  .option('--quick', 'fewer rounds, and no run with a million accruals')
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ quick?: boolean; json?: boolean }>();

const say = (text: string): void => void process.stderr.write(`${text}\n`);

// Exiting, unlike dying of the signal, ends the contenders' processes too.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder, onProgress: say });
try {
  const comparison = await compare(stack, quick ? QUICK : FULL, say);
  const report = reportOf(comparison, quick ? null : await measureScale(stack, say));
  if (json) printJson(report);
  else print(renderReport(report));
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
