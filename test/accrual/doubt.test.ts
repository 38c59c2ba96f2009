import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { COMPANY_SUSPENDED } from '../../src/contracts/company/events.js';
import type { Written } from '../../src/contracts/http.js';
import type { ProposalView } from '../../src/contracts/proposal.js';
import type { GapView, RedriveReport } from '../../src/contracts/recovery.js';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { withReader } from '../../src/gateways/kafka/reader.js';
import { proposeWaiver } from '../../src/operations/proposal/kinds/waiver.js';
import { insertGap } from '../../src/store/gaps.js';
import { approve } from '../compensation/cases.js';
import { apiClient, createIssuer, type ApiClient } from '../support/api.js';
import { activeAgency, snapshotOf } from '../support/companies.js';
import { cancellationOf, commission, deal, DEVELOPER, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
const system = useSystem({
  serve: false,
  variables: {
    ...issuer.environment,
    REWARDS_DEAL_EVENT_TYPES: 'DealTerminated, DealVoided',
    REWARDS_BACKOFF_MAX_MS: '1000',
    REWARDS_DEAD_LETTER_CHECK_MS: '200',
  },
});
let api: ApiClient, agency: string;
let office: Awaited<ReturnType<typeof system.serve>>, consumer: typeof office;

async function startConsumer() {
  // Only the consumer may be this impatient: it tries again, while a redrive that waits as briefly would fail.
  consumer = await system.serve({ REWARDS_INGEST_WAIT_MS: '2000' }, ['--role', 'ingest']);
  const since = new Date().toISOString();
  await eventually(async () => {
    const { items } = await api.get<{ items: { fedBy?: string; freshness: { asOf: string | null } }[] }>('/v1/lineage');
    expect(items.filter(({ fedBy, freshness }) => fedBy && (freshness.asOf ?? '') < since)).toEqual([]);
  });
}

beforeAll(async () => {
  office = await system.serve({}, ['--role', 'api', 'worker']);
  api = apiClient(office.url, await issuer.token());
  await startConsumer();
  agency = await activeAgency(system);
});
afterAll(issuer.remove);

const add = (orderId: string, id: string, more = {}) =>
  api.send('POST', `/v1/payout-orders/${orderId}/items`, { id, ...more });
const pay = (orderId: string, body?: object) => api.send('POST', `/v1/payout-orders/${orderId}/pay`, body);
const OVERRIDE = { overrideReason: 'The CRM team says that the deal stands' };
const refused = (code: string, ...named: string[]) => ({
  status: 409,
  body: { code, detail: expect.stringMatching(named.join('.*')) },
});

/** A received commission whose first line is in an order, and whose second is in none. */
async function ordered(tenantId = agency) {
  const lines = [line({ amount: '100000.00' }), line({ amount: '50000.00' })];
  const given = deal({ commission: commission('MoneyReceived', { tenantId, lines }) });
  await system.load(given);
  const orderId = randomUUID();
  expect(await add(orderId, lines[0]!.id)).toMatchObject({ status: 200 });
  return { ...given, orderId, inOrder: lines[0]!.id, free: lines[1]!.id };
}

const letterOf = async (dealId: string) => (await system.story(dealId)).doubts.at(-1)!.deadLetterId!;
const withoutOffset = (dealId: string) => system.cancel(dealId, { CancelledAt: '2026-03-01T10:00:00' });

test('a type that the operators have listed cancels, though it does not say so', async () => {
  const given = deal({ commission: commission() });
  await system.load(given);
  await system.cancel(given.dealId, {}, { EventType: 'dealvoided' });
  expect((await system.story(given.dealId)).commission?.status).toBe('Cancelled');
});

test('records lost from the companies topic hold payouts until a person acknowledges the gap', async () => {
  const { orderId } = await ordered();
  const gap = { consumer: 'companies', topic: 'companies', partition: 0, firstOffset: 0n, nextOffset: 1n };
  await insertGap(system.context.db, { ...gap, detectedAt: new Date() });
  const [{ id }] = await system.sql("SELECT id FROM consumer_gap WHERE consumer = 'companies'");

  expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_REPLICA_STALE', `gap ${id}`));
  await api.write(`/v1/gaps/${id}/acknowledge`, { note: 'Identity has sent every company again' });
  expect((await pay(orderId)).status).toBe(200);
});

describe('a partner is not taken for a person', () => {
  const settled = () => system.acknowledged('companies', 'pin-rewards-identity-companies');
  async function referralOf(partnerId: string) {
    const given = deal({ referral: referral('Approved', { partnerId }) });
    await system.load(given);
    await settled();
    return given.referral.id;
  }

  test('once it is deleted, and an override of its suspension does not cover that', async () => {
    const [partner, orderId] = [await activeAgency(system), randomUUID()];
    await system.send('companies', partner, { CompanyId: partner, Version: 2 }, { EventType: COMPANY_SUSPENDED });
    expect((await add(orderId, await referralOf(partner), OVERRIDE)).status).toBe(200);

    await system.send('companies', partner, null);
    await system.send('companies', partner, snapshotOf(partner));
    await settled();

    expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_NOT_ACTIVE', partner, 'Deleted'));
  });

  test('when its only event was dead-lettered', async () => {
    const partner = randomUUID();
    await system.send('companies', partner, snapshotOf(partner, { Status: 'Suspended', Slug: 'Bad Slug' }));
    expect(await add(randomUUID(), await referralOf(partner))).toMatchObject(refused('REWARDS_COMPANY_UNKNOWN'));
  });

  test('nor paid after an event of an unknown type, until a snapshot of that version comes', async () => {
    const partner = await activeAgency(system);
    const blocked = (Version: number) =>
      system.send('companies', partner, { CompanyId: partner, Version }, { EventType: 'pin.identity.company-blocked' });
    await blocked(2);
    const id = await referralOf(partner);
    expect(await add(randomUUID(), id)).toMatchObject(refused('REWARDS_COMPANY_UNKNOWN'));

    await activeAgency(system, partner, { Version: 2 });
    await blocked(2);
    await settled();

    expect((await add(randomUUID(), id)).status).toBe(200);
  });
});

test.each([
  ['is cut short', 'no GUID', '{"Status": "Susp', {}],
  ["has a key that is no company's", randomUUID(), '{"Status": "Susp', {}],
  ['is of an unknown type', randomUUID(), { Blocked: true }, { EventType: 'pin.identity.company-blocked' }],
])(
  'a record that names no company and %s holds payouts until two people dismiss it',
  async (_, key, value, headers) => {
    const { orderId } = await ordered();
    const messageId = await system.send('companies', key, value, headers);
    const unnamed = 'SELECT id FROM dead_letter WHERE message_id = $1 AND aggregate_id IS NULL';
    const id = await eventually(async () => (await system.sql(unnamed, [messageId]))[0].id);

    expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_REPLICA_STALE', `dead letter ${id}`));
    const path = `/v1/dead-letters/${id}`;
    const payload = JSON.stringify(snapshotOf(randomUUID()));
    expect(await api.send('POST', `${path}/redrive`, { payload })).toMatchObject(refused('REWARDS_NOT_CORRECTABLE'));
    const letter = await api.write<{ proposal: ProposalView }>(`${path}/dismiss`, { reason: 'It was sent again' });
    expect(letter).toMatchObject({ status: 'Open', dismissalWarning: expect.stringContaining('no longer holds') });
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_REPLICA_STALE', `dead letter ${id}`));
    await approve(system, letter.proposal.id);
    expect((await pay(orderId)).status).toBe(200);
  },
);

describe("a company's dead letter", () => {
  async function rejected(key: string, value: object | string, headers = {}) {
    const messageId = await system.send('companies', key, value, headers);
    await system.acknowledged('companies', 'pin-rewards-identity-companies');
    return `/v1/dead-letters/${(await system.sql('SELECT id FROM dead_letter WHERE message_id = $1', [messageId]))[0].id}`;
  }
  const faulty = (id: string, fields = {}) => snapshotOf(id, { Slug: 'Bad Slug', Version: 3, ...fields });
  const mend = (path: string, edits = {}, more = {}) =>
    api.send('POST', `${path}/redrive`, { edits: { Slug: 'good-slug', ...edits }, ...more });
  const notCorrectable = (cause: string) => refused('REWARDS_NOT_CORRECTABLE', cause, 'send the company again');

  test('can have its slug mended, but nothing that decides a payout', async () => {
    const [id, other] = [await activeAgency(system), randomUUID()];
    const { orderId } = await ordered(id);
    const path = await rejected(id, faulty(id, { Status: 'Suspended' }));

    const changes = { Status: 'Active', Version: '30', Type: 'Broker', SyncSource: 'Crm', CompanyId: other };
    for (const [field, value] of Object.entries(changes))
      expect(await mend(path, { [field]: value })).toMatchObject(notCorrectable(field));
    expect(await mend(path, { CompanyId: other }, { aggregateId: other })).toMatchObject(notCorrectable('CompanyId'));
    const payload = JSON.stringify(snapshotOf(id, { Version: 30 }));
    expect(await api.send('POST', `${path}/redrive`, { payload })).toMatchObject(notCorrectable('Version or Status'));
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_UNKNOWN'));

    expect((await mend(path, { Status: 'suspended' })).body).toMatchObject({ result: 'redriven' });
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_NOT_ACTIVE'));
    await activeAgency(system, id, { Version: 4 });
    expect((await pay(orderId)).status).toBe(200);
  });

  test('that is cut short holds the company in its bytes and no other, whatever one person does', async () => {
    const id = await activeAgency(system);
    const [own, other] = [await ordered(id), await ordered()];
    const cut = await rejected('identity-7', JSON.stringify(snapshotOf(id, { Status: 'Suspended' })).slice(0, -9));
    expect((await pay(other.orderId)).status).toBe(200);

    const payload = JSON.stringify(snapshotOf(id, { Version: 2 }));
    expect(await api.send('POST', `${cut}/redrive`, { payload })).toMatchObject(notCorrectable('not JSON'));
    const { proposal } = await api.write<{ proposal: ProposalView }>(`${cut}/dismiss`, { reason: 'Noise' });
    await approve(system, proposal.id);
    expect(await pay(own.orderId)).toMatchObject(refused('REWARDS_COMPANY_UNKNOWN', id));
  });

  test.each([
    ['{"Status": "Susp', {}],
    ['{"Status": "Susp', { EventType: 'pin.identity.company-blocked' }],
    ['{"Data": {"Blocked": true, "Version": 2}}', { EventType: 'pin.identity.company-blocked' }],
  ])(
    'whose version cannot be read is not answered by the old snapshot, until two people say so (%s, %j)',
    async (value, headers) => {
      const id = await activeAgency(system);
      const { orderId } = await ordered(id);
      const path = await rejected(id, value, headers);
      await activeAgency(system, id);
      await system.acknowledged('companies', 'pin-rewards-identity-companies');

      const { proposal } = await api.write<{ proposal: ProposalView }>(`${path}/dismiss`, { reason: 'It is active' });
      expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_UNKNOWN', id, 'may be newer'));
      await approve(system, proposal.id);
      expect((await pay(orderId)).status).toBe(200);
    },
  );

  test('is not mended while a later record may be a suspension', async () => {
    const id = await activeAgency(system);
    const path = await rejected(id, faulty(id));
    await rejected(id, '{"Status": "Susp');
    expect(await mend(path)).toMatchObject(notCorrectable('A later record'));
  });
});

describe('a deal with an open dead letter', () => {
  test('stays in doubt when an old cancellation comes again and leaves its waiver standing', async () => {
    const { dealId, orderId } = await ordered();
    await system.cancel(dealId);
    await approve(
      system,
      await system.perform((work) => proposeWaiver(work, { dealId, branch: 'commission' }, 'Agreed')),
    );
    await system.cancel(dealId, { CancelledAt: '2026-03-11T10:00:00' });
    await system.cancel(dealId);
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT'));
  });

  test('enters no order and is not paid, says so, and is paid by an audited override', async () => {
    const { dealId, orderId, inOrder, free } = await ordered();
    await withoutOffset(dealId);
    const cause = `dead letter ${await letterOf(dealId)} `;

    expect(await add(orderId, free)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT', free, dealId, cause));
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT', inOrder, dealId, cause));
    expect((await system.rewards(['deal', 'show', dealId])).stdout).toMatch(/In doubt.*\n.*dead letter/);
    const clerk = apiClient(office.url, await issuer.token({ permissions: ['payouts:write'] }));
    expect((await clerk.send('POST', `/v1/payout-orders/${orderId}/pay`, OVERRIDE)).status).toBe(403);

    expect((await pay(orderId, OVERRIDE)).status).toBe(200);
    expect((await system.story(dealId)).audit).toContainEqual(
      expect.objectContaining({
        action: 'cancellation-check-overridden',
        actor: 'ops-17',
        entityId: inOrder,
        before: 'REWARDS_DEAL_IN_DOUBT',
        reason: OVERRIDE.overrideReason,
      }),
    );
  });

  test.each([
    ['is not JSON', () => '{"DealId":'],
    ['names another deal', () => cancellationOf(randomUUID(), { CancelledAt: 'yesterday' })],
  ])('is in doubt by its key when the value %s', async (_, value) => {
    const { dealId, orderId } = await ordered();
    await system.send('dealCancelled', dealId.toUpperCase(), value());
    await system.acknowledged();
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT'));
    const { proposal } = await api.write<{ proposal: { id: string } }>(
      `/v1/dead-letters/${await letterOf(dealId)}/dismiss`,
      { reason: 'A test message' },
    );
    await approve(system, proposal.id);
    expect((await pay(orderId)).status).toBe(200);
  });

  test('stays cleared by the override that let it in, until a new dead letter comes', async () => {
    const { dealId, free } = await ordered();
    await withoutOffset(dealId);
    const orderId = randomUUID();
    expect((await add(orderId, free, OVERRIDE)).status).toBe(200);
    expect((await api.send('POST', `/v1/payout-orders/${orderId}/pay?dryRun=true`)).status).toBe(200);
    await withoutOffset(dealId);
    expect(await pay(orderId)).toMatchObject(
      refused('REWARDS_DEAL_IN_DOUBT', `dead letter ${await letterOf(dealId)} `),
    );
  });

  test.each([
    ['with accruals', async () => (await ordered()).dealId],
    ['that was never heard of', async () => randomUUID()],
  ])('%s is no longer in doubt once a later cancellation is accepted', async (_, newDeal) => {
    const dealId = await newDeal();
    await withoutOffset(dealId);
    const id = await letterOf(dealId);
    const messageId = await system.cancel(dealId);
    expect((await system.story(dealId)).doubts).toEqual([]);
    expect(await api.get(`/v1/dead-letters/${id}`)).toMatchObject({
      status: 'Handled',
      closingNote: expect.stringContaining(messageId),
    });
  });

  test('is not redriven as another deal, unless the operator names that one', async () => {
    const [a, b] = [await ordered(), deal({ commission: commission(), referral: referral() })];
    await system.load(b);
    await withoutOffset(a.dealId);
    const path = `/v1/dead-letters/${await letterOf(a.dealId)}/redrive`;
    const payload = JSON.stringify(cancellationOf(b.dealId));

    for (const body of [{ payload }, { payload, aggregateId: a.dealId }])
      expect(await api.send('POST', path, body)).toMatchObject(
        refused('REWARDS_REDRIVE_NAMES_ANOTHER', a.dealId, b.dealId),
      );
    const named = { payload, aggregateId: b.dealId };
    expect((await api.send<RedriveReport>('POST', `${path}?dryRun=true`, named)).body).toMatchObject({
      aggregateId: b.dealId,
      operator: 'ops-17',
      accruals: [
        { branch: 'commission', amount: '150000.00', currency: 'RUB' },
        { branch: 'referral', amount: '5000.50', currency: 'RUB' },
      ],
    });
    expect((await system.story(b.dealId)).commission?.status).toBe('Confirmed');

    const args = ['dlq', 'redrive', String(await letterOf(a.dealId)), '--payload', await system.file(payload)];
    expect(await system.rewards([...args, '--deal', b.dealId, '--token', await issuer.token()])).toMatchObject({
      stdout: expect.stringMatching(`${b.dealId}  redriven.*commission 150000.00 RUB.*by ops-17`),
      stderr: expect.stringContaining('stays open, and holds payouts'),
    });
    expect((await system.story(b.dealId)).audit).toContainEqual(
      expect.objectContaining({
        action: 'dead-letter-redrive-requested',
        actor: 'ops-17',
        after: `Deal ${b.dealId}: commission 150000.00 RUB, referral 5000.50 RUB`,
      }),
    );
    expect((await system.story(a.dealId)).audit).toContainEqual(
      expect.objectContaining({ action: 'dead-letter-corrected', before: a.dealId, after: b.dealId }),
    );
  });
});

test.each([
  ['of another type', {}, { EventType: 'pin.crm.deal-completed' }, 'EventType'],
  ['of another type, in Russian', {}, { EventType: 'СделкаЗавершена' }, 'EventType'],
  ['of another type with a long name', {}, { EventType: `Pin.Crm.DealCompleted, ${'x'.repeat(200)}` }, 'EventType'],
  ['that denies a cancellation', {}, { EventType: 'DealCancellationDenied' }, 'EventType'],
  ['whose type is a number', { EventType: 3 }, {}, 'EventType'],
  ['that has another type in its value', { eventType: 'DealUncancelled' }, {}, 'EventType'],
  ['dated 1970', { CancelledAt: '1970-01-01T00:00:00Z' }, {}, 'before the year 2000'],
  ['dated two days ahead', { CancelledAt: new Date(Date.now() + 2 * 86_400_000) }, {}, 'more than a day after'],
])('a message %s is dead-lettered, holds its deal, and cancels nothing', async (_, fields, headers, cause) => {
  const given = deal({ commission: commission() });
  await system.load(given);
  await system.cancel(given.dealId, fields, headers);
  expect(await system.story(given.dealId)).toMatchObject({ cancellations: [], commission: { status: 'Confirmed' } });
  expect(await api.get(`/v1/dead-letters/${await letterOf(given.dealId)}`)).toMatchObject({
    reason: expect.stringContaining(cause),
  });
});

test("a cancellation under a producer's own type name, dated some hours ahead, goes through", async () => {
  const dealId = randomUUID();
  const fields = { CancelledAt: new Date(Date.now() + 14 * 3_600_000) };
  await system.cancel(dealId, fields, { EventType: 'Pin.Crm.Events:DealCanceledIntegrationEvent' });
  expect((await system.story(dealId)).cancellations).toHaveLength(1);
});

describe('a cancellation that cannot be read, under a key that is no deal', () => {
  async function rejected(key: string, value: string | Buffer) {
    const messageId = await system.send('dealCancelled', key, value);
    await system.acknowledged();
    return (await system.sql('SELECT id FROM dead_letter WHERE message_id = $1', [messageId]))[0].id as number;
  }
  const dismissal = async (id: number) =>
    (await api.write<{ proposal: ProposalView }>(`/v1/dead-letters/${id}/dismiss`, { reason: 'A test' })).proposal;

  test.each<[string, (dealId: string) => string | Buffer]>([
    ['cut short', (dealId) => JSON.stringify(cancellationOf(dealId)).slice(0, -9)],
    ['too large', (dealId) => JSON.stringify(cancellationOf(dealId, { CancelReason: 'x'.repeat(300_000) }))],
    ['binary', (dealId) => Buffer.from(`\n${dealId.replaceAll('-', '').toUpperCase()}\x12${DEVELOPER}`, 'utf16le')],
  ])('holds the deal in its bytes and no other when it is %s, until that is cancelled', async (_, value) => {
    const [named, other] = [await ordered(), await ordered()];
    const id = await rejected('crm-7', value(named.dealId));
    expect(await pay(named.orderId)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT', `dead letter ${id} names it`));
    expect((await pay(other.orderId)).status).toBe(200);
    await system.cancel(named.dealId);
    expect(await api.get(`/v1/dead-letters/${id}`)).toMatchObject({ status: 'Handled', aggregateId: named.dealId });
  });

  test('holds every payout if it names no deal, until two people dismiss it', async () => {
    const { dealId, orderId, free } = await ordered();
    const id = await rejected(DEVELOPER, `{"TenantId":"${DEVELOPER}","DealId":"${dealId.slice(0, 18)}`);
    const refusal = refused('REWARDS_DEAL_IN_DOUBT', `dead letter ${id} may be about any deal`);
    expect(await add(orderId, free)).toMatchObject(refusal);

    const proposal = await dismissal(id);
    expect(proposal).toMatchObject({ dealId: null, summary: expect.stringContaining('frees every payout') });
    await eventually(async () =>
      expect((await system.read('recoveries')).map(({ key }) => key)).toContain(proposal.id),
    );
    expect((await api.send('POST', `/v1/adjustments/${proposal.id}/approve`)).status).toBe(403);
    expect(await pay(orderId)).toMatchObject(refusal);
    await approve(system, proposal.id);
    expect((await pay(orderId)).status).toBe(200);
  });

  test('goes on holding every payout when one person redrives it as some deal', async () => {
    const { orderId } = await ordered();
    const id = await rejected('crm-7', 'junk');
    const payload = JSON.stringify(cancellationOf(randomUUID()));
    expect((await api.send('POST', `/v1/dead-letters/${id}/redrive`, { payload })).body).toMatchObject({
      result: 'redriven',
    });
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT', `dead letter ${id} `));
    await approve(system, (await api.get<{ proposal: ProposalView }>(`/v1/dead-letters/${id}`)).proposal.id);
    expect((await pay(orderId)).status).toBe(200);
  });
});

describe('a company', () => {
  const suspend = (id: string, Version: number) => activeAgency(system, id, { Status: 'Suspended', Version });

  test('that is suspended after its line entered an order is not paid, and every such item is named', async () => {
    const tenantId = await activeAgency(system);
    const { orderId, inOrder, free } = await ordered(tenantId);
    await add(orderId, free);
    await suspend(tenantId, 2);
    const answer = await pay(orderId);
    expect(answer).toMatchObject(refused('REWARDS_COMPANY_NOT_ACTIVE', `${tenantId} counts as Suspended`));
    for (const id of [inOrder, free]) expect(answer.body.detail).toContain(id);
    const args = ['payout', 'pay', orderId, '--override', 'Agreed with legal', '--token', await issuer.token()];
    expect((await system.rewards(args)).stdout).toContain('agency-check-overridden');
  });

  test('that entered by override stays cleared, but not when it is suspended anew', async () => {
    const tenantId = await activeAgency(system);
    const { free } = await ordered(tenantId);
    await suspend(tenantId, 2);
    const orderId = randomUUID();
    await add(orderId, free, OVERRIDE);
    const rehearsal = await api.send<Written<unknown>>('POST', `/v1/payout-orders/${orderId}/pay?dryRun=true`);
    expect(rehearsal.status).toBe(200);
    await activeAgency(system, tenantId, { Version: 3 });
    await suspend(tenantId, 4);
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_NOT_ACTIVE'));
  });

  test("that is a partner or a line's recipient must be active, while one that the replica lacks is paid", async () => {
    const suspended = await suspend(randomUUID(), 1);
    const lines = [line({ recipientId: suspended })];
    const both = deal({
      commission: commission('MoneyReceived', { tenantId: agency, lines }),
      referral: referral('Approved', { partnerId: suspended }),
    });
    const person = deal({ referral: referral() });
    await system.load(both, person);
    const orderId = randomUUID();
    for (const { id } of [both.referral, lines[0]!])
      expect(await add(orderId, id)).toMatchObject(refused('REWARDS_COMPANY_NOT_ACTIVE', id, suspended));
    expect((await add(orderId, person.referral.id)).status).toBe(200);
    expect((await pay(orderId)).status).toBe(200);
  });
});

test('a record that the companies consumer has not fetched holds the orders of its company, and no other', async () => {
  const newOrder = async () => {
    const id = await activeAgency(system);
    return { id, ...(await ordered(id)) };
  };
  const [suspended, deleted, blocked, other] = [await newOrder(), await newOrder(), await newOrder(), await newOrder()];
  await consumer.stop();
  try {
    const send = (CompanyId: string, EventType: string) =>
      system.send('companies', CompanyId, { CompanyId, Version: 2 }, { EventType });
    for (let count = 0; count < 10; count++) await send(randomUUID(), COMPANY_SUSPENDED);
    await send(suspended.id, COMPANY_SUSPENDED);
    await send(blocked.id, 'pin.identity.company-blocked');
    await system.send('companies', deleted.id, null);

    for (const { id, orderId } of [suspended, deleted, blocked])
      expect(await pay(orderId)).toMatchObject(refused('REWARDS_COMPANY_REPLICA_STALE', 'yet to handle', id));
    expect((await pay(other.orderId)).status).toBe(200);
  } finally {
    await startConsumer();
  }
  await system.acknowledged('companies', 'pin-rewards-identity-companies');
  expect(await pay(suspended.orderId)).toMatchObject(refused('REWARDS_COMPANY_NOT_ACTIVE'));
});

describe('the deals consumer', () => {
  test('holds the deal that it is stuck on, and no other', async () => {
    const [stuck, other] = [await ordered(), await ordered()];
    await system.sql(`ALTER TABLE inbox ADD CONSTRAINT broken CHECK (deal_id <> '${stuck.dealId}')`);
    await system.sendCancellation(stuck.dealId);
    await eventually(() => expect(consumer.logs({ msg: 'partition-paused', DealId: stuck.dealId })).not.toEqual([]));

    const refusal = refused('REWARDS_CANCELLATION_DELAYED', stuck.dealId, 'yet to handle');
    expect(await pay(stuck.orderId)).toMatchObject(refusal);
    expect(await api.send('POST', `/v1/payout-orders/${stuck.orderId}/send`)).toMatchObject(refusal);
    // However long it has been stuck.
    await system.sql(
      "UPDATE lineage_watermark SET complete_as_of = now() - interval '1 hour' WHERE lineage_id LIKE '%deal%'",
    );
    expect((await pay(other.orderId)).status).toBe(200);

    await system.sql('ALTER TABLE inbox DROP CONSTRAINT broken');
    await system.acknowledged();
    expect((await system.story(stuck.dealId)).doubts).toEqual([]);
    expect(await pay(stuck.orderId, OVERRIDE)).toMatchObject(refused('REWARDS_DEAL_ON_HOLD'));
  });

  test('holds a deal whose cancellation it has not fetched, behind a backlog and an open transaction', async () => {
    const [cancelled, overridden, sent, other] = [await ordered(), await ordered(), await ordered(), await ordered()];
    await api.write(`/v1/payout-orders/${sent.orderId}/send`);
    await consumer.stop();
    const topic = system.context.topics.dealCancelled;
    const producer = system.context.kafka.producer({ transactionalId: randomUUID(), idempotent: true });
    await eventually(() => producer.connect());
    const transaction = await producer.transaction();
    try {
      const messages = [0, 1].map((partition) => ({ partition, value: JSON.stringify(cancellationOf(randomUUID())) }));
      await transaction.send({ topic, messages });
      for (let count = 0; count < 10; count++) await system.sendCancellation(randomUUID());
      for (const { dealId } of [cancelled, overridden, sent]) await system.sendCancellation(dealId);

      expect(await pay(cancelled.orderId)).toMatchObject(refused('REWARDS_CANCELLATION_DELAYED', cancelled.dealId));
      expect((await pay(other.orderId)).status).toBe(200);
      expect((await pay(sent.orderId)).status).toBe(200);
      expect((await pay(overridden.orderId, OVERRIDE)).status).toBe(200);
      expect((await system.story(overridden.dealId)).audit).toContainEqual(
        expect.objectContaining({ action: 'cancellation-check-overridden', before: 'REWARDS_CANCELLATION_DELAYED' }),
      );
    } finally {
      await transaction.commit();
      await producer.disconnect();
      await startConsumer();
    }
    expect(await pay(cancelled.orderId)).toMatchObject(refused('REWARDS_DEAL_ON_HOLD'));
  });

  test('holds every payout once it has not been seen for five minutes', async () => {
    const { orderId, inOrder, free } = await ordered();
    await consumer.stop();
    const lastSeen = (ago: string) =>
      system.sql(`UPDATE lineage_watermark SET reported_at = now() - $1::interval WHERE lineage_id LIKE '%deal%'`, [
        ago,
      ]);
    await lastSeen('4 minutes');
    expect((await api.send('POST', `/v1/payout-orders/${orderId}/pay?dryRun=true`)).status).toBe(200);
    await lastSeen('301 seconds');
    expect(await add(orderId, free)).toMatchObject(refused('REWARDS_CANCELLATIONS_BEHIND', free, '5 minutes'));
    expect(await pay(orderId)).toMatchObject(refused('REWARDS_CANCELLATIONS_BEHIND', inOrder));
    await startConsumer();
    expect((await pay(orderId)).status).toBe(200);
  });

  test.each([
    ['its offsets are kept', false],
    ['Kafka has forgotten its offsets too', true],
  ])(
    'counts records that retention removed, and holds payouts until a person acknowledges that, when %s',
    async (_, expired) => {
      const { orderId, dealId } = await ordered();
      const { kafka, topics } = system.context;
      const topic = topics.dealCancelled;
      const ranges = () => withReader(kafka, (reader) => reader.ranges(topic));
      await consumer.stop();
      for (let count = 0; count < 3; count++) await system.sendCancellation(dealId);
      const partitions = (await ranges()).map(({ partition, end }) => ({ partition, offset: String(end) }));
      await withAdmin(kafka, async (admin) => {
        // It loads the topic's metadata, without which kafkajs cannot delete.
        await admin.fetchTopicOffsets(topic);
        await admin.deleteTopicRecords({ topic, partitions });
        if (expired) await admin.deleteGroups([`${system.environment.KAFKA_TOPIC_PREFIX}pin-rewards-crm-deals`]);
      });
      expect(await pay(orderId)).toMatchObject(refused('REWARDS_CANCELLATIONS_BEHIND', 'could not be read'));
      await startConsumer();

      const unacknowledged = () => office.metric('rewards_consumer_gaps_unacknowledged{consumer="deals"}');
      await eventually(async () => expect(await unacknowledged()).toBe(1));
      expect(await consumer.metric('rewards_consumer_records_lost_total{consumer="deals"}')).toBe(3);
      const gap = (await api.get<{ items: GapView[] }>('/v1/gaps')).items.at(-1)!;
      expect(gap).toMatchObject({ consumer: 'deals', topic, records: 3, acknowledgedBy: null });
      expect(await pay(orderId)).toMatchObject(refused('REWARDS_CANCELLATIONS_LOST', `gap ${gap.id}`));

      const args = ['gaps', 'acknowledge', String(gap.id), '--note', 'The CRM sent them again'];
      expect((await system.rewards(args, { REWARDS_TOKEN: undefined })).stderr).toContain('needs a token');
      expect((await system.rewards([...args, '--token', await issuer.token()])).exitCode).toBe(0);
      await eventually(async () => expect(await unacknowledged()).toBe(0));
      expect((await pay(orderId)).status).toBe(200);
    },
  );
});
