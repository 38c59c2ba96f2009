import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { feedRecordOf } from '../../src/contracts/accrual/feed.js';
import { apiClient, createIssuer, type ApiClient } from '../support/api.js';
import { proposeAcceptance } from '../../src/operations/proposal/kinds/conflict.js';
import { approve } from '../compensation/cases.js';
import { commission, deal, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
const system = useSystem({ variables: { ...issuer.environment } });
afterAll(issuer.remove);

const handled = () => system.acknowledged('accrualFeed', 'pin-rewards-accrual-feed');

async function feed(...lines: { dealId: string }[]) {
  const { publisher, topics } = system.context;
  await publisher.publish(lines.map((one) => feedRecordOf(topics, one)));
  await handled();
}

const at = <Given extends { commission: object }>(given: Given, version: number, fields: object = {}) => ({
  ...given,
  commission: { ...given.commission, version, ...fields },
});

const conflictsOf = (dealId: string) =>
  system.sql('SELECT status, causes FROM conflict WHERE deal_id = $1 ORDER BY opened_at', [dealId]);

test('a backlog loads in batches and in order, with no workflow, and reading it again changes nothing', async () => {
  const { receipt } = inReceipt();
  const deals = Array.from({ length: 300 }, () => deal({ commission: commission('Confirmed', { receipt }) }));
  const received = { status: 'MoneyReceived', receipt: { ...receipt, status: 'Registered' } };
  const records = deals.flatMap((given) => [given, at(given, 4, received)]);
  const stored = async () =>
    system.sql(
      `SELECT status, version, count(*)::int, count(DISTINCT xmin::text)::int < 100 AS batched
       FROM commission_accrual WHERE receipt_id = $1 GROUP BY 1, 2`,
      [receipt.id],
    );

  await feed(...records);
  const first = await stored();
  expect(first).toEqual([{ status: 'MoneyReceived', version: 4, count: 300, batched: true }]);
  await feed(...records);
  expect(await stored()).toEqual(first);
  expect(
    await system.sql('SELECT FROM conflict UNION ALL SELECT FROM inbox UNION ALL SELECT FROM dead_letter'),
  ).toEqual([]);
  await expect(system.context.temporal.client.workflow.getHandle(deals[0]!.dealId).describe()).rejects.toThrow(
    'not found',
  );
});

test('a record is read as .NET writes it', async () => {
  const given = deal({ commission: commission('Confirmed', { receipt: null }), referral: referral() });
  const text = JSON.stringify(given, null, 2)
    .replace(/"(\w)(\w*)":/g, (_, first, rest) => `"${first.toUpperCase()}${rest}":`)
    .replace(/"Amount": "([\d.]+)"/g, '"Amount": $100');

  await system.send('accrualFeed', `"${given.dealId.toUpperCase()}"`, `\uFEFF${text}`);
  await handled();
  expect(await system.story(given.dealId)).toMatchObject(given);
});

test('a bad record stops only itself, and is redriven once it is mended', async () => {
  const [good, mistyped] = [deal({ referral: referral() }), deal({ referral: referral('Aproved') })];
  const clashing = deal({ referral: { ...good.referral } });
  await feed(good);
  const after = deal({ referral: referral() });
  await feed(mistyped, clashing, after);

  expect((await system.story(after.dealId)).referral).not.toBeNull();
  const letterOf = async ({ dealId }: { dealId: string }) =>
    (await system.sql('SELECT id, consumer, code, reason FROM dead_letter WHERE aggregate_id = $1', [dealId]))[0];
  expect([await letterOf(mistyped), await letterOf(clashing)]).toMatchObject([
    {
      consumer: 'accruals',
      code: 'REWARDS_ACCRUAL_RECORD_INVALID',
      reason: expect.stringContaining('referral.status'),
    },
    { reason: `referral.id is already the ID of a referral of deal ${good.dealId}` },
  ]);
  expect(await system.read('accrualFeedDlq')).toHaveLength(2);

  const mended = { ...mistyped, referral: { ...mistyped.referral, status: 'Approved' } };
  const payload = await system.file(JSON.stringify(mended));
  const redriven = await system.rewards([
    'dlq',
    'redrive',
    String((await letterOf(mistyped)).id),
    '--payload',
    payload,
  ]);
  expect(redriven).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('stays open, and holds payouts') });
  const story = await system.story(mistyped.dealId);
  expect(story).toMatchObject({ ...mended, proposals: [{ kind: 'Dismissal', status: 'Planned' }] });
  expect(story.audit.filter(({ action }) => action === 'accrual-imported')).toMatchObject([{ actor: 'ops-17' }]);
});

test('another content at the same version is a conflict, which a later record closes and a replay leaves alone', async () => {
  const given = deal({ commission: commission() });
  await feed(given, at(given, 3, { amount: '1500000.00' }));
  const open = [
    { status: 'Open', causes: [expect.stringContaining('is 1500000.00 RUB, and 150000.00 RUB is stored')] },
  ];
  expect(await conflictsOf(given.dealId)).toEqual(open);

  const replay = async () =>
    expect(await system.rewards(['replay', '--consumer', 'accruals', '--from-offset', '0'])).toMatchObject({
      exitCode: 0,
    });
  await replay();
  expect(await conflictsOf(given.dealId)).toEqual(open);
  await eventually(async () => expect(await system.service.metric('rewards_conflicts_open')).toBe(1));

  await feed(given);
  await replay();
  expect(await conflictsOf(given.dealId)).toMatchObject([{ status: 'Superseded' }]);
});

test('a replay does not dispute a record that two people have accepted', async () => {
  const given = deal({ commission: commission('Paid') });
  await feed(given, at(given, 4, { status: 'MoneyReceived' }));
  const [{ id }] = await system.sql('SELECT id FROM conflict WHERE deal_id = $1', [given.dealId]);
  await system.perform((work) => proposeAcceptance(work, id, 'The bank returned it'));
  await approve(system, (await system.story(given.dealId)).proposals[0]!.id);

  expect(await system.rewards(['replay', '--consumer', 'accruals', '--from-offset', '0'])).toMatchObject({
    exitCode: 0,
  });
  expect(await conflictsOf(given.dealId)).toMatchObject([{ status: 'Accepted' }]);
});

test('a record that a constraint refuses stops only itself', async () => {
  await system.sql('ALTER TABLE referral_accrual ADD CONSTRAINT unlucky CHECK (amount_minor <> 1300)');
  const deals = ['12.00', '13.00', '14.00'].map((amount) => deal({ referral: referral('Approved', { amount }) }));
  await feed(...deals);

  const ids = deals.map(({ dealId }) => dealId);
  expect(await system.sql('SELECT FROM referral_accrual WHERE deal_id = ANY($1)', [ids])).toHaveLength(2);
  expect(await system.sql('SELECT FROM dead_letter WHERE aggregate_id = $1', [ids[1]])).toHaveLength(1);
});

test.each([0, 1, 2, 3])(
  'what the platform pays ends in a task, when the cancellation comes after %i records',
  async (turn) => {
    const [share, { receipt }] = [line(), inReceipt('Registered')];
    const given = deal({ commission: commission('PendingConfirmation', { version: 1 }) });
    const records = [
      given,
      at(given, 2, { status: 'Confirmed', lines: [share] }),
      at(given, 3, { status: 'Paid', lines: [{ ...share, ...inPayout() }], receipt }),
    ];

    if (turn > 0) await feed(...records.slice(0, turn));
    await system.cancel(given.dealId);
    if (turn < 3) await feed(...records.slice(turn));

    await eventually(async () =>
      expect(await system.story(given.dealId)).toMatchObject({
        commission: { status: 'Paid', lines: [{ paid: true }] },
        tasks: [{ status: 'Open', reason: 'cancel-forbidden-paid' }],
      }),
    );
    expect(await conflictsOf(given.dealId)).toEqual([]);
  },
);

test('two deals that claim one ID in the same batch do not stop each other', async () => {
  const id = randomUUID();
  const deals = [1, 2].map(() => deal({ referral: referral('Approved', { id }) }));
  await feed(...deals);

  const ids = deals.map(({ dealId }) => dealId);
  expect(await system.sql('SELECT FROM referral_accrual WHERE deal_id = ANY($1)', [ids])).toHaveLength(1);
  expect(await system.sql('SELECT FROM dead_letter WHERE aggregate_id = ANY($1)', [ids])).toHaveLength(1);
});

describe('a dead letter of the feed', () => {
  let api: ApiClient, approver: ApiClient;
  const held = (id: number) => ({
    status: 409,
    body: { code: 'REWARDS_DEAL_IN_DOUBT', detail: expect.stringContaining(`dead letter ${id} `) },
  });

  beforeAll(async () => {
    api = apiClient(system.service.url, await issuer.token());
    approver = apiClient(system.service.url, await issuer.token({ id: 'fin-4' }));
  });

  async function ordered() {
    const [given, path] = [deal({ referral: referral() }), `/v1/payout-orders/${randomUUID()}`];
    await feed(given);
    await eventually(() => api.write(`${path}/items`, { id: given.referral.id }));
    return { given, pay: () => api.send('POST', `${path}/pay`) };
  }

  async function rejected(value: string) {
    const messageId = await system.send('accrualFeed', 'platform-1', value);
    await handled();
    const [{ id }] = await system.sql('SELECT id FROM dead_letter WHERE message_id = $1', [messageId]);
    const path = `/v1/dead-letters/${id}`;
    const approveDismissal = async () =>
      approver.write(`/v1/adjustments/${(await api.get<{ proposal: { id: string } }>(path)).proposal.id}/approve`);
    return { id, path, approveDismissal };
  }

  test('holds its deal alone, also after a later record and after one person has changed and redriven it', async () => {
    const [own, other] = [await ordered(), await ordered()];
    const letter = await rejected(JSON.stringify(own.given).slice(0, -5));
    await feed(own.given);
    expect(await own.pay()).toMatchObject(held(letter.id));
    expect((await other.pay()).status).toBe(200);

    const redrive = ['POST', `${letter.path}/redrive`, { payload: JSON.stringify(own.given) }] as const;
    const onCall = apiClient(system.service.url, await issuer.token({ permissions: ['dead-letters:redrive'] }));
    expect(await onCall.send(...redrive)).toMatchObject({
      status: 403,
      body: { detail: expect.stringContaining('accruals:import') },
    });
    expect((await api.send(...redrive)).body).toMatchObject({ result: 'redriven' });
    expect(await own.pay()).toMatchObject(held(letter.id));
    await letter.approveDismissal();
    expect((await own.pay()).status).toBe(200);
  });

  test('holds every payout if it names no deal, until two people dismiss it', async () => {
    const { given, pay } = await ordered();
    const letter = await rejected(JSON.stringify({ referral: given.referral }));
    await api.write(`${letter.path}/dismiss`, { reason: 'The platform has sent it again' });
    expect(await pay()).toMatchObject(held(letter.id));
    await letter.approveDismissal();
    expect((await pay()).status).toBe(200);
  });
});
