import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from '@jest/globals';
import type { Context } from '../../src/operations/context.js';
import { saveWatermarks } from '../../src/store/lineage.js';
import { commitCancel } from '../compensation/cases.js';
import { cancellationOf, deal, referral } from '../support/deals.js';
import { openEmptyTopics } from '../support/empty-topics.js';
import { useApi } from '../support/use-api.js';

// What a payout does with the records that it finds in the deals topic, which is a list here.

const { system, apiFor } = await useApi();
const refused = (code: string) => ({ status: 409, body: { code } });

function topicHolds(values: string[], whileRead: () => Promise<unknown> = async () => undefined) {
  const topic = system.context.topics.dealCancelled;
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
  const [api, given] = [await apiFor(), deal({ referral: referral() })];
  await system.load(given);
  await api.write(`${path}/items`, { id: given.referral.id });
  const post = (step: string, body?: object) => api.send('POST', `${path}/${step}`, body);
  return { dealId: given.dealId, path, post, cancellation: JSON.stringify(cancellationOf(given.dealId)) };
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
