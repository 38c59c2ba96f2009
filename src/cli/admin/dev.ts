import { join } from 'node:path';
import { commandAsTyped } from '../../app/settings/dev.js';
import { stackFiles } from '../../app/settings/local-stack.js';
import type { Showing } from '../../devstack/demo/demo.js';
import { runDev, type Welcome } from '../../devstack/dev.js';
import { jsonOption, print, printJson, table, warn } from '../client/output.js';
import { renderShadowReport } from '../render/shadow.js';
import type { AdminCommand } from './load.js';

interface Options {
  data?: string;
  shadow?: boolean;
  demo: boolean;
  json?: boolean;
}

export const define: AdminCommand = (command) => {
  command
    .option('--data <dir>', 'Where data and logs are kept. By default .rewards, or .rewards-shadow')
    .option('--shadow', 'Runs in shadow, beside a stand-in for the old consumer, and shows the report')
    .option('--no-demo', 'Adds no demo data')
    .addOption(jsonOption());
  return dev;
};

async function dev({ data, demo, shadow, json }: Options): Promise<void> {
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => interruption.abort());
  await runDev({
    folder: data ?? (shadow ? '.rewards-shadow' : '.rewards'),
    shadow,
    demo,
    signal: interruption.signal,
    onProgress: warn,
    onReady(welcome) {
      if (json) printJson(welcome);
      else print(`\n${describe(welcome)}`);
    },
  });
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
    ...showings.flatMap(({ shadowReport }) => (shadowReport ? renderShadowReport(shadowReport) : [])),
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
