import { afterAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { withContext } from '../../src/app/context.js';
import { dealIdOf, LIVE_DEAL } from '../../src/devstack/demo/deals.js';
import { choosePorts } from '../../src/devstack/ports.js';
import { recordedAddresses } from '../../src/devstack/stack.js';
import { OUTCOMES } from '../../src/domain/cancellation/outcomes.js';
import { checkEventsOfDemo } from '../contracts/demo-events.js';
import { eventually } from '../support/eventually.js';
import { MAIN, runCommand } from '../support/process.js';

// The tests are one story, on one data folder, because each start of the servers takes a while.

const FIRST_DEAL = 'd0000000-0000-4000-8000-000000000001';
const NOWHERE = '127.0.0.1:1';

const home = await mkdtemp(join(tmpdir(), 'rewards-dev-'));
const folder = join(home, 'мои данные');
/** Keeps this stack out of the user's own list of stacks. */
const asAnotherUser = { XDG_DATA_HOME: home };

const takenPort = String((await choosePorts()).http);
const squatter = createServer();

async function startDev(variables: Record<string, string>, oncePortsAreChosen?: () => void) {
  const env = { ...asAnotherUser, ...variables };
  const run = execa(process.execPath, [MAIN, 'dev', '--data', folder], { env, all: true, reject: false });
  run.stderr.on('data', (text) => String(text).includes('Starting PostgreSQL') && oncePortsAreChosen?.());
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

test('a first start shows every outcome, though its port is taken as it starts and the environment names other servers', async () => {
  dev = await startDev(
    {
      REWARDS_PORT: takenPort,
      DATABASE_URL: `postgresql://${NOWHERE}/rewards`,
      KAFKA_BROKERS: NOWHERE,
      KAFKA_TLS: 'true',
      TEMPORAL_NAMESPACE: 'production',
    },
    () => squatter.listen(Number(takenPort), '127.0.0.1'),
  );

  const shown = dev.output.split(/[\s,]+/);
  // No deal's first message can have these two.
  const ofBranches = Object.keys(OUTCOMES).filter(
    (outcome) => !['tenant-mismatch', 'skipped-waived'].includes(outcome),
  );
  const ofMessages = ['skipped-duplicate', 'REWARDS_TENANT_MISMATCH', 'REWARDS_DEAL_EVENT_INVALID'];
  expect(shown).toEqual(expect.arrayContaining([...ofBranches, ...ofMessages]));
  expect(new URL(dev.settings.REWARDS_URL!).port).not.toBe(takenPort);
  expect((await fetch(`${dev.settings.REWARDS_URL}/healthz`)).status).toBe(200);
});

test("the demo's notices are at the mail catcher's printed address, each with its PDF", async () => {
  const api = `${/Mail catcher +(\S+)/.exec(dev.output)![1]}/api/v1`;

  const { messages } = await (await fetch(`${api}/search?query=has:attachment`)).json();

  expect(messages).toMatchObject(Array(2).fill({ Subject: expect.stringContaining('Уведомление о задолженности') }));
  expect(await (await fetch(`${api}/message/${messages[0].ID}/part/2`)).text()).toMatch(/^%PDF/);
});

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

test('a restart on other ports, one of them taken as it starts, keeps the data and repeats none of it, and commands find the stack by themselves', async () => {
  const demoRows = ({ output }: typeof dev) => output.split('\n').filter((line) => line.startsWith('d0000000'));
  const before = demoRows(dev);
  const restartedAt = Date.now();
  const { ports } = (await recordedAddresses(folder))!;
  const { kafkaController: takenLate, ...takenEarly } = ports;
  const squat = (port: number) => createServer((client) => client.destroy()).listen(port, '127.0.0.1');
  const squatters = Object.values(takenEarly).map(squat);
  await Promise.allSettled(squatters.map((server) => once(server, 'listening')));
  const { http: askedFor } = await choosePorts();
  dev = await startDev({ REWARDS_PORT: String(askedFor) }, () =>
    squatters.push(squat(takenLate).on('error', () => undefined)),
  ).finally(() => squatters.forEach((server) => server.close()));

  expect(new URL(dev.settings.REWARDS_URL!).port).toBe(String(askedFor));
  expect((await recordedAddresses(folder))?.ports.kafkaController).not.toBe(takenLate);
  expect(demoRows(dev)).toEqual(before);
  expect((await rewards('dlq', 'list', '--consumer', 'deals', '--json')).json()).toHaveLength(2);
  const [story] = (await rewards('deal', 'show', FIRST_DEAL, '--json')).json();
  expect(story).toMatchObject({ commission: { status: 'Cancelled' }, messages: [{ commission: 'accrual-cancelled' }] });
  expect(Date.parse(story.commission.cancelledAt)).toBeLessThan(restartedAt);
});

test('`deal preview` foretells what `deal cancel` then reports, and a stranger changes nothing', async () => {
  const dealId = dealIdOf(LIVE_DEAL);
  const outcomes = { commission: 'accrual-cancelled', referral: 'referral-accrual-cancelled' };

  expect((await rewards('deal', 'cancel', dealId, '--tenant', randomUUID())).stdout).toContain(
    'dead-lettered with REWARDS_TENANT_MISMATCH',
  );
  expect((await rewards('deal', 'preview', dealId, '--json')).json()).toMatchObject([outcomes]);
  expect((await rewards('deal', 'cancel', dealId, '--json')).json()).toMatchObject([{ dealId, ...outcomes }]);
  expect((await rewards('deal', 'preview', dealId)).stdout).toMatch(/commission +skipped-already-cancelled/);
});

test("a command with no token acts as the machine's user, but only towards this stack, which `serve` never uses", async () => {
  const me = await rewards('whoami', '--json');
  const elsewhere = await runCommand(['whoami'], { ...asAnotherUser, REWARDS_URL: `http://${NOWHERE}` });
  const otherBooks = await runCommand(['whoami'], {
    ...asAnotherUser,
    DATABASE_URL: `postgresql://${NOWHERE}/rewards`,
  });

  expect(me.json()).toMatchObject([{ id: `os:${userInfo().username}`, companyId: null }]);
  expect(elsewhere).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('needs a token') });
  expect(otherBooks).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('REWARDS_URL is not set') });
  expect(await rewards('whoami', '--token', '')).toMatchObject({ exitCode: 1, stdout: '' });
  expect(await rewards('serve')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('DATABASE_URL is not set'),
  });
});

test('every record of every topic keeps its contract', async () => {
  await withContext(dev.settings, (context) => checkEventsOfDemo(context, home));
});

test('after a SIGKILL the servers stop too, and commands know that the stack is dead', async () => {
  dev.run.kill('SIGKILL');
  await dev.run;

  expect((await rewards('deal', 'cancel', FIRST_DEAL)).stderr).toContain('none is running');
  await eventually(async () => expect(await survivorsOf(dev.family)).toEqual([]));
});
