import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, readlink, stat } from 'node:fs/promises';
import { request } from 'node:http';
import { dirname, relative, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import { withContext } from '../../src/app/context.js';
import { compensationWorkflowId } from '../../src/contracts/index.js';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { createNamespace } from '../../src/gateways/temporal/namespace.js';
import { pruneOutbox } from '../../src/operations/outbox/upkeep.js';
import { applyMigrations, schemaEngineUrl } from '../../src/store/migrate.js';
import { createIssuer } from '../support/api.js';
import { commission, deal, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { createDatabase, secureServers } from '../support/servers.js';
import { useSystem } from '../support/system.js';
import { createCertificates, startTemporalGateway } from '../support/temporal-gateway.js';

const system = useSystem({ serve: false });
const unique = () => `t${randomBytes(5).toString('hex')}`;

test('a first start names all that is missing, `migrate` creates it, and a short retention is warned of', async () => {
  const database = await createDatabase({ migrated: false });
  const empty = { DATABASE_URL: database.url, KAFKA_TOPIC_PREFIX: `${unique()}.`, TEMPORAL_NAMESPACE: unique() };
  await withContext({ ...system.environment, ...empty }, ({ temporal }) => createNamespace(temporal, 3));

  const first = await system.rewards(['serve'], empty);
  expect(first.exitCode).toBe(1);
  for (const missing of [
    'migration 20261225000000_cancellation',
    `topic ${empty.KAFKA_TOPIC_PREFIX}pin.crm.deal-cancelled.v1`,
    'search attribute DealId',
  ]) {
    expect(first.stderr).toContain(missing);
  }

  const migrated = await system.rewards(['migrate', '--json'], empty);
  expect(migrated.json()).toEqual(
    ['PostgreSQL', 'Kafka', 'Temporal'].map((server) => ({
      server,
      created: expect.arrayContaining([expect.any(String)]),
      problem: null,
    })),
  );

  const name = `${empty.KAFKA_TOPIC_PREFIX}pin.rewards.crm-deals-dlq.v1`;
  const resources = [{ type: kafkajs.ConfigResourceTypes.TOPIC, name, configNames: ['retention.ms'] }];
  await eventually(async () =>
    expect(
      await withAdmin(system.context.kafka, (admin) => admin.describeConfigs({ resources, includeSynonyms: false })),
    ).toMatchObject({ resources: [{ configEntries: [{ configValue: '31536000000' }] }] }),
  );

  const service = await system.serve(empty, ['--role', 'api']);
  expect(service.logs({ msg: 'namespace-retention-short', level: 'warn' })).toMatchObject([
    { RetentionDays: 3, AdvisedDays: 90 },
  ]);
  expect([...service.logs({ msg: 'topic-falls-short' }), ...service.logs({ msg: 'topics-unchecked' })]).toEqual([]);
  expect(await service.stop()).toBe(0);
  await database.drop();
});

test('wrong settings are named, without their values, and wrong usage has its own exit code', async () => {
  const faulty = await system.rewards(['serve'], {
    DATABASE_URL: 'mysql://user:hunter2@localhost/db',
    DATABASE_POOL_SIZE: 'many',
  });
  expect(faulty).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/DATABASE_URL must be .*DATABASE_POOL_SIZE must be/),
  });
  expect(faulty.stderr).not.toContain('hunter2');
  expect(await system.rewards(['serve', '--role', 'chef'])).toMatchObject({ exitCode: 2 });
});

test('the package admits the versions of Node that Prisma does', async () => {
  const enginesIn = async (path: string) => JSON.parse(await readFile(path, 'utf8')).engines;
  expect(await enginesIn('package.json')).toEqual(await enginesIn('node_modules/prisma/package.json'));
});

describe('over TLS', () => {
  const apiKey = unique();
  let files: Awaited<ReturnType<typeof createCertificates>>;
  let gateway: Awaited<ReturnType<typeof startTemporalGateway>>;
  beforeAll(async () => {
    files = await createCertificates(dirname(await system.file('')));
    gateway = await startTemporalGateway(files, apiKey);
  });
  afterAll(() => gateway.close());

  const databaseTrusting = (authority: string) =>
    `${system.database.url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full&sslrootcert=${authority}`;
  const secure = () => ({
    DATABASE_URL: databaseTrusting(secureServers().certificateFile),
    TEMPORAL_ADDRESS: gateway.address,
    TEMPORAL_TLS_SERVER_NAME: 'localhost',
    TEMPORAL_TLS_CA_FILE: files.authority,
    TEMPORAL_TLS_CERT_FILE: files.certificate,
    TEMPORAL_TLS_KEY_FILE: files.key,
    TEMPORAL_API_KEY: apiKey,
    REWARDS_LOG_LEVEL: 'debug',
  });

  test('two processes of each working role share the deals, stop cleanly, and log no secret', async () => {
    const services = await Promise.all(
      ['ingest', 'ingest', 'worker', 'worker,api'].map((role) => system.serve(secure(), ['--role', role])),
    );
    const deals = Array.from({ length: 10 }, () => deal({ commission: commission(), referral: referral('Paid') }));
    await system.load(...deals);
    await Promise.all(deals.map(({ dealId }) => system.sendCancellation(dealId)));
    await system.acknowledged();

    for (const { dealId } of deals) {
      const workflow = system.context.temporal.client.workflow.getHandle(compensationWorkflowId(dealId));
      await eventually(async () => expect(await workflow.query('tasks')).toMatchObject([{ status: 'Open' }]));
    }
    const cancelledBy = services.map((service) => service.logs({ msg: 'accrual-cancelled' }).length);
    expect([cancelledBy[0]! + cancelledBy[1]!, cancelledBy[2], cancelledBy[3]]).toEqual([10, 0, 0]);
    const encrypted = await system.sql(
      'SELECT FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE ssl AND datname = current_database()',
    );
    expect(encrypted.length).toBeGreaterThan(0);

    expect(await Promise.all(services.map((service) => service.stop()))).toEqual([0, 0, 0, 0]);
    const output = services.map((service) => service.output()).join();
    for (const secret of [apiKey, new URL(system.database.url).password, 'PRIVATE KEY'])
      expect(output).not.toContain(secret);
  });

  test('a wrong API key and an unknown authority each name their server', async () => {
    const { exitCode, stderr } = await system.rewards(['serve'], {
      ...secure(),
      TEMPORAL_API_KEY: 'wrong-key',
      DATABASE_URL: databaseTrusting(files.authority),
    });
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/PostgreSQL cannot be used .*\nTemporal cannot be used .*UNAUTHENTICATED/);
    expect(stderr).not.toContain('wrong-key');
  });

  test('migrations check the certificate too', async () => {
    await applyMigrations(databaseTrusting(secureServers().certificateFile));
    await expect(applyMigrations(databaseTrusting(files.authority))).rejects.toThrow(/certificate/);
  });

  test('migrations trust every authority of a bundle', async () => {
    const bundle = [await readFile(files.authority), await readFile(secureServers().certificateFile)].join('\n');
    await expect(applyMigrations(databaseTrusting(relative('.', await system.file(bundle))))).resolves.toBeUndefined();
  });

  test.each([
    ['ssl=true', 'sslmode=require&sslaccept=strict'],
    ['sslrootcert=ca.pem', `sslmode=require&sslaccept=strict&sslcert=${encodeURIComponent(resolve('ca.pem'))}`],
    ['sslmode=disable&sslrootcert=ca.pem', 'sslmode=disable&sslrootcert=ca.pem'],
  ])('migrations read ?%s as the service does', (given, expected) => {
    expect(schemaEngineUrl(`postgresql://localhost/rewards?${given}`)).toBe(
      `postgresql://localhost/rewards?${expected}`,
    );
  });
});

test('published events are pruned once they are old, and unpublished ones never', async () => {
  const given = deal({ commission: commission(), referral: referral() });
  await system.load(given);
  const service = await system.serve({}, ['--role', 'ingest']);
  await system.cancel(given.dealId);
  await service.kill();
  await system.sql('UPDATE outbox SET published_at = NULL WHERE accrual_id = $1', [given.referral.id]);
  const keptAfterPruning = async (before: Date) => {
    await pruneOutbox(system.context, before, new AbortController().signal);
    return system.sql('SELECT accrual_id FROM outbox WHERE deal_id = $1 ORDER BY id', [given.dealId]);
  };

  expect(await keptAfterPruning(new Date(Date.now() - 3_600_000))).toHaveLength(2);
  expect(await keptAfterPruning(new Date())).toEqual([{ accrual_id: given.referral.id }]);
});

test('a process that is killed during uploads leaves nothing in the temporary folder', async () => {
  const TMPDIR = `${await system.file('')}.tmp`;
  await mkdir(TMPDIR);
  const issuer = await createIssuer();
  const service = await system.serve({ ...issuer.environment, TMPDIR }, ['--role', 'api']);
  const headers = { authorization: `Bearer ${await issuer.token()}`, 'content-type': 'text/plain' };
  for (const path of ['bank-statements', 'imports?fileName=a.csv'])
    request(`${service.url}/v1/${path}`, { method: 'POST', headers })
      .on('error', () => undefined)
      .write('private');

  await eventually(async () => {
    const sizes = [];
    for (const name of await readdir(`/proc/${service.pid}/fd`)) {
      const path = `/proc/${service.pid}/fd/${name}`;
      if ((await readlink(path)).startsWith(TMPDIR)) sizes.push((await stat(path)).size);
    }
    expect(sizes).toEqual([7, 7]);
  });
  await Promise.all([service.kill(), issuer.remove()]);

  expect(await readdir(TMPDIR)).toEqual([]);
});
