import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { cancelledDeal } from '../compensation/cases.js';
import { commission, DEVELOPER } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useApi } from '../support/use-api.js';

const { system, apiFor } = await useApi();

async function paidTask() {
  const { dealId } = await cancelledDeal(system, { commission: commission('Paid') });
  return { dealId, path: `/v1/tasks/${(await system.story(dealId)).tasks[0]!.id}` };
}

test('writes to a locked deal are told that it is busy, and leave room for other deals, reads and health checks', async () => {
  const [api, locked, free] = [await apiFor(), await paidTask(), await paidTask()];
  const psql = new pg.Client(system.database.url);
  await psql.connect();
  await psql.query('BEGIN');
  await psql.query('SELECT FROM deal WHERE id = $1 FOR UPDATE', [locked.dealId]);
  const bodies = { assign: { owner: 'ops-3' }, retry: {}, corrections: { amount: '1' } };
  let answered = 0;
  const writes = Object.entries(bodies).flatMap(([route, body]) =>
    Array.from({ length: 6 }, () => api.send('POST', `${locked.path}/${route}`, body).finally(() => answered++)),
  );
  await eventually(async () =>
    expect(
      await system.sql("SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"),
    ).not.toEqual([]),
  );

  await api.get(`/v1/deals/${free.dealId}`);
  await api.write(`${free.path}/assign`, bodies.assign);
  expect((await api.send('GET', '/readyz')).status).toBe(200);
  expect(answered).toBe(0);

  const answers = await Promise.all(writes).finally(() => psql.end());
  expect(
    new Set(answers.map(({ status, body, headers }) => `${status} ${body.code} ${headers.get('retry-after')}`)),
  ).toEqual(new Set(['503 REWARDS_DEAL_BUSY 5']));
  await api.write(`${locked.path}/assign`, bodies.assign);
});

test.each([
  ['commissions', { tenantId: randomUUID(), developerCompanyId: DEVELOPER }],
  ['referrals', { partnerId: randomUUID() }],
])('of thirty %s with one ID and different deals, one is recorded and the rest get 409', async (things, parties) => {
  const [api, id] = [await apiFor(), randomUUID()];
  const record = () =>
    api.send('POST', `/v1/${things}`, { id, dealId: randomUUID(), amount: '1', currency: 'RUB', ...parties });
  const answers = await Promise.all(Array.from({ length: 30 }, record));
  expect(answers.map(({ status, body }) => body.code ?? status).sort()).toEqual([
    201,
    ...Array(29).fill('REWARDS_ALREADY_RECORDED'),
  ]);
});
