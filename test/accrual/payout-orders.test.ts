import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { PayoutOrderView } from '../../src/contracts/accrual/views.js';
import { apiClient } from '../support/api.js';
import { activeAgency } from '../support/companies.js';
import { deal, inReceipt, referral } from '../support/deals.js';
import { refused, useFinanceOffice } from './office.js';

const { system, issuer, office, post, rewards, loaded, ordered, agree, taskPath, eventsOf } = await useFinanceOffice();
const reason = 'The account is closed';

/** An order at the bank, with a line of a deal that has since been cancelled, and one of a live deal. */
async function sentThenCancelled() {
  const [cancelled, live] = [await loaded('MoneyReceived'), await loaded('MoneyReceived')];
  const [item, other] = [cancelled.lines[0]!.id, live.lines[0]!.id];
  const order = await ordered(item, other);
  expect(await office.api.write(`${order.path}/send`)).toMatchObject({ status: 'Sent', sentAt: expect.any(String) });
  await system.cancel(cancelled.dealId);
  return { ...cancelled, item, other, live, order, task: await taskPath(cancelled.dealId) };
}

describe('sending an order', () => {
  test('runs every guard of paying, and takes an override like it', async () => {
    const [held, early, doubted] = [
      await loaded('MoneyReceived'),
      await loaded('Confirmed'),
      await loaded('MoneyReceived'),
    ];
    const orders = [
      await ordered(held.lines[0]!.id),
      await ordered(early.lines[0]!.id),
      await ordered(doubted.lines[0]!.id),
    ];
    await system.cancel(held.dealId);
    await system.cancel(doubted.dealId, { CancelledAt: 'yesterday' });
    const override = { overrideReason: 'The deal stands' };

    expect(await post(`${orders[0]!.path}/send`, override)).toMatchObject(refused('REWARDS_DEAL_ON_HOLD'));
    expect(await post(`${orders[1]!.path}/send`, override)).toMatchObject(refused('REWARDS_WRONG_STATUS'));
    expect(await post(`${orders[2]!.path}/send`)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT'));
    expect(await post(`/v1/payout-orders/${randomUUID()}/send`)).toMatchObject(refused('REWARDS_NOT_FOUND', 404));
    const clerk = apiClient(system.service.url, await issuer.token({ permissions: ['payouts:write'] }));
    expect((await clerk.send('POST', `${orders[2]!.path}/send`, override)).status).toBe(403);
    await rewards('payout', 'send', orders[2]!.id, '--override', override.overrideReason);
    expect((await orders[2]!.read()).status).toBe('Sent');
  });

  test('and paying it wait until a correction of an item is decided', async () => {
    const { id, lines } = await loaded('MoneyReceived');
    const order = await ordered(lines[0]!.id);
    const correction = await office.api.write<{ id: string }>(`/v1/accruals/${id}/corrections`, { amount: '40000' });
    for (const step of ['send', 'pay'])
      expect(await post(`${order.path}/${step}`, { overrideReason: 'Now' })).toMatchObject(
        refused('REWARDS_UNDECIDED'),
      );
    expect((await order.read()).items).toMatchObject([{ blockedBy: [{ code: 'REWARDS_UNDECIDED' }] }]);
    await office.approver.write(`/v1/adjustments/${correction.id}/approve`);
    expect(await office.api.write(`${order.path}/send`)).toMatchObject({ items: [{ amount: '60000.00' }] });
  });

  test('either comes before a cancellation or is refused, when the two race', async () => {
    const given = await Promise.all([1, 2, 3, 4, 5, 6].map(() => loaded('MoneyReceived')));
    const orders = await Promise.all(given.map(({ lines }) => ordered(lines[0]!.id)));
    await Promise.all(given.map(({ dealId }) => system.sendCancellation(dealId)));
    const answers = await Promise.all(orders.map(({ path }) => post(`${path}/send`)));
    await system.acknowledged();

    for (const [index, { dealId }] of given.entries()) {
      const actions = (await system.story(dealId)).audit.map(({ action }) => action);
      const order = actions.filter((action) => action === 'sent-to-bank' || action === 'deal-put-on-hold');
      expect(order).toEqual(
        answers[index]!.status === 200 ? ['sent-to-bank', 'deal-put-on-hold'] : ['deal-put-on-hold'],
      );
      expect([200, 409]).toContain(answers[index]!.status);
    }
  });
});

describe('a sent order', () => {
  test('keeps its amounts and items, while its task waits and says so', async () => {
    const { item, order, task, live } = await sentThenCancelled();
    const free = (await loaded('MoneyReceived')).lines[0]!.id;

    expect(await office.api.get(task)).toMatchObject({
      nextStep: expect.stringContaining(`${order.id} is at the bank`),
    });
    for (const [path, body] of [
      [`${task}/corrections`, { amount: '40000' }],
      [`/v1/accruals/${live.id}/corrections`, { amount: '40000' }],
      [`${task}/settle`, { reference: 'x' }],
      [`/v1/payables/${item}/release`, {}],
      [`${order.path}/items`, { id: free }],
      [`${order.path}/cancel`, { reason: 'A mistake' }],
      [`${order.path}/send`, {}],
    ] as const)
      expect({ path, ...(await post(path, body)) }).toMatchObject({ path, ...refused('REWARDS_ORDER_SENT') });
    await expect(system.sql(`UPDATE payout_order SET status = 'Open' WHERE id = $1`, [order.id])).rejects.toMatchObject(
      { constraint: 'payout_order_never_goes_back' },
    );
    expect((await order.read()).totals).toEqual([{ currency: 'RUB', amount: '200000.00', count: 2 }]);
  });

  test('is paid whatever has happened since, and what was paid is then owed back', async () => {
    const { id, dealId, order, task, live } = await sentThenCancelled();
    await system.cancel(live.dealId, { CancelledAt: 'yesterday' });

    expect(await office.api.write(`${order.path}/pay`)).toMatchObject({ status: 'Paid', paidAt: expect.any(String) });

    expect(await eventsOf(id)).toMatchObject([{ ToStatus: 'Paid', PaidAmount: '100000.00' }]);
    expect(await office.api.get(task)).toMatchObject({
      reason: 'cancel-forbidden-paid',
      nextStep: expect.stringContaining('Propose a correction'),
    });
    await agree(`${task}/corrections`, {});
    expect((await system.story(dealId)).debts).toMatchObject([{ owed: '100000.00' }]);
    expect((await order.read()).totals).toMatchObject([{ amount: '200000.00' }]);
  });

  test('loses an item only as returned by the bank, and is cancelled when all are', async () => {
    const { dealId, item, other, order, task } = await sentThenCancelled();
    expect((await post(`/v1/payables/${item}/return`)).status).toBe(400);

    const left = await office.api.write<PayoutOrderView>(`/v1/payables/${item}/return`, { reason });

    expect(left).toMatchObject({ status: 'Sent', items: [{ id: other }] });
    expect((await system.story(dealId)).audit.at(-1)).toMatchObject({
      action: 'returned-by-bank',
      reason,
      amount: '100000.00',
    });
    await agree(`${task}/corrections`, {});
    expect(await system.story(dealId)).toMatchObject({ debts: [], tasks: [{ resolution: 'Corrected' }] });

    await rewards('payout', 'return', other, '--reason', reason);
    expect(await post(`${order.path}/pay`)).toMatchObject(refused('REWARDS_ORDER_CANCELLED'));
    const again = await ordered(other);
    expect(await post(`/v1/payables/${other}/return`, { reason })).toMatchObject(refused('REWARDS_ORDER_NOT_SENT'));
    for (const step of ['send', 'pay'])
      expect(await post(`${again.path}/${step}`)).toMatchObject(refused('REWARDS_OWN_RETURN', 403));
    expect((await office.approver.send('POST', `${again.path}/pay`)).status).toBe(200);
  });

  test('has an item either paid or returned, when the two race', async () => {
    for (let round = 0; round < 5; round++) {
      const { dealId, lines } = await loaded('MoneyReceived', ['50000.00', '50000.00']);
      const order = await ordered(...lines.map(({ id }) => id));
      await office.api.write(`${order.path}/send`);
      const [paid, returned] = await Promise.all([
        post(`${order.path}/pay`),
        post(`/v1/payables/${lines[0]!.id}/return`, { reason }),
      ]);
      expect([paid.status, [200, 409].includes(returned.status)]).toEqual([200, true]);
      const line = (await system.story(dealId)).commission!.lines.find(({ id }) => id === lines[0]!.id);
      expect(line?.paid).toBe(returned.status === 409);
    }
  });

  test('frees a returned referral for its retry', async () => {
    const given = deal({ referral: referral() });
    await system.load(given);
    await office.api.write(`${(await ordered(given.referral.id)).path}/send`);
    await system.cancel(given.dealId);
    await office.api.write(`/v1/payables/${given.referral.id}/return`, { reason });
    expect((await system.story(given.dealId)).tasks).toMatchObject([{ status: 'Open', ready: true }]);
  });
});

describe('an open order', () => {
  test('marks each blocked item with its cause, and a line that is corrected away leaves by itself', async () => {
    const [cancelled, doubted, live] = [
      await loaded('MoneyReceived'),
      await loaded('MoneyReceived'),
      await loaded('MoneyReceived'),
    ];
    const [a, b, c] = [cancelled, doubted, live].map(({ lines }) => lines[0]!.id) as [string, string, string];
    const order = await ordered(a, b, c);
    await system.cancel(cancelled.dealId);
    await system.cancel(doubted.dealId, { CancelledAt: 'yesterday' });

    expect(Object.fromEntries((await order.read()).items.map(({ id, blockedBy }) => [id, blockedBy]))).toMatchObject({
      [a]: [{ code: 'REWARDS_DEAL_ON_HOLD', overridable: false, cause: expect.stringContaining(cancelled.dealId) }],
      [b]: [{ code: 'REWARDS_DEAL_IN_DOUBT', overridable: true }],
      [c]: [],
    });
    expect(await rewards('payout', 'show', order.id)).toMatch(new RegExp(`${a}.*on hold`));

    await agree(`${await taskPath(cancelled.dealId)}/corrections`, {});

    expect((await order.read()).items.map(({ id }) => id).sort()).toEqual([b, c].sort());
    expect((await post(`${order.path}/pay`, { overrideReason: 'The deal stands' })).status).toBe(200);
  });

  test('is paid although format version 1 left a line of 0.00 in it', async () => {
    const [corrected, live] = [await loaded('MoneyReceived'), await loaded('MoneyReceived')];
    const { id } = corrected.lines[0]!;
    const order = await ordered(id, live.lines[0]!.id);
    await system.cancel(corrected.dealId);
    const [{ itemId }] = (await system.story(corrected.dealId)).payoutOrders as [{ itemId: string }];
    await agree(`${await taskPath(corrected.dealId)}/corrections`, {});
    await system.sql('UPDATE distribution_line SET payout_order_item_id = $1 WHERE id = $2', [itemId, id]);

    expect(await office.api.write(`${order.path}/pay`)).toMatchObject({ items: [{ id: live.lines[0]!.id }] });
  });

  test('is cancelled, which frees its items and readies their tasks', async () => {
    const [cancelled, live] = [await loaded('Confirmed'), await loaded('MoneyReceived')];
    const order = await ordered(cancelled.lines[0]!.id, live.lines[0]!.id);
    await system.cancel(cancelled.dealId);

    expect(await rewards('payout', 'cancel', order.id, '--reason', 'A duplicate')).toContain('order-cancelled');

    expect(await order.read()).toMatchObject({ status: 'Cancelled', items: [] });
    expect((await system.story(cancelled.dealId)).tasks).toMatchObject([{ ready: true }]);
    expect(await post(`${order.path}/items`, { id: live.lines[0]!.id })).toMatchObject(
      refused('REWARDS_ORDER_CANCELLED'),
    );
    expect((await post(`${(await ordered(live.lines[0]!.id)).path}/pay`)).status).toBe(200);
  });
});

test('a draft receipt is cancelled, which frees its commissions; a registered one is not', async () => {
  const [draft, next] = [inReceipt(), `/v1/receipts/${randomUUID()}`];
  const { id } = await loaded('Confirmed', ['1.00'], draft);

  expect(await office.api.write(`/v1/receipts/${draft.receipt.id}/cancel`)).toMatchObject({
    status: 'Cancelled',
    accruals: [],
  });

  await office.api.write(`${next}/accruals`, { id });
  await office.api.write(`${next}/register`);
  expect(await post(`${next}/cancel`)).toMatchObject(refused('REWARDS_RECEIPT_NOT_DRAFT'));
});

test('orders and receipts are listed newest first, filtered, and totalled by currency over all pages', async () => {
  const tenantId = await activeAgency(system);
  const roubles = await loaded('Confirmed', ['60000.00', '40000.00'], { tenantId });
  const euros = await loaded('Confirmed', ['700.50'], { tenantId, currency: 'EUR', amount: '700.50' });
  const receipts = [randomUUID(), randomUUID()];
  await office.api.write(`/v1/receipts/${receipts[0]}/accruals`, { id: roubles.id });
  await office.api.write(`/v1/receipts/${receipts[0]}/register`);
  await office.api.write(`/v1/receipts/${receipts[1]}/accruals`, { id: euros.id });
  const [paid, open] = [await ordered(roubles.lines[0]!.id), await ordered(roubles.lines[1]!.id, euros.lines[0]!.id)];
  await agree(`/v1/accruals/${roubles.id}/corrections`, { amount: '10000' });
  await office.api.write(`${paid.path}/pay`);
  const list = (what: string, query = '') =>
    office.api.get<{ nextCursor: string }>(`/v1/${what}?companyId=${tenantId}&${query}`);
  const EUR = { currency: 'EUR', amount: '700.50', count: 1 };
  const RUB = (amount: string, count = 1) => ({ currency: 'RUB', amount, count });

  const first = await list('payout-orders', 'limit=1');
  expect(first).toMatchObject({
    items: [{ id: open.id, totals: [EUR, RUB('36000.00')] }],
    totals: [EUR, RUB('90000.00', 2)],
  });
  expect(await list('payout-orders', `limit=1&cursor=${first.nextCursor}`)).toMatchObject({
    items: [{ id: paid.id }],
    nextCursor: null,
  });
  expect((await paid.read()).items).toMatchObject([{ amount: '54000.00' }]);
  expect(await list('payout-orders', 'status=paid')).toMatchObject({
    items: [{ id: paid.id }],
    totals: [RUB('54000.00')],
  });
  expect(await list('payout-orders', 'currency=eur')).toMatchObject({ items: [{ id: open.id }], totals: [EUR] });
  expect(await list('payout-orders', 'to=2020-01-01')).toMatchObject({ items: [], totals: [] });
  expect(await list('receipts', 'from=2020-01-01')).toMatchObject({
    items: [{ id: receipts[1] }, { id: receipts[0] }],
    totals: [EUR, RUB('100000.00')],
  });
  expect(await list('receipts', `status=Draft&dealId=${euros.dealId}`)).toMatchObject({ items: [{ id: receipts[1] }] });
  expect(await rewards('payout', 'list', '--company', tenantId)).toMatch(
    /Total: 700.50 EUR, 90000.00 RUB\n.*\n.*count only what matches the filters/,
  );
  expect(await rewards('payout', 'list')).not.toContain('filters');
  expect(await rewards('receipt', 'list', '--company', tenantId, '--status', 'registered')).toContain(
    'Total: 100000.00 RUB',
  );
});
