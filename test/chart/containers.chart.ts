import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { compensationWorkflowId, TASKS_QUERY } from '../../src/contracts/index.js';
import { choosePorts } from '../../src/devstack/ports.js';
import { createIssuer } from '../support/api.js';
import { commission, deal, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { runCommand } from '../support/process.js';
import { createDatabase } from '../support/servers.js';
import { useSystem } from '../support/system.js';
import { startContainer, type Stored } from './container.js';
import { podOf, render, ROLES, type Manifest } from './helm.js';

const system = useSystem({ serve: false });
const [issuer, database] = await Promise.all([createIssuer(), createDatabase({ migrated: false })]);
const started: Awaited<ReturnType<typeof startContainer>>[] = [];
let manifests: Manifest[];
let site: { stored: Stored; folder: string };

beforeAll(async () => {
  const { KAFKA_BROKERS, KAFKA_TOPIC_PREFIX, TEMPORAL_ADDRESS, TEMPORAL_TASK_QUEUE_PREFIX } = system.environment;
  manifests = await render({
    settings: { KAFKA_BROKERS, KAFKA_TOPIC_PREFIX, TEMPORAL_ADDRESS, TEMPORAL_TASK_QUEUE_PREFIX },
    api: { settings: { ...issuer.environment, REWARDS_JWKS: '/etc/rewards/issuer/keys.json' } },
    files: { issuer: { configMap: 'issuer-keys' } },
  });
  const stored = {
    'rewards-database': { url: database.url },
    'issuer-keys': { 'keys.json': await readFile(issuer.environment.REWARDS_JWKS, 'utf8') },
  };
  site = { stored, folder: dirname(await system.file('')) };
});
afterAll(async () => {
  await Promise.all(started.map((container) => container.kill()));
  await Promise.all([issuer.remove(), database.drop()]);
});

async function start(component: string, more: { port?: number; nodeArgs?: string[] } = {}) {
  const container = await startContainer(podOf(manifests, component), { ...site, ...more });
  started.push(container);
  return container;
}

/** Starts a role, and asks its probes as a kubelet does: the startup probe until it passes, and then the others. */
async function serve(role: string) {
  const { http: port } = await choosePorts();
  const container = await start(role, { port });
  const url = `http://127.0.0.1:${port}`;
  const [{ startupProbe, livenessProbe, readinessProbe, ports }] = podOf(manifests, role).spec.containers;
  const passes = async ({ httpGet }: NonNullable<typeof startupProbe>) => {
    expect(ports).toMatchObject([{ name: httpGet.port }]);
    expect((await fetch(url + httpGet.path)).status).toBe(200);
  };
  await eventually(() => passes(startupProbe!));
  await passes(livenessProbe!);
  await eventually(() => passes(readinessProbe!));
  return { ...container, url };
}

test.each([...ROLES, 'migration'])('the container of %s is not root, and can write only to /tmp', async (component) => {
  const script = `
    const write = (folder) => { try { fs.mkdirSync(folder + '/new'); return 'written'; } catch ({ code }) { return code; } };
    console.log(process.getuid(), ...['/', '/app/node_modules/@prisma/engines', os.homedir(), os.tmpdir()].map(write));`;
  const { ended } = await start(component, { nodeArgs: ['-e', script] });
  expect(await ended).toEqual({ exitCode: 0, output: '1000 EROFS EROFS EROFS written' });
});

test('the job migrates an empty database, and the roles then pass their probes, cancel a deal and stop cleanly', async () => {
  expect(await (await start('migration')).ended).toEqual({
    exitCode: 0,
    output: expect.stringContaining('PostgreSQL: created'),
  });
  expect(await (await start('migration')).ended).toEqual({
    exitCode: 0,
    output: expect.stringContaining('PostgreSQL: up to date'),
  });
  const roles = await Promise.all(ROLES.map(serve));
  const api = roles[ROLES.indexOf('api')]!;

  const given = deal({ commission: commission('Paid'), referral: referral() });
  const client = { REWARDS_URL: api.url, REWARDS_TOKEN: await issuer.token() };
  const imported = await runCommand(['import', await system.file(JSON.stringify(given))], client);
  expect(imported).toMatchObject({ exitCode: 0 });
  await system.cancel(given.dealId);
  const workflow = system.context.temporal.client.workflow.getHandle(compensationWorkflowId(given.dealId));
  await eventually(async () => expect(await workflow.query(TASKS_QUERY)).toMatchObject([{ status: 'Open' }]));

  expect(await (await fetch(api.url)).text()).toContain('<html');
  for (const { url } of roles) expect(await (await fetch(`${url}/metrics`)).text()).toContain('process_start_time');
  expect(await Promise.all(roles.map((role) => role.terminate()))).toEqual(
    ROLES.map(() => ({ exitCode: 0, output: expect.stringContaining('service-stopped') })),
  );
});
