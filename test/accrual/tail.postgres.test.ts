import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { feedHandler } from '../../src/ingest/accruals/handler.js';
import { decodeRecord } from '../../src/ingest/consumer/arrival.js';
import { handleAgain } from '../../src/ingest/consumer/process-record.js';
import type { Context } from '../../src/operations/context.js';
import { insertGap } from '../../src/store/gaps.js';
import { saveWatermarks } from '../../src/store/lineage.js';
import { commitCancel } from '../compensation/cases.js';
import { snapshotOf } from '../support/companies.js';
import { cancellationOf, commission, deal, referral } from '../support/deals.js';
import { openEmptyTopics } from '../support/empty-topics.js';
import { useApi } from '../support/use-api.js';

// What a payout does with the records that it finds in a topic, which is a list here.

const { system, apiFor } = await useApi();
const refused = (code: string) => ({ status: 409, body: { code } });

function topicHolds(
  values: string[],
  whileRead: () => Promise<unknown> = async () => undefined,
  topic = system.context.topics.dealCancelled,
) {
  const records = values.map((value, offset) => ({
    ...{ topic, partition: 0, offset: String(offset), timestamp: Date.now() },
    ...{ key: null, value: Buffer.from(value), headers: [], bytes: value.length },
  }));
  system.context.openTailReader = (): ReturnType<Context['openTailReader']> => ({
    ...openEmptyTopics(),
    ranges: async (name) => (name === topic ? [{ partition: 0, start: 0n, end: BigInt(values.length) }] : []),
    async *pages(_, { start, end }) {
      await whileRead();
      yield { records: records.slice(Number(start)), next: end };
    },
  });
}

const consumerIsAt = (position: bigint) =>
  saveWatermarks(
    system.context.db,
    'rewards.deal-cancellations',
    [{ partition: 0, position, end: position, completeAsOf: null }],
    1,
  );

async function ordered(path = `/v1/payout-orders/${randomUUID()}`) {
  const [api, given] = [await apiFor(), deal({ referral: referral('Approved', { partnerId: randomUUID() }) })];
  await system.load(given);
  await api.write(`${path}/items`, { id: given.referral.id });
  const post = (step: string, body?: object) => api.send('POST', `${path}/${step}`, body);
  return { given, dealId: given.dealId, path, post, cancellation: JSON.stringify(cancellationOf(given.dealId)) };
}

beforeEach(() => {
  topicHolds([]);
  return consumerIsAt(0n);
});

test('while Kafka does not answer, an open order leaves only by an override, and a sent one is paid', async () => {
  const [open, sent] = [await ordered(), await ordered()];
  await sent.post('send');
  topicHolds([], () => Promise.reject(new Error('No broker')));

  for (const step of ['send', 'pay'])
    expect(await open.post(step)).toMatchObject(refused('REWARDS_CANCELLATIONS_BEHIND'));
  expect((await sent.post('pay')).status).toBe(200);
  expect((await open.post('pay', { overrideReason: 'The CRM confirms it' })).status).toBe(200);
});

test('no transaction is open while the topic is read, so the cancellation can commit', async () => {
  const { dealId, post, cancellation } = await ordered();
  let open: unknown;
  topicHolds([cancellation], async () => {
    open = await system.sql(
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'",
    );
    await commitCancel(system, dealId);
  });

  expect(await post('pay')).toMatchObject(refused('REWARDS_DEAL_ON_HOLD'));
  expect(open).toEqual([]);
});

test('a waiting record that names no deal holds every order, until the consumer is past it', async () => {
  const { post } = await ordered();
  topicHolds(['junk']);
  expect(await post('pay')).toMatchObject(refused('REWARDS_CANCELLATION_DELAYED'));
  await consumerIsAt(1n);
  expect((await post('pay')).status).toBe(200);
});

test('a cancellation holds an item that joins the order while the topic is read', async () => {
  const [first, late] = [await ordered(), deal({ referral: referral() })];
  await system.load(late);
  topicHolds([JSON.stringify(cancellationOf(late.dealId))], () => first.post('items', { id: late.referral.id }));
  expect(await first.post('pay')).toMatchObject(refused('REWARDS_CANCELLATION_DELAYED'));
});

test('a topic that was made anew is read from its start', async () => {
  const { post, cancellation } = await ordered();
  await consumerIsAt(500n);
  topicHolds([cancellation]);
  expect(await post('pay')).toMatchObject(refused('REWARDS_CANCELLATION_DELAYED'));
});

test("a partner's first record holds its order while it waits, and no other", async () => {
  const [own, other] = [await ordered(), await ordered()];
  const suspended = snapshotOf(own.given.referral.partnerId, { Status: 'Suspended' });
  topicHolds([JSON.stringify(suspended)], undefined, system.context.topics.companies);
  expect(await own.post('send')).toMatchObject(refused('REWARDS_COMPANY_REPLICA_STALE'));
  expect((await other.post('send')).status).toBe(200);
});

describe('the feed', () => {
  const feedHolds = (lines: object[], whileRead?: () => Promise<unknown>) =>
    topicHolds(
      lines.map((line) => JSON.stringify(line)),
      whileRead,
      system.context.topics.accrualFeed,
    );
  const feedIsAt = (position: bigint) =>
    saveWatermarks(
      system.context.db,
      'rewards.accrual-feed',
      [{ partition: 0, position, end: position, completeAsOf: null }],
      1,
    );
  const stopFeed = () =>
    system.sql(
      "UPDATE lineage_watermark SET reported_at = now() - interval '301 seconds' WHERE lineage_id LIKE '%feed'",
    );
  const changed = (given: { referral: object }, fields: object) => ({
    ...given,
    referral: { ...given.referral, ...fields },
  });
  const behind = {
    status: 409,
    body: { code: 'REWARDS_CANCELLATIONS_BEHIND', detail: expect.stringContaining('accruals consumer') },
  };

  async function handle(line: object) {
    const handler = feedHandler(system.context, 'unused');
    const record = { topic: handler.topic, partition: 0, offset: '0', timestamp: Date.now(), key: null, headers: [] };
    const arrival = decodeRecord(handler, { ...record, value: Buffer.from(JSON.stringify(line)) });
    expect(await handleAgain(handler, arrival, new AbortController().signal)).toHaveProperty('outcomes');
  }

  afterEach(() => system.sql("DELETE FROM lineage_watermark WHERE lineage_id LIKE '%feed'; DELETE FROM consumer_gap"));

  test('holds nothing if it was never used, though its consumer has stopped and its topic cannot be read', async () => {
    const { post } = await ordered();
    await feedIsAt(0n);
    await stopFeed();
    system.context.openTailReader = () => ({
      ...openEmptyTopics(),
      ranges: async (topic) =>
        topic === system.context.topics.accrualFeed ? Promise.reject(new Error('No topic')) : [],
    });
    expect((await post('pay')).status).toBe(200);
  });

  test('once used, holds every payout while its consumer has never run, has stopped, or has a gap', async () => {
    const { post } = await ordered();
    feedHolds([deal({ referral: referral() })]);
    expect(await post('pay')).toMatchObject(behind);
    await feedIsAt(1n);
    expect((await post('pay?dryRun=true')).status).toBe(200);
    await stopFeed();
    expect(await post('pay')).toMatchObject(behind);
    await feedIsAt(1n);
    const gap = { consumer: 'accruals', topic: 'feed', partition: 0, firstOffset: 0n, nextOffset: 1n };
    await insertGap(system.context.db, { ...gap, detectedAt: new Date() });
    expect(await post('pay')).toMatchObject(refused('REWARDS_CANCELLATIONS_LOST'));
  });

  test('once used, holds every open order while its topic cannot be read', async () => {
    const { post } = await ordered();
    await feedIsAt(1n);
    feedHolds([{}, {}], () => Promise.reject(new Error('No leader')));
    expect(await post('send')).toMatchObject(behind);
  });

  test.each([
    ['a payment', { status: 'Paid', version: 9 }],
    ['a conflict', { amount: '1.00' }],
    ['a fault', { id: randomUUID(), version: 9 }],
  ])('holds the deal of a waiting record that is %s, and no other', async (_, fields) => {
    const [own, other] = [await ordered(), await ordered()];
    await feedIsAt(0n);
    feedHolds([changed(own.given, fields)]);
    expect(await own.post('pay')).toMatchObject(refused('REWARDS_CANCELLATION_DELAYED'));
    expect((await other.post('pay')).status).toBe(200);
  });

  test("does not hold a deal whose record is loaded, though the consumer's position has yet to say so", async () => {
    const { given, post } = await ordered();
    const later = { ...given, commission: commission() };
    await feedIsAt(0n);
    feedHolds([given, later], () => handle(later));
    expect((await post('pay')).status).toBe(200);
  });
});
