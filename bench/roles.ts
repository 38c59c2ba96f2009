import { Command } from 'commander';
import { execa } from 'execa';
import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { ROLES, type Role } from '../src/app/capability.js';
import { withContext } from '../src/app/context.js';
import { cancellationSettings } from '../src/app/settings/cancellation.js';
import { compensationWorkflowId, TASKS_QUERY } from '../src/contracts/index.js';
import { MAIN_SCRIPT } from '../src/devstack/local-service.js';
import type { Context } from '../src/operations/context.js';
import { report, runCommand, signedIn } from './command.js';
import { processOf } from './measure.js';
import { withServers } from './servers.js';
import { importLines, makeDeals, recordsOf } from './workload.js';

const options = new Command('node --import tsx bench/roles.ts')
  .description("Measures each role's memory and CPU in a process of its own. Build the service first.")
  .option('--deals <number>', 'each with a paid commission, so that it leaves a workflow waiting', Number, 2000)
  .parse()
  .opts<{ deals: number }>();

/** V8 is still shrinking a new process's heap for much of this time. */
const SETTLE_SECONDS = 60;
const IDLE_SECONDS = 20;
const deals = makeDeals('heavy', options.deals);

interface RoleProcess {
  role: Role;
  pid: number;
  url: string;
  stop: () => Promise<unknown>;
}

async function startRole(role: Role, env: Record<string, string>): Promise<RoleProcess> {
  const service = execa(process.execPath, [MAIN_SCRIPT, 'serve', '--role', role], { env });
  const url = await new Promise<string>((resolve, reject) => {
    service.stdout.on('data', (text: Buffer) => {
      const [, started] = /"Url":"([^"]+)"/.exec(String(text)) ?? [];
      if (started) resolve(started);
    });
    service.catch(reject);
  });
  return { role, pid: service.pid ?? NaN, url, stop: () => (service.kill(), service) };
}

/** The sum of the peaks of a process and of its running descendants, or 0 once it has ended. */
async function peakMbOf(pid: number): Promise<number> {
  const read = (file: string): Promise<string> => readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');
  const ownKib = Number(/VmHWM:\s*(\d+)/.exec(await read('status'))?.[1] ?? 0);
  const children = (await read(`task/${pid}/children`)).match(/\d+/g) ?? [];
  const peaks = await Promise.all(children.map((child) => peakMbOf(Number(child))));
  return peaks.reduce((sum, peak) => sum + peak, (ownKib * 1024) / 1e6);
}

async function measureMigration(env: Record<string, string>): Promise<void> {
  const migration = execa(process.execPath, [MAIN_SCRIPT, 'migrate'], { env });
  let peakMb = 0;
  do peakMb = Math.max(peakMb, await peakMbOf(migration.pid ?? NaN));
  while (!(await Promise.race([migration, sleep(50)])));
  report('migrate: peak memory', peakMb, 'MB');
}

/** Reports each role's CPU time during `action`, divided by `count`, and its peak memory so far. */
async function measure(roles: RoleProcess[], per: string, count: number, action: () => Promise<void>): Promise<void> {
  const before = roles.map(({ pid }) => processOf(pid).cpuMs);
  await action();
  for (const [index, { role, pid }] of roles.entries()) {
    report(`${role}: CPU`, (processOf(pid).cpuMs - (before[index] ?? NaN)) / count, `ms ${per}`);
    report('  peak memory', await peakMbOf(pid), 'MB');
  }
}

async function untilEachDealWaits({ temporal }: Context): Promise<void> {
  for (const { dealId } of deals) {
    await pRetry(async () => {
      const tasks = await temporal.client.workflow
        .getHandle(compensationWorkflowId(dealId))
        .query<unknown[]>(TASKS_QUERY);
      if (tasks.length < 1) throw new RangeError(`The workflow of ${dealId} has no task.`);
    });
  }
}

await withServers(async ({ stack, commits }) => {
  const environment = { ...stack.settings, ...(await signedIn(stack.folder)), REWARDS_PORT: '0' };
  const file = join(stack.folder, 'accruals.jsonl');
  await pipeline(importLines(deals, 'Paid'), createWriteStream(file));
  await measureMigration(environment);
  const roles = await Promise.all(ROLES.map((role) => startRole(role, environment)));
  const client = { ...environment, REWARDS_URL: roles.find(({ role }) => role === 'api')?.url ?? '' };
  try {
    await sleep(SETTLE_SECONDS * 1000);
    await measure(roles, 'an idle second', IDLE_SECONDS, () => sleep(IDLE_SECONDS * 1000));
    await measure(roles, 'a deal', deals.length, async () => {
      await runCommand(['import', file], client);
      await withContext(environment, async (context) => {
        for (const record of recordsOf(context, deals)) await context.publisher.publish([record]);
        await commits.reach(cancellationSettings(environment).group, BigInt(deals.length));
        await untilEachDealWaits(context);
      });
    });
  } finally {
    await Promise.all(roles.map(({ stop }) => stop()));
  }
});
