import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { freshnessIn } from '../../src/contracts/lineage-headers.js';
import type { LineageView } from '../../src/contracts/lineage.js';
import { measureLineage } from '../../src/operations/lineage.js';
import { registry } from '../../src/telemetry/metrics.js';
import { apiClient, createIssuer, type ApiClient } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
const system = useSystem({ serve: false, variables: { ...issuer.environment } });
let api: ApiClient;

beforeAll(async () => {
  api = apiClient((await system.serve({}, ['--role', 'api'])).url, await issuer.token());
});
afterAll(issuer.remove);

const lineages = async () => (await api.get<{ items: LineageView[] }>('/v1/lineage')).items;

async function freshnessOf(path: string) {
  const { status, headers } = await api.send('GET', `/v1/${path}`);
  expect(status).toBe(200);
  return freshnessIn(headers);
}

/** Puts one partition of a consumer behind, and all else up to date. */
async function fallBehind(lineageId: string, seconds: number) {
  const asOf = new Date(Date.now() - seconds * 1000).toISOString();
  await system.sql(
    'UPDATE lineage_watermark SET complete_as_of = CASE WHEN lineage_id = $1 AND partition = 1 THEN $2 ELSE now() END',
    [lineageId, asOf],
  );
  return asOf;
}

test('every export and report is declared, with the route that builds it and tables that exist', async () => {
  type Get = { 'x-lineage'?: string; responses: Record<number, { headers?: object }> };
  const { paths } = await api.get<{ paths: Record<string, { get?: Get }> }>('/openapi.json');
  const declared = (await lineages()).filter(({ builtFrom }) => builtFrom);
  const tables = (await system.sql('SELECT tablename FROM pg_tables')).map(({ tablename }) => tablename);

  const exports = Object.entries(paths).filter(([path]) => path.startsWith('/v1/exports/'));
  expect(exports).not.toEqual([]);
  for (const [, { get }] of exports) expect(declared.map(({ lineageId }) => lineageId)).toContain(get?.['x-lineage']);
  for (const { lineageId, consumerName, sourceModel } of declared) {
    expect(paths[consumerName.replace('GET ', '')]?.get).toMatchObject({
      'x-lineage': lineageId,
      responses: { 200: { headers: { 'Rewards-Freshness': {} } } },
    });
    expect(tables).toEqual(expect.arrayContaining(sourceModel.split(', ')));
  }
});

test('a report is Unknown until its consumers have caught up, and then Fresh', async () => {
  expect(await freshnessOf('exports/tasks.csv')).toEqual({ status: 'Unknown', asOf: null, slaSeconds: 300 });
  expect((await system.rewards(['cancellations'])).stderr).toContain('freshness is Unknown');

  const consumers = await system.serve({}, ['--role', 'ingest']);
  await eventually(async () =>
    expect((await lineages()).filter(({ freshness }) => freshness.status !== 'Fresh')).toEqual([]),
  );
  await consumers.stop();

  expect(await freshnessOf('exports/tasks.csv')).toMatchObject({ status: 'Fresh' });
  expect(await system.rewards(['cancellations'])).toMatchObject({ exitCode: 0, stderr: '' });
});

test.each([
  ['rewards.deal-cancellations', ['cancellations', 'exports/cancellations.csv', 'accruals'], 'balances/recipients'],
  [
    'rewards.company-replica',
    ['balances/recipients', 'exports/ageing.xlsx?currency=RUB', 'exports/journal.csv'],
    'ledger/entries',
  ],
  ['rewards.approval-events', ['ledger/trial-balance?currency=RUB', 'exports/journal.csv'], 'exports/bank-lines.csv'],
])('while %s is behind, only what is built from it is stale', async (lineageId, stale, untouched) => {
  const asOf = await fallBehind(lineageId, 301);

  for (const path of stale) expect(await freshnessOf(path)).toEqual({ status: 'Stale', asOf, slaSeconds: 300 });
  expect(await freshnessOf(untouched)).toMatchObject({ status: 'Fresh' });
});

test('a lag within the SLA is Fresh, as of the slowest source', async () => {
  const asOf = await fallBehind('rewards.company-replica', 20);

  expect(await freshnessOf('tasks')).toEqual({ status: 'Fresh', asOf, slaSeconds: 300 });
});

test('the list of lineages and the commands say that an export is stale, and only its consumer is alerted on', async () => {
  const asOf = await fallBehind('rewards.approval-events', 3600);

  const listed = await lineages();
  const journal = listed.find(({ lineageId }) => lineageId === 'rewards.journal-export');
  expect(journal).toMatchObject({
    builtFrom: ['rewards.approval-events', 'rewards.company-replica'],
    freshness: { status: 'Stale', asOf },
  });
  expect(journal?.lagSeconds).toBeGreaterThanOrEqual(3600);

  const out = `${await system.file('')}.csv`;
  for (const args of [['entries', '--out', out], ['entries'], ['ageing', '--currency', 'RUB', '--json']])
    expect(await system.rewards(['ledger', ...args])).toMatchObject({
      exitCode: 0,
      stdout: expect.not.stringContaining('Stale'),
      stderr: expect.stringContaining(`Stale. Events after ${asOf}`),
    });

  await measureLineage(system.context.db, listed);
  expect((await registry.metrics()).match(/^rewards_lineage_fresh.* 0$/gm)).toEqual([
    'rewards_lineage_fresh{lineage="rewards.approval-events"} 0',
  ]);
});
