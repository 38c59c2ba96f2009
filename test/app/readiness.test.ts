import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { withContext } from '../../src/app/context.js';
import { readinessChecks } from '../../src/app/readiness.js';
import { choosePorts } from '../../src/devstack/ports.js';
import { apiClient, createIssuer } from '../support/api.js';
import { commission, deal, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { MAIN } from '../support/process.js';
import { startProxy } from '../support/proxy.js';
import { createDatabase, servers } from '../support/servers.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
const system = useSystem({ serve: false, variables: issuer.environment });
const proxies: { close: () => void }[] = [];
afterAll(async () => {
  for (const proxy of proxies) proxy.close();
  await issuer.remove();
});

async function proxyFor(target: string, options = {}) {
  const proxy = await startProxy(target, options);
  proxies.push(proxy);
  return proxy;
}

const NOWHERE = '127.0.0.1:1';
const postgresAt = (url: string) => new URL(url).host;
const through = (url: string, { address }: { address: string }) => url.replace(postgresAt(url), address);

test('`serve` waits, alive and not ready, for each server that is down, and then works', async () => {
  const [postgres, kafka, temporal] = [
    await proxyFor(postgresAt(system.database.url), { up: false }),
    await proxyFor(servers.kafkaBrokers, { up: false }),
    await proxyFor(servers.temporalAddress, { up: false }),
  ];
  const { http } = await choosePorts();
  const api = apiClient(`http://127.0.0.1:${http}`, await issuer.token());
  const starting = system.serve({
    REWARDS_PORT: String(http),
    DATABASE_URL: through(system.database.url, postgres),
    KAFKA_BROKERS: kafka.address,
    TEMPORAL_ADDRESS: temporal.address,
  });
  const waitsFor = (...down: string[]) =>
    eventually(async () =>
      expect(await api.send('GET', '/readyz')).toMatchObject({ status: 503, body: { down: [...down, 'running'] } }),
    );

  await waitsFor('postgresql', 'kafka', 'temporal');
  postgres.up = kafka.up = true;
  await waitsFor('temporal');
  expect((await api.send('GET', '/healthz')).status).toBe(200);
  const early = await fetch(`http://127.0.0.1:${http}/v1/tasks`);
  expect([early.status, await early.json()]).toMatchObject([503, { code: 'REWARDS_NOT_PREPARED' }]);

  temporal.up = true;
  const service = await starting;
  const given = deal({ commission: commission() });
  await system.load(given);
  await system.cancel(given.dealId);
  expect(await api.get(`/v1/deals/${given.dealId}`)).toMatchObject({ commission: { status: 'Cancelled' } });
  expect(await service.stop()).toBe(0);
});

test('a process that waits stops cleanly when it is asked to', async () => {
  const env = { ...system.environment, KAFKA_BROKERS: NOWHERE };
  const run = execa(process.execPath, [MAIN, 'serve'], { env, reject: false, timeout: 90_000 });
  run.stdout.on('data', (text) => String(text).includes('waiting-for-server') && run.kill('SIGTERM'));
  expect(await run).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/Kafka cannot be used[^]*service-stopped/),
  });
});

test.each([
  ['password', (url: URL) => (url.password = 'wrong')],
  ['database', (url: URL) => (url.pathname = 'none')],
])('a wrong %s is not waited for', async (_, spoil) => {
  const url = new URL(system.database.url);
  spoil(url);
  expect(await system.rewards(['serve'], { DATABASE_URL: url.href })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('PostgreSQL cannot be used'),
  });
});

test('asking for readiness again opens no connection to Kafka', async () => {
  const kafka = await proxyFor(servers.kafkaBrokers);
  await withContext({ ...system.environment, KAFKA_BROKERS: kafka.address }, async (context) => {
    const readiness = readinessChecks(context);
    for (let round = 0; round < 5; round++)
      await eventually(async () =>
        expect(await Promise.all([readiness.run(), readiness.run()])).toMatchObject([{ kafka: true }, { kafka: true }]),
      );
    await readiness.close();
  });
  expect(kafka.greetings).toHaveLength(1);
});

test('on a read-only database a process is not ready, and each write says why', async () => {
  const readOnly = { DATABASE_URL: `${system.database.url}?options=-c%20default_transaction_read_only=on` };
  const service = await system.serve(readOnly, ['--role', 'api']);
  const api = apiClient(service.url, await issuer.token());

  await eventually(async () =>
    expect(await api.send('GET', '/readyz')).toMatchObject({
      status: 503,
      body: { down: ['postgresql'], causes: { postgresql: 'REWARDS_DATABASE_READ_ONLY' } },
    }),
  );
  const given = deal({ referral: referral() });
  await system.load(given);
  expect(await api.send('POST', `/v1/payout-orders/${randomUUID()}/items`, { id: given.referral.id })).toMatchObject({
    status: 503,
    body: { code: 'REWARDS_DATABASE_READ_ONLY' },
  });
  const file = await system.file(JSON.stringify(deal({ commission: commission() })));
  expect(await system.rewards(['import', file], { REWARDS_URL: service.url })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('PostgreSQL is read-only'),
  });
  expect((await api.send('GET', '/v1/tasks')).status).toBe(200);
});

test('startup parameters can be turned off, and a session in another time zone is then refused', async () => {
  const database = await createDatabase({ migrated: false });
  const proxy = await proxyFor(postgresAt(database.url));
  const off = { DATABASE_URL: `${through(database.url, proxy)}?sslmode=disable`, DATABASE_STARTUP_PARAMETERS: 'false' };
  const parametersSent = () =>
    new Set(
      proxy.greetings
        .splice(0)
        .join()
        .match(/options|\w+_timeout/g),
    );

  await system.sql(`ALTER DATABASE ${database.name} SET timezone = 'Europe/Moscow'`);
  for (const command of [['migrate'], ['serve'], ['ledger', 'verify']])
    expect(await system.rewards(command, off)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("ALTER ROLE … SET timezone = 'UTC'"),
    });
  await system.sql(`ALTER DATABASE ${database.name} SET timezone = 'UTC'`);
  expect(parametersSent()).toEqual(new Set());
  // Migrations alone send some, to lift the role's timeouts.
  expect(await system.rewards(['migrate'], off)).toMatchObject({ exitCode: 0 });
  expect(parametersSent()).toContain('statement_timeout');
  expect(await system.rewards(['ledger', 'verify'], off)).toMatchObject({ exitCode: 0 });
  expect(parametersSent()).toEqual(new Set());

  await system.rewards(['ledger', 'verify'], { DATABASE_URL: off.DATABASE_URL });
  expect(parametersSent()).toContain('options');
  await database.drop();
});

test('`rewards token` signs with the key, and for the audience, that its environment names', async () => {
  const audience = { REWARDS_TOKEN_AUDIENCE: 'finance-api' };
  const { stdout: token } = await system.rewards(['token', '--user', 'ops-18'], audience);
  const service = await system.serve(audience, ['--role', 'api']);
  expect(await apiClient(service.url, token).get('/v1/me')).toMatchObject({ id: 'ops-18' });
});

test('a process that has stopped ends with its own exit code, whatever a library has left open', async () => {
  const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent('setInterval(() => {}, 1000)')}`;
  const service = await system.serve({ NODE_OPTIONS }, ['--role', 'api']);

  expect(await service.stop()).toBe(0);
  expect(await system.rewards(['serve'], { NODE_OPTIONS, REWARDS_PORT: 'none' })).toMatchObject({ exitCode: 1 });
});
