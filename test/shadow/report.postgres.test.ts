import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { capabilitiesOf } from '../../src/app/capabilities.js';
import { shadowRunOf } from '../../src/app/shadow.js';
import type { Page } from '../../src/contracts/http.js';
import type { ComparisonView, ShadowReport } from '../../src/contracts/shadow/report.js';
import { assessDeal } from '../../src/operations/cancellation/assess.js';
import { commitCancellation, commitUnderLock } from '../../src/operations/cancellation/commit.js';
import { goLive } from '../../src/operations/shadow/go-live.js';
import { enterMode } from '../../src/operations/shadow/mode.js';
import { noteMessage, noteOldCancellation } from '../../src/operations/shadow/observe.js';
import { saveWatermarks } from '../../src/store/lineage.js';
import { deleteEventsPublishedBefore } from '../../src/store/outbox.js';
import { insertDeadLetter } from '../../src/store/recovery.js';
import { markPassedByOld } from '../../src/store/shadow/observations.js';
import type { ApiClient } from '../support/api.js';
import { CANCELLED_AT, commission, deal, DEVELOPER, inPayout, line, referral } from '../support/deals.js';
import { UNUSED_PROVIDER } from '../support/deposits.js';
import { eventually } from '../support/eventually.js';
import { useApi } from '../support/use-api.js';

const { system, apiFor, rewards } = await useApi({
  ...UNUSED_PROVIDER,
  REWARDS_MODE: 'shadow',
  REWARDS_SHADOW_GRACE_MS: '0',
});
let api: ApiClient;
let nextOffset = 0n;

beforeAll(async () => {
  await enterMode(system.context.db, 'shadow');
  api = await apiFor();
});

const run = () => shadowRunOf(system.environment, capabilitiesOf(system.context, system.environment));

/** This service handles the deal's cancellation. The old consumer has read it too, unless it is in partition 1. */
async function cancel(dealId: string, partition = 0) {
  const { context } = system;
  await noteMessage(context.db, dealId, { topic: 'deals', partition, offset: String(nextOffset++) });
  const trigger = { kind: 'message', id: randomUUID(), tenantId: DEVELOPER, cancelledAt: CANCELLED_AT } as const;
  await commitCancellation(context, { dealId, trigger }, await assessDeal(context, { dealId, trigger }));
  await markPassedByOld(context.db, new Map([[0, nextOffset]]), new Date());
}

const oldCancels = ({ id, status, amount, version }: ReturnType<typeof commission>, fields: object = {}) =>
  noteOldCancellation(system.context.db, {
    ...{ accrualId: id, branch: 'commission', fromStatus: status, cancelReason: 'DealCancelled', amount },
    ...{ version: version + 1, publishedAt: new Date(), ...fields },
  });

/** Every consumer has read all that was written until a moment from now. */
async function settle(completeAsOf = new Date(Date.now() + 1)) {
  for (const { lineageId } of run().lineages)
    await saveWatermarks(system.context.db, lineageId, [{ partition: 0, position: 0n, end: 0n, completeAsOf }], 1);
}

async function stored(accrual = commission()) {
  const given = deal({ commission: accrual });
  await system.load(given);
  return given;
}

const list = async (query: string) => (await api.get<Page<ComparisonView>>(`/v1/shadow/comparisons?${query}`)).items;
const causesOf = async (id: string) => (await list(`id=${id}`)).map(({ cause }) => cause);
const report = () => api.get<ShadowReport>('/v1/shadow/report');
const dueEvents = (which = 'true') =>
  system.sql(`SELECT deal_id, to_status FROM outbox WHERE published_at IS NULL AND ${which} ORDER BY id`);

test('a run that has compared nothing is not safe, and says why', async () => {
  const { isSafe, obstacles } = await report();

  expect(isSafe).toBe(false);
  expect(obstacles).toEqual(
    expect.arrayContaining([expect.stringContaining('has shown nothing'), 'The deals consumer has not caught up.']),
  );
});

test('no money moves, and the console is told why', async () => {
  const given = await stored(commission('MoneyReceived'));
  const refund = {
    partyId: DEVELOPER,
    amount: '1.00',
    currency: 'RUB',
    paidOn: '2026-03-01',
    reference: '7',
    of: 'DueBack',
  };

  const item = await api.send('POST', `/v1/payout-orders/${randomUUID()}/items`, {
    id: given.commission.lines[0]!.id,
    overrideReason: 'Try',
  });
  const refunded = await api.send('POST', '/v1/refunds', refund);
  const imported = await stored(commission('MoneyReceived', { lines: [line(inPayout())] }));
  const orderId = imported.commission.lines[0]!.payoutOrderItemId;
  const sent = await api.send('POST', `/v1/payout-orders/${orderId}/send`, { overrideReason: 'Try' });
  const paid = await api.send('POST', `/v1/payout-orders/${orderId}/pay`, { overrideReason: 'Try' });

  const deposit = {
    companyId: DEVELOPER,
    amount: '1.00',
    currency: 'EUR',
    reference: '7',
    customer: { email: 'a@example.com' },
  };
  const deposited = await api.send('POST', '/v1/deposits', deposit);

  expect([item, refunded, sent, paid, deposited].map(({ body }) => body.code)).toEqual(
    Array(5).fill('REWARDS_IN_SHADOW'),
  );
  expect(await api.get('/session')).toMatchObject({ isInShadow: true });
});

describe('what both cancelled', () => {
  test.each([
    [{}, 'both-cancelled', 'Both cancelled it'],
    [{ amount: '150000.0000', fromStatus: 'confirmed' }, 'both-cancelled', 'Both cancelled it'],
    [{ amount: null, fromStatus: null, version: null, cancelReason: null }, 'both-cancelled', 'Both cancelled it'],
    [{ amount: '150000.001' }, 'other-amount', '150000.001 RUB there, 150000.00 RUB here'],
    [{ currency: 'EUR' }, 'other-amount', '150000.00 EUR there, 150000.00 RUB here'],
    [{ fromStatus: 'PendingConfirmation' }, 'other-status', 'PendingConfirmation there, Confirmed here'],
    [{ version: 9 }, 'other-version', '9 there, 4 here'],
    [{ cancelReason: 'Manual' }, 'other-reason', 'another reason: Manual'],
  ])('with %j in the old event is %s', async (fields, cause, words) => {
    const given = await stored();
    await cancel(given.dealId);
    await oldCancels(given.commission, fields);

    expect(await list(`id=${given.dealId}`)).toMatchObject([{ cause, meaning: expect.stringContaining(words) }]);
  });

  test('is summed by currency, each with its own decimals', async () => {
    const lines: never[] = [];
    for (const money of [
      { amount: '1500', currency: 'JPY' },
      { amount: '1.250', currency: 'KWD' },
    ]) {
      const given = await stored(commission('Confirmed', { ...money, lines }));
      await cancel(given.dealId);
      await oldCancels(given.commission);
    }

    expect((await report()).verdicts[0]).toEqual({
      ...{ verdict: 'Agreed', deals: 5, accruals: 5, unexplained: 0 },
      sums: [
        { amount: '1500', currency: 'JPY' },
        { amount: '1.250', currency: 'KWD' },
        { amount: '450000.00', currency: 'RUB' },
      ],
    });
  });
});

describe('when the feed brings the old cancellation before the message is handled', () => {
  const cancelled = (accrual: ReturnType<typeof commission>, fields: object = {}) => ({
    ...accrual,
    ...{ status: 'Cancelled', cancelReason: 'DealCancelled', version: accrual.version + 1, ...fields },
    lines: accrual.lines.map((one) => ({ ...one, payoutOrderItemId: null })),
  });

  test.each([
    ['both-cancelled', 'accrual-cancelled', () => commission()],
    ['blocked-here', 'cancel-forbidden-in-payout', () => commission('Confirmed', { lines: [line(inPayout())] })],
  ])('the report says %s, since this service would have decided %s', async (cause, outcome, make) => {
    const given = await stored(make());
    await system.load({ ...given, commission: cancelled(given.commission) });
    await oldCancels(given.commission);
    const before = await causesOf(given.dealId);

    await cancel(given.dealId);

    expect(before).toEqual(['awaiting-new']);
    expect(await list(`id=${given.dealId}`)).toMatchObject([
      { cause, new: { outcome, fromStatus: 'Confirmed', version: 4 } },
    ]);
  });

  test('what this service blocks is a difference even if the old event never comes', async () => {
    const given = await stored(commission('Confirmed', { lines: [line(inPayout())] }));
    await cancel(given.dealId);

    await system.load({ ...given, commission: cancelled(given.commission) });

    expect(await causesOf(given.dealId)).toEqual(['blocked-here']);
  });

  test('what the old system cancels for a reason of its own is not compared', async () => {
    const given = await stored();
    await system.load({ ...given, commission: cancelled(given.commission, { cancelReason: null }) });
    await oldCancels(given.commission, { cancelReason: 'Manual' });
    const before = await causesOf(given.dealId);

    await cancel(given.dealId);

    expect([before, await causesOf(given.dealId)]).toEqual([[], ['cancelled-before']]);
  });
});

test('silence is awaited, and becomes an answer once the consumers have caught up', async () => {
  const [onlyNew, onlyOld, blocked] = [await stored(), await stored(), await stored(commission('Paid'))];
  const unknown = commission();
  await cancel(onlyNew.dealId);
  await cancel(blocked.dealId);
  await oldCancels(onlyOld.commission);
  await oldCancels(unknown);
  const all = async () =>
    (await Promise.all([onlyNew.dealId, blocked.dealId, onlyOld.dealId, unknown.id].map(causesOf))).flat();
  const before = await all();

  await settle();

  expect(before).toEqual(['awaiting-old', 'awaiting-old', 'awaiting-new', 'awaiting-new']);
  expect(await all()).toEqual(['old-silent', 'neither-cancelled', 'no-message', 'unknown-here']);
});

test('a deal whose message is a dead letter here is named as that', async () => {
  const given = await stored();
  const record = {
    sourceTopic: 'deals',
    sourcePartition: 0,
    sourceOffset: 0n,
    sha256: '',
    dlqPartition: 0,
    dlqOffset: 0n,
  };
  const letter = {
    consumer: 'deals',
    aggregateId: given.dealId,
    code: 'REWARDS_TENANT_MISMATCH',
    reason: '',
    at: new Date(),
  };
  await insertDeadLetter(system.context.db, { ...record, ...letter });
  await oldCancels(given.commission);
  await settle();

  expect(await causesOf(given.dealId)).toEqual(['rejected-here']);
});

test('what was cancelled before the run began is no difference, unless it is still live here', async () => {
  const [gone, live] = [await stored(commission('Cancelled')), await stored()];
  for (const given of [gone, live]) await oldCancels(given.commission, { publishedAt: new Date(CANCELLED_AT) });
  await settle();

  expect([await causesOf(gone.dealId), await causesOf(live.dealId)]).toEqual([['cancelled-before'], ['no-message']]);
});

test('pages give each accrual once, with those of a deal together', async () => {
  const given = deal({ commission: commission('Paid'), referral: referral('Paid') });
  await system.load(given);
  await cancel(given.dealId);
  const paged: ComparisonView[] = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const page: Page<ComparisonView> = await api.get(`/v1/shadow/comparisons?limit=3&cursor=${cursor}`);
    paged.push(...page.items);
    cursor = page.nextCursor;
  }

  expect(paged).toEqual(await list('limit=200'));
  expect(paged).toHaveLength((await report()).verdicts.reduce((sum, { accruals }) => sum + accruals, 0));
  const places = paged.flatMap(({ dealId }, index) => (dealId === given.dealId ? index : []));
  expect(places).toEqual([places[0], places[0]! + 1]);
});

describe('an explanation', () => {
  const explain = (body: object) => api.send('POST', '/v1/shadow/explanations', { note: 'Known', ...body });

  test('is audited, can be withdrawn, and does not cover a difference with another cause', async () => {
    const given = await stored();
    await cancel(given.dealId);
    await settle();
    const explanation = async () => (await list(`id=${given.dealId}`))[0]?.explanation;

    const typed = await rewards(
      'shadow',
      'explain',
      '--id',
      given.dealId.toUpperCase(),
      '--note',
      'Cancelled there by hand',
    );
    expect(typed.stdout).toContain('difference-explained');
    expect(await explanation()).toMatchObject({ note: 'Cancelled there by hand', by: 'ops-17' });
    expect((await explain({ id: given.dealId })).body).toMatchObject({ changes: [{ reason: 'Known' }] });
    expect(await explanation()).toMatchObject({ note: 'Known' });
    expect((await explain({ id: given.dealId })).body).toMatchObject({ result: { count: 0 }, changes: [] });
    await api.write('/v1/shadow/explanations/withdraw', { id: given.commission.id });
    expect(await explanation()).toBeNull();

    await explain({ id: given.dealId });
    await oldCancels(given.commission, { amount: '1' });
    expect(await list(`id=${given.dealId}`)).toMatchObject([{ cause: 'other-amount', explanation: null }]);
  });

  test('needs a difference to be about', async () => {
    const [agreed] = await list('verdict=agreed');

    expect((await explain({})).body.code).toBe('REWARDS_REQUEST_INVALID');
    expect((await explain({ cause: 'both-cancelled' })).body.code).toBe('REWARDS_REQUEST_INVALID');
    expect((await explain({ id: agreed!.dealId })).body.code).toBe('REWARDS_NOT_FOUND');
  });
});

describe('the cut-over', () => {
  const withReferral = () => deal({ referral: referral() });
  const [amended, overtaken, amendedAndCancelled] = [withReferral(), withReferral(), withReferral()];

  test('is refused while a difference is unexplained', async () => {
    await settle();

    await expect(system.perform((work) => goLive(work, run()))).rejects.toMatchObject({
      code: 'REWARDS_CUT_OVER_UNSAFE',
    });
    expect((await rewards('shadow', 'report')).stdout).toMatch(
      /not safe to cut over\.\n {2}Nobody has explained \d+ differences/,
    );
    expect(await dueEvents()).toEqual([]);
  });

  test('releases only what the old consumer never answered, even if that is being written at the time', async () => {
    const [unread, halfDone, repeated, racing] = [await stored(), await stored(), await stored(), await stored()];
    for (const given of [amended, overtaken, amendedAndCancelled]) {
      await system.load(given);
      await api.write(`/v1/accruals/${given.referral.id}/amend`, { amount: '4000', reason: 'Mistyped' });
    }
    await system.load({ ...overtaken, referral: { ...overtaken.referral, amount: '4000.00', version: 9 } });
    await cancel(amendedAndCancelled.dealId);
    const paper = { amount: '100', currency: 'RUB', paidOn: '2026-03-02', reference: 'PP-1' };
    await api.write('/v1/payments', { payerId: amended.referral.partnerId, ...paper });
    await cancel(repeated.dealId);
    for (const { dealId } of [unread, halfDone, repeated]) await cancel(dealId, 1);
    await oldCancels(halfDone.commission);
    await noteMessage(system.context.db, racing.dealId, { topic: 'deals', partition: 1, offset: String(nextOffset++) });
    await settle();
    for (const { cause } of (await report()).causes.filter(({ unexplained }) => unexplained > 0))
      await api.write('/v1/shadow/explanations', { cause, note: 'Planted' });
    expect(await report()).toMatchObject({ isSafe: true, obstacles: [], differences: [] });

    let both!: Promise<unknown[]>;
    await system.perform(async (work) => {
      const trigger = { kind: 'message', id: randomUUID(), tenantId: DEVELOPER, cancelledAt: CANCELLED_AT } as const;
      const cancellation = { dealId: racing.dealId, trigger };
      await commitUnderLock(work, cancellation, await assessDeal(system.context, cancellation));
      const cutOver = (id: string) =>
        system.perform((other) => goLive(other, run()), { id, via: 'workflow', verified: true });
      both = Promise.all([cutOver('ops-1'), cutOver('ops-2')]);
      await eventually(async () =>
        expect(
          await system.sql("SELECT FROM pg_locks WHERE relation = 'outbox'::regclass AND NOT granted"),
        ).toHaveLength(2),
      );
    });

    expect((await both).filter(Boolean)).toMatchObject([{ released: 2 }]);
    expect(await dueEvents("to_status = 'Cancelled'")).toEqual(
      [unread, racing].map(({ dealId }) => ({ deal_id: dealId, to_status: 'Cancelled' })),
    );
  });

  test("releases the ledger's events, and what people changed here unless something else has followed", async () => {
    const entries = await system.sql(
      'SELECT kind::text FROM ledger_entry WHERE id IN (SELECT message_id FROM outbox WHERE published_at IS NULL)',
    );

    expect(entries).toEqual([{ kind: 'PaymentReceived' }]);
    expect(await system.sql('SELECT FROM outbox WHERE version IS NULL AND published_at IS NOT NULL')).toEqual([]);
    expect(await dueEvents("to_status <> 'Cancelled'")).toEqual([{ deal_id: amended.dealId, to_status: 'Approved' }]);
  });

  test('lets a process that still has the old setting lose no event, and change no report', async () => {
    const before = await report();
    const given = await stored();

    await cancel(given.dealId);
    await oldCancels(given.commission);

    expect(await dueEvents()).toContainEqual({ deal_id: given.dealId, to_status: 'Cancelled' });
    expect(await report()).toEqual(before);
    expect(before.cutOver).toMatchObject({ by: expect.stringMatching(/^ops-[12]$/) });
  });

  test('keeps what it held back when the outbox is pruned', async () => {
    const before = await report();

    await deleteEventsPublishedBefore(system.context.db, new Date('9999-01-01'), 1000);

    expect(await report()).toEqual(before);
  });

  test('cannot be undone, even by hand', async () => {
    await expect(
      system.sql("UPDATE operating_mode SET mode = 'shadow', cut_over_at = NULL, cut_over_by = NULL"),
    ).rejects.toThrow('only from shadow to live');
  });
});
