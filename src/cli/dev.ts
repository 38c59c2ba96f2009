import { join } from 'node:path';
import type { Command } from 'commander';
import ora from 'ora';
import { commandAsTyped } from '../app/settings/dev.js';
import { DEFAULT_DATA_FOLDER, stackFiles } from '../app/settings/local-stack.js';
import type { Showing } from '../devstack/demo/demo.js';
import type { Welcome } from '../devstack/dev.js';
import { jsonOption, print, printJson, table } from './output.js';

interface Options {
  data: string;
  demo: boolean;
  json?: boolean;
}

export function addDevCommand(program: Command): void {
  program
    .command('dev')
    .description('run PostgreSQL, Temporal, Kafka and the service on this machine, with a demo')
    .option('--data <dir>', 'where data and logs are kept', DEFAULT_DATA_FOLDER)
    .option('--no-demo', 'add no demo data')
    .addOption(jsonOption())
    .action(dev);
}

async function dev({ data, demo, json }: Options): Promise<void> {
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => interruption.abort());
  // While it discards input, the spinner also takes Ctrl-C for itself.
  const spinner = ora({ discardStdin: false });
  const { runDev } = await import('../devstack/dev.js');
  await runDev({
    folder: data,
    demo,
    signal: interruption.signal,
    onProgress: (step) => spinner.start(step),
    onReady(welcome) {
      spinner.stop();
      if (json) printJson(welcome);
      else print(`\n${describe(welcome)}`);
    },
  }).finally(() => spinner.stop());
}

function describe({ folder, links, signInLink, showings }: Welcome): string {
  const command = commandAsTyped();
  const tables = showings.flatMap((showing) => showing.table ?? []).map(render);
  const places = { ...links, Logs: join(folder, 'logs'), Settings: stackFiles(folder).settings };
  const suggestions = [
    ...showings.flatMap((showing) => showing.suggestions ?? []),
    { purpose: 'List every command', args: '--help' },
  ].map(({ purpose, args }) => [purpose, `${command} ${args}`]);
  return [
    ...tables,
    table([], Object.entries(places)),
    `Sign in to the console as an operator:\n${signInLink}`,
    `Try next, in another terminal:\n${table([], suggestions)}`,
    'Ready. Payments go to a sandbox provider, which moves no money. Ctrl-C stops everything and keeps the data.',
  ].join('\n\n');
}

function render({ title, rows }: NonNullable<Showing['table']>): string {
  const head = Object.keys(rows[0] ?? {}).map((key) => key.charAt(0).toUpperCase() + key.slice(1));
  const cells = rows.map((row) => Object.values(row));
  return `${title}\n${table(head, cells)}`;
}
