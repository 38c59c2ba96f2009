import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { OUTCOMES } from '../../src/domain/cancellation/outcomes.js';
import { eventually } from '../support/eventually.js';
import { MAIN, runCommand } from '../support/process.js';

// The tests are one story, on one data folder, because each start of the servers takes a while.

const FIRST_DEAL = 'd0000000-0000-4000-8000-000000000001';
const NOWHERE = '127.0.0.1:1';

const home = await mkdtemp(join(tmpdir(), 'rewards-dev-'));
const folder = join(home, 'мои данные');
/** Keeps this stack out of the user's own list of stacks. */
const asAnotherUser = { XDG_DATA_HOME: home };

const squatter = createServer().listen(0, '127.0.0.1');
await once(squatter, 'listening');
const takenPort = String((squatter.address() as AddressInfo).port);

async function startDev(variables: Record<string, string> = {}) {
  const env = { ...asAnotherUser, ...variables };
  const run = execa(process.execPath, [MAIN, 'dev', '--data', folder], { env, all: true, reject: false });
  let output = '';
  await new Promise<void>((resolve, reject) => {
    run.stdout.on('data', (text) => (output += text).includes('Ready.') && resolve());
    void run.then(({ all }) => reject(new Error(`It ended before it was ready:\n${all}`)));
  });
  const settings = parseEnv(await readFile(join(folder, 'stack.env'), 'utf8')) as Record<string, string>;
  return { run, output, settings, family: await descendantsOf(run.pid!) };
}

async function livingProcesses() {
  const { stdout } = await execa('ps', ['-A', '-o', 'pid=,ppid=,stat='], { lines: true });
  return stdout
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state!.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

async function descendantsOf(ancestor: number) {
  const processes = await livingProcesses();
  const family = [ancestor];
  for (const member of family)
    family.push(...processes.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  return family;
}

const survivorsOf = async (family: number[]) => (await livingProcesses()).filter(({ pid }) => family.includes(pid));
const rewards = (...args: string[]) => runCommand(args, asAnotherUser);

let dev: Awaited<ReturnType<typeof startDev>>;

afterAll(async () => {
  squatter.close();
  dev?.run.kill('SIGINT');
  await dev?.run;
  await rm(home, { recursive: true, force: true });
});

test('a first start shows every outcome, though its port is taken and the environment names other servers', async () => {
  dev = await startDev({
    REWARDS_PORT: takenPort,
    DATABASE_URL: `postgresql://${NOWHERE}/rewards`,
    KAFKA_BROKERS: NOWHERE,
    KAFKA_TLS: 'true',
    TEMPORAL_NAMESPACE: 'production',
  });

  const shown = dev.output.split(/[\s,]+/);
  const ofBranches = Object.keys(OUTCOMES).filter((outcome) => outcome !== 'tenant-mismatch');
  const ofMessages = ['skipped-duplicate', 'REWARDS_TENANT_MISMATCH', 'REWARDS_DEAL_EVENT_INVALID'];
  expect(shown).toEqual(expect.arrayContaining([...ofBranches, ...ofMessages]));
  expect(new URL(dev.settings.REWARDS_URL!).port).not.toBe(takenPort);
  expect((await fetch(`${dev.settings.REWARDS_URL}/healthz`)).status).toBe(200);
}, 300_000);

test('a second one on the same folder is refused, and says who has it', async () => {
  const { exitCode, stderr } = await rewards('dev', '--data', folder);

  expect(exitCode).toBe(1);
  expect(stderr).toContain(`already running in ${folder} (process ${dev.run.pid})`);
  expect(existsSync(join(folder, 'stack.env'))).toBe(true);
});

test('Ctrl-C leaves no process and no stack.env', async () => {
  expect(dev.family.length).toBeGreaterThan(4);
  dev.run.kill('SIGINT');

  expect((await dev.run).exitCode).toBe(0);
  expect(await survivorsOf(dev.family)).toEqual([]);
  expect(existsSync(join(folder, 'stack.env'))).toBe(false);
});

test('a restart keeps the data and repeats none of it, and commands find the stack by themselves', async () => {
  const demoRows = ({ output }: typeof dev) => output.split('\n').filter((line) => line.startsWith('d0000000'));
  const before = demoRows(dev);
  const restartedAt = Date.now();
  dev = await startDev();

  expect(demoRows(dev)).toEqual(before);
  expect((await rewards('dlq', 'list', '--consumer', 'deals', '--json')).json()).toHaveLength(2);
  const [story] = (await rewards('deal', 'show', FIRST_DEAL, '--json')).json();
  expect(story).toMatchObject({ commission: { status: 'Cancelled' }, messages: [{ commission: 'accrual-cancelled' }] });
  expect(Date.parse(story.commission.cancelledAt)).toBeLessThan(restartedAt);
}, 300_000);

test('after a SIGKILL the servers stop too, and commands know that the stack is dead', async () => {
  dev.run.kill('SIGKILL');
  await dev.run;

  expect((await rewards('deal', 'cancel', FIRST_DEAL)).stderr).toContain('none is running');
  await eventually(async () => expect(await survivorsOf(dev.family)).toEqual([]));
});
