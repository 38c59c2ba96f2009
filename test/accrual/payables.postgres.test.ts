import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import type { FilledOrder, PayableView } from '../../src/contracts/accrual/payables.js';
import type { PayoutOrderSummary, PayoutOrderView, ReceiptView } from '../../src/contracts/accrual/views.js';
import type { AgendaView } from '../../src/contracts/agenda.js';
import type { Page, Written } from '../../src/contracts/http.js';
import { MAX_MEMBERS } from '../../src/domain/accrual/guards.js';
import { usePayoutDesk } from './payout-desk.js';

const { system, books, apiFor, rewards, agency, earned, referred, cancel } = await usePayoutDesk();

const refused = (code: string) => ({ status: 409, body: { code: `REWARDS_${code}` } });
const get = async <Body>(path: string) => (await apiFor()).get<Body>(`/v1${path}`);
const write = async <Result>(path: string, body?: object) => (await apiFor()).write<Result>(`/v1${path}`, body);
const post = async (path: string, body?: object) => (await apiFor()).send('POST', `/v1${path}`, body);
const newOrder = () => `/payout-orders/${randomUUID()}`;
const fill = (body: object) => write<FilledOrder>(`${newOrder()}/fill`, body);
const waiting = (query: string) => get<Page<PayableView> & { totals: object[] }>(`/payables?${query}`);
const idsOf = (items: { id: string }[]) => items.map(({ id }) => id).sort();
const holdsOf = (items: PayableView[]) =>
  Object.fromEntries(items.map(({ id, blockedBy }) => [id, blockedBy.map(({ code }) => code)]));
const roubles = (amount: string) => [{ amount, currency: 'RUB' }];

describe('what waits to be paid', () => {
  test('is listed with what holds it, and one action orders the rest', async () => {
    const companyId = await agency();
    const free = await earned(companyId, 'MoneyReceived', '600', '400');
    const early = await earned(companyId, 'Confirmed', '50');
    const cancelled = await earned(companyId, 'MoneyReceived', '7');
    await earned(companyId, 'Paid', '9');
    await cancel(cancelled);
    const held = { [early.ids[0]!]: ['REWARDS_WRONG_STATUS'], [cancelled.ids[0]!]: ['REWARDS_DEAL_ON_HOLD'] };

    const before = await waiting(`companyId=${companyId}`);
    expect(holdsOf(before.items)).toEqual({ [free.ids[0]!]: [], [free.ids[1]!]: [], ...held });
    expect(before.totals).toEqual([{ amount: '1057.00', currency: 'RUB', count: 4 }]);
    expect((await waiting(`companyId=${companyId}&stage=AwaitingReceipt`)).items).toMatchObject([
      { id: early.ids[0], blockedBy: [{ cause: expect.stringContaining("developer's money has not come") }] },
    ]);

    const order = await fill({ companyId });
    expect(idsOf(order.items)).toEqual(free.ids.toSorted());
    expect(holdsOf(order.leftOut)).toEqual(held);
    expect(order.leftOutCount).toBe(2);
    expect(await write(`/payout-orders/${order.id}/send`)).toMatchObject({ status: 'Sent' });
  });

  test('is ordered once, if the action is repeated or done by two people at once', async () => {
    const companyId = await agency();
    await earned(companyId, 'MoneyReceived', '1', '2');
    const [orders, again] = [[newOrder(), newOrder()], newOrder()];
    const answers = await Promise.all(orders.map((path) => post(`${path}/fill`, { companyId })));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await post(`${again}/fill`, { companyId })).toMatchObject(refused('NOTHING_TO_PAY'));
    const found = await Promise.all([...orders, again].map(async (path) => (await apiFor()).send('GET', `/v1${path}`)));
    expect(found.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
  });

  test('is left out while its recipient has an unconfirmed payment, which would stop the whole order', async () => {
    const companyId = await agency();
    await earned(companyId, 'MoneyReceived', '100');
    await books.owes(companyId, '30');
    const paymentId = await books.pay(companyId, '30');

    const answer = await post(`${newOrder()}/fill`, { companyId });
    expect(answer).toMatchObject(refused('NOTHING_TO_PAY'));
    expect(answer.body.detail).toContain(paymentId);
    await books.confirm(paymentId);
    expect((await fill({ companyId })).items).toHaveLength(1);
  });

  test('counts what corrections have left, and drops a line of which they have left nothing', async () => {
    const companyId = await agency();
    const [part, whole] = [
      await earned(companyId, 'MoneyReceived', '100'),
      await earned(companyId, 'MoneyReceived', '5'),
    ];
    for (const [{ id }, amount] of [
      [part, '40'],
      [whole, '5'],
    ] as const)
      await books.approve((await write<{ id: string }>(`/accruals/${id}/corrections`, { amount })).id);

    expect(await waiting(`companyId=${companyId}`)).toMatchObject({
      items: [{ id: part.ids[0], amount: '60.00' }],
      totals: roubles('60.00'),
    });
  });

  test('is not ordered without an item that was named by a wrong ID', async () => {
    const { id: commissionId, ids } = await earned(await agency(), 'MoneyReceived', '1');

    for (const wrong of [randomUUID(), commissionId])
      expect(await post(`${newOrder()}/fill`, { ids: [...ids, wrong] })).toMatchObject({
        status: 404,
        body: { detail: expect.stringContaining(wrong) },
      });
  });

  test('is not ordered otherwise than it was previewed', async () => {
    const [companyId, path] = [await agency(), newOrder()];
    await earned(companyId, 'MoneyReceived', '1');
    const preview = await (
      await apiFor()
    ).send<Written<FilledOrder>>('POST', `/v1${path}/fill?dryRun=true`, { companyId });
    await earned(companyId, 'MoneyReceived', '2');

    const answer = await post(`${path}/fill?previewId=${preview.body.previewId}`, { companyId });
    expect(answer).toMatchObject(refused('CHANGED_SINCE_PREVIEW'));
  });

  test('fills an order up to its limit, and the next order takes the rest', async () => {
    const companyId = await agency();
    const hundred = Array<string>(100).fill('1');
    for (let count = 0; count < MAX_MEMBERS; count += 100) await earned(companyId, 'MoneyReceived', ...hundred);
    await earned(companyId, 'MoneyReceived', '1', '1');

    const full = await fill({ companyId });
    expect([full.items.length, full.leftOutCount]).toEqual([MAX_MEMBERS, 2]);
    expect(await post(`/payout-orders/${full.id}/fill`, { companyId })).toMatchObject(refused('FULL'));
    expect(idsOf((await fill({ companyId })).items)).toEqual(idsOf(full.leftOut));
  });

  test('is on the agenda, unless a cancellation holds it', async () => {
    const counted = async (name: string) =>
      (await get<AgendaView>('/me/agenda')).items.find(({ queue }) => queue === name)!.count;
    const due = () => counted('items-to-pay');
    const [companyId, before, tasks] = [await agency(), await due(), await counted('unowned-tasks')];
    await earned(companyId, 'MoneyReceived', '1', '2');
    await earned(companyId, 'Confirmed', '3');
    await cancel(await earned(companyId, 'MoneyReceived', '4'));

    expect([await due(), await counted('unowned-tasks')]).toEqual([before + 2, tasks + 1]);

    const orders = await counted('open-orders');
    await fill({ companyId });
    expect([await due(), await counted('open-orders')]).toEqual([before, orders + 1]);
  });
});

describe('an order', () => {
  const listed = (companyId: string) =>
    get<Page<PayoutOrderSummary> & { payableTotals: object[] }>(`/payout-orders?companyId=${companyId}`);

  async function nettedOrder() {
    const companyId = await agency();
    const given = await earned(companyId, 'MoneyReceived', '100000.10', '80000');
    await books.owes(companyId, '30000');
    const { id } = await fill({ companyId });
    const { items } = await write<PayoutOrderView>(`/payout-orders/${id}/net`, { maxPercent: 20 });
    return { companyId, given, items, id, path: `/payout-orders/${id}` };
  }

  test('is listed at what went to the bank, by the API and by the commands', async () => {
    const { companyId, id, path } = await nettedOrder();
    await write(`${path}/pay`);

    expect(await listed(companyId)).toMatchObject({
      items: [{ id, totals: roubles('180000.10'), payableTotals: roubles('150000.10') }],
      payableTotals: roubles('150000.10'),
    });
    expect((await rewards('payout', 'list', '--company', companyId)).stdout).toMatch(
      /180000.10 RUB +150000.10 RUB[^]*To the bank: 150000.10 RUB/,
    );
    expect((await rewards('payout', 'show', id)).stdout).toContain('Paid, 150000.10 RUB to the bank, of 180000.10 RUB');
  });

  test('keeps its returned items, at what had gone to the bank, and they go back only by name', async () => {
    const { companyId, items, id, path } = await nettedOrder();
    await write(`${path}/send`);
    for (const item of items) await write(`/payables/${item.id}/return`, { reason: 'Счёт закрыт' });

    expect((await get<PayoutOrderView>(path)).formerMembers).toMatchObject(
      items.map((item) => ({
        id: item.id,
        amount: item.payable,
        how: 'Returned',
        by: 'ops-17',
        reason: 'Счёт закрыт',
      })),
    );
    expect((await listed(companyId)).items).toMatchObject([
      { id, status: 'Cancelled', payableTotals: [], returnedTotals: roubles('150000.10'), cancelledTotals: [] },
    ]);
    expect((await rewards('payout', 'show', id)).stdout).toMatch(/Returned .* Счёт закрыт/);
    expect(await post(`${newOrder()}/fill`, { companyId })).toMatchObject(refused('NOTHING_TO_PAY'));

    const next = await fill({ ids: [items[0]!.id] });
    expect((await get<PayoutOrderView>(path)).formerMembers.map(({ nowIn }) => nowIn)).toEqual([next.id, null]);
    expect((await waiting(`companyId=${companyId}&stage=Returned`)).items).toMatchObject([
      { id: items[1]!.id, returned: { orderId: id, reason: 'Счёт закрыт' } },
    ]);
  });

  test('that is cancelled shows what it held, apart from what was released before', async () => {
    const { companyId, items, id, path } = await nettedOrder();
    await write(`/payables/${items[1]!.id}/release`);
    expect(await write(`${path}/items`, { id: items[1]!.id })).toMatchObject({ formerMembers: [] });
    await write(`/payables/${items[0]!.id}/release`);

    expect(await write(`${path}/cancel`, { reason: 'A duplicate' })).toMatchObject({
      formerMembers: [
        { id: items[0]!.id, how: 'Released' },
        { id: items[1]!.id, how: 'Cancelled', reason: 'A duplicate' },
      ],
    });
    expect((await listed(companyId)).items).toMatchObject([{ id, cancelledTotals: roubles(items[1]!.amount) }]);
  });

  test('marks an item whose deal was cancelled at the bank, also once it is paid', async () => {
    const partnerId = randomUUID();
    const [lost, kept] = [await referred(partnerId, '10'), await referred(partnerId, '20')];
    const path = `/payout-orders/${(await fill({ companyId: partnerId })).id}`;
    await write(`${path}/send`);
    await cancel(lost);

    for (const { items } of [await get<PayoutOrderView>(path), await write<PayoutOrderView>(`${path}/pay`)])
      expect(Object.fromEntries(items.map((item) => [item.id, item.dealCancelledAt]))).toEqual({
        [lost.id]: (await system.story(lost.dealId)).cancellations[0]!.cancelledAt,
        [kept.id]: null,
      });
  });
});

test('a receipt takes several commissions or none, and shows what it held once it is cancelled', async () => {
  const [companyId, path] = [await agency(), `/receipts/${randomUUID()}`];
  const [one, two] = [await earned(companyId, 'Confirmed', '10'), await earned(companyId, 'Confirmed', '20')];
  const paid = await earned(companyId, 'Paid', '5');

  expect(await post(`${path}/fill`, { ids: [one.id, paid.id] })).toMatchObject(refused('WRONG_STATUS'));
  expect(await write(`${path}/fill`, { ids: [one.id, two.id, one.id] })).toMatchObject({ totals: roubles('30.00') });
  const cancelled = await write<ReceiptView>(`${path}/cancel`);
  expect(cancelled).toMatchObject({ accruals: [], cancelledTotals: roubles('30.00') });
  expect(idsOf(cancelled.formerMembers)).toEqual(idsOf([one, two]));
});

test('the commands list what waits, and order it', async () => {
  const companyId = await agency();
  const [due, early] = [await earned(companyId, 'MoneyReceived', '10'), await earned(companyId, 'Confirmed', '20')];

  expect((await rewards('payout', 'waiting', '--company', companyId)).stdout).toMatch(
    new RegExp(`${due.ids[0]}.*10.00 RUB[^]*Total: 30.00 RUB`),
  );
  expect((await rewards('payout', 'fill', '--company', companyId)).stdout).toMatch(
    new RegExp(`The order pays 10.00 RUB. Left out: 1.[^]*${early.ids[0]}.*money has not come`),
  );
});

test('a command puts several commissions into a receipt, and another shows what has left it', async () => {
  const [companyId, receiptId] = [await agency(), randomUUID()];
  const [one, two] = [await earned(companyId, 'Confirmed', '10'), await earned(companyId, 'Confirmed', '20')];
  await rewards('receipt', 'fill', '--receipt', receiptId, '--commission', one.id, '--commission', two.id);
  await write(`/commissions/${two.id}/release`);

  expect((await rewards('receipt', 'show', receiptId)).stdout).toMatch(
    new RegExp(`${one.id}.*10.00 RUB[^]*${two.id}.*20.00 RUB +Released`),
  );
});
