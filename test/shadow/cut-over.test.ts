import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createTopicsOf } from '../../src/app/topics.js';
import type { ShadowReport } from '../../src/contracts/shadow/report.js';
import { dealIdOf, type DemoDeal } from '../../src/devstack/demo/deals.js';
import { DEMO_DEVELOPER } from '../../src/devstack/demo/demo.js';
import {
  COMPARED_DEALS,
  DEAL_AFTER_THE_CUT_OVER,
  DEAL_AFTER_THE_STOP,
  OLD_DEALS,
} from '../../src/devstack/shadow/deals.js';
import { startOldConsumer } from '../../src/devstack/shadow/old-consumer.js';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { withReader } from '../../src/gateways/kafka/reader.js';
import { missingTopics } from '../../src/gateways/kafka/topics.js';
import { backUp, restoreFrom } from '../recovery/backups.js';
import { apiClient, createIssuer, type ApiClient } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
const system = useSystem({
  variables: {
    ...issuer.environment,
    REWARDS_MODE: 'shadow',
    REWARDS_SHADOW_GRACE_MS: '500',
    REWARDS_INGEST_PROGRESS_MS: '500',
  },
});
const LIVE = { REWARDS_MODE: 'live' };
const SHADOW_GROUP = 'pin-rewards-crm-deals-shadow';
let api: ApiClient;
let stopOldConsumer: () => Promise<void>;
let oldEvents: string[];
let backup: string;
let live: typeof system.service;

const oldGroup = () => `${system.environment.KAFKA_TOPIC_PREFIX}pin-rewards-crm-deals`;
const cancel = (deal: DemoDeal) => system.sendCancellation(dealIdOf(deal), { TenantId: DEMO_DEVELOPER });
const report = () => api.get<ShadowReport>('/v1/shadow/report');
const statusEvents = async () => [...(await system.read('commissionStatus')), ...(await system.read('referralStatus'))];
const cutOver = (...flags: string[]) => system.rewards(['shadow', 'cut-over', ...flags]);

beforeAll(async () => {
  api = apiClient(system.service.url, await issuer.token());
  stopOldConsumer = await startOldConsumer(system.context, oldGroup(), OLD_DEALS);
});
afterAll(() => Promise.all([stopOldConsumer(), issuer.remove()]));

test('the report finds the three planted differences, and no other', async () => {
  for (const deal of COMPARED_DEALS) await cancel(deal);
  await system.acknowledged();

  await eventually(async () => {
    const { causes } = await report();
    expect(Object.fromEntries(causes.map(({ cause, accruals }) => [cause, accruals]))).toEqual({
      ...{ 'both-cancelled': 4, 'neither-cancelled': 3 },
      ...{ 'blocked-here': 1, 'old-silent': 1, 'unknown-here': 1 },
    });
  });
  expect(await report()).toMatchObject({
    obstacles: ['Nobody has explained 3 differences.'],
    differences: [
      { verdict: 'Differing', dealId: dealIdOf(COMPARED_DEALS[4]!), new: { outcome: 'cancel-forbidden-in-payout' } },
      { verdict: 'OnlyNew', dealId: dealIdOf(COMPARED_DEALS[5]!), branch: 'referral', amount: '5000.00' },
      { verdict: 'OnlyOld', dealId: dealIdOf(COMPARED_DEALS[6]!), amount: '150000.00' },
    ],
  });
});

let letterId: number;

test("a dead letter can be listed and read, and the platform's topics have nothing of this service's", async () => {
  await system.sendCancellation(dealIdOf({ ...DEAL_AFTER_THE_STOP, number: 99 }), { CancelledAt: null });
  await system.acknowledged('dealCancelled', SHADOW_GROUP);
  await system.acknowledged();

  const { items } = await api.get<{ items: { id: number }[] }>('/v1/dead-letters');
  letterId = items[0]!.id;
  expect(await api.get(`/v1/dead-letters/${letterId}`)).toMatchObject({ consumer: 'deals', recordKept: true });
  expect(await system.read('shadowDlq')).toHaveLength(1);
  for (const topic of ['dealsDlq', 'accrualFeedDlq', 'corrections', 'recoveries'] as const)
    expect(await system.read(topic)).toEqual([]);
  const events = await statusEvents();
  expect(events.map(({ headers }) => Object.keys(headers))).toEqual(Array(6).fill(['MessageId']));
  oldEvents = events.map(({ headers }) => headers.MessageId!);
});

test('a live process does not start, and `migrate` creates no topic of the platform in either setting', async () => {
  const { kafka, topics } = system.context;
  await withAdmin(kafka, (admin) => admin.deleteTopics({ topics: [topics.corrections] }));

  await expect(system.serve(LIVE)).rejects.toThrow('Set REWARDS_MODE=shadow');
  expect(await system.rewards(['migrate'], LIVE)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('runs in shadow'),
  });
  expect(await system.rewards(['migrate'])).toMatchObject({ exitCode: 0 });
  expect(await missingTopics(kafka, [topics.corrections])).toEqual([topics.corrections]);
  const elsewhere = { ...system.context, topics: { ...topics, approvals: `${topics.approvals}-absent` } };
  await expect(createTopicsOf(elsewhere, system.environment)).rejects.toThrow(/ask their owners:\s+\S+-absent$/);
});

test('the cut-over is refused while the old consumer runs, or a difference is unexplained', async () => {
  const { exitCode, stderr } = await cutOver();

  expect(exitCode).toBe(1);
  expect(stderr).toContain('The old consumer still reads');
  expect(stderr).toContain('Nobody has explained 3 differences');
});

test("it publishes nothing that the old consumer answered, and all that came after the old consumer's stop", async () => {
  for (const { dealId } of (await report()).differences)
    await api.write('/v1/shadow/explanations', { id: dealId, note: 'Planted' });
  // As a live start by mistake leaves it, on a database that has been thrown away.
  const mark = { partition: 0, offset: 0n, metadata: JSON.stringify({ id: '1', at: new Date(0), numbers: {} }) };
  await withReader(system.context.kafka, (reader) =>
    reader.setCommits(`${oldGroup()}-audit`, system.context.topics.dealCancelled, [mark]),
  );
  await stopOldConsumer();
  backup = await backUp(system);
  await cancel(DEAL_AFTER_THE_STOP);
  await system.acknowledged('dealCancelled', SHADOW_GROUP);
  await eventually(async () => expect(await report()).toMatchObject({ isSafe: true }));

  expect((await cutOver('--dry-run', '--json')).json()).toMatchObject([{ released: 2, dryRun: true }]);
  expect(await report()).toMatchObject({ cutOver: null });
  expect((await cutOver('--json')).json()).toMatchObject([{ done: 'now', released: 2 }]);
  await system.acknowledged();
  await eventually(() => expect(system.service.output()).toContain('Set REWARDS_MODE=live'));
  await cancel(DEAL_AFTER_THE_CUT_OVER);
  live = await system.serve(LIVE);
  await system.acknowledged();

  await eventually(async () => {
    const published = (await statusEvents()).filter(({ headers }) => !oldEvents.includes(headers.MessageId!));
    const distinct = new Map(published.map((event) => [event.headers.MessageId, event.json().DealId]));
    const [stop, after] = [DEAL_AFTER_THE_STOP, DEAL_AFTER_THE_CUT_OVER].map(dealIdOf);
    expect([...distinct.values()].sort()).toEqual([stop, stop, after, after]);
  });
  await eventually(async () => expect(await system.sql('SELECT FROM outbox WHERE published_at IS NULL')).toEqual([]));
  expect(await system.sql('SELECT FROM restore UNION ALL SELECT FROM consumer_gap')).toEqual([]);
  const announced = new Set((await system.read('recoveries')).map(({ json }) => json().TaskId));
  expect(announced).toEqual(new Set((await system.sql('SELECT id FROM compensation_task')).map(({ id }) => id)));
  expect(announced.size).toBeGreaterThan(0);
  expect(live.logs({ msg: 'consumed' })).toMatchObject([{ DealId: dealIdOf(DEAL_AFTER_THE_CUT_OVER) }]);
  api = apiClient(live.url, await issuer.token());
});

test('a second cut-over changes nothing, and a shadow process no longer starts', async () => {
  const offsets = () =>
    withReader(system.context.kafka, (reader) => reader.committed(oldGroup(), system.context.topics.dealCancelled));
  const before = await offsets();

  expect(await cutOver()).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('by ops-17. Nothing changed.'),
  });
  expect(await offsets()).toEqual(before);
  await expect(system.serve()).rejects.toThrow('was cut over at');
});

test('a dead letter of the shadow run is redriven from its own copy', async () => {
  const { kafka, topics } = system.context;
  const topic = topics.dealCancelled;
  await withAdmin(kafka, async (admin) =>
    admin.deleteTopicRecords({ topic, partitions: await admin.fetchTopicOffsets(topic) }),
  );

  const edits = { CancelledAt: '2026-03-01T10:00:00Z' };
  const { body } = await api.send('POST', `/v1/dead-letters/${letterId}/redrive`, { edits });

  expect(body).toMatchObject({ result: 'redriven' });
});

test('a backup from before the cut-over runs in neither mode, and its restore takes it live before any cancellation', async () => {
  await live.stop();
  await restoreFrom(system, backup);

  await expect(system.serve()).rejects.toThrow('a backup from before a cut-over');
  await expect(system.serve(LIVE)).rejects.toThrow('run `rewards restore run`');
  expect((await cutOver()).stderr).toContain('Run `rewards restore run`');
  expect((await system.rewards(['restore', 'run', '--dry-run'])).stdout).toContain('takes it live');
  stopOldConsumer = await startOldConsumer(system.context, oldGroup(), []);
  expect((await system.rewards(['restore', 'run'], LIVE)).stderr).toContain('Stop the old consumer');
  await stopOldConsumer();
  expect(await system.sql('SELECT mode FROM operating_mode')).toEqual([{ mode: 'shadow' }]);

  const restored = await system.rewards(['restore', 'run', '--json'], LIVE);

  // Those of the two deals that were cancelled after the backup, and none of the old consumer's.
  expect([restored.stderr, ...restored.json()]).toMatchObject([expect.stringContaining('live'), { lostEvents: 4 }]);
  expect(await system.sql('SELECT mode, stage FROM operating_mode, restore')).toEqual([
    { mode: 'live', stage: 'Prepared' },
  ]);
});
