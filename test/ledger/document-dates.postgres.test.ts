import { beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { Page } from '../../src/contracts/http.js';
import type { EntryView, RefundView } from '../../src/contracts/ledger/views.js';
import type { ProposalView } from '../../src/contracts/proposal.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { applyOperatorSignal } from '../../src/operations/compensation/operator-signal.js';
import { closeMonth } from '../../src/operations/ledger/periods.js';
import { showAgeing, showStatement, todayIn } from '../../src/operations/ledger/reports.js';
import { adopt } from '../../src/operations/proposal/decide.js';
import type { ApiClient } from '../support/api.js';
import { useApi } from '../support/use-api.js';
import { booksOf, OVERRIDE } from './books.js';

const { system, apiFor, rewards } = await useApi();
const books = booksOf(system);
let api: ApiClient;
beforeAll(async () => void (api = await apiFor()));

const currency = 'RUB';
const balanceOn = async (partyId: string, to: string) =>
  (await showStatement(system.context, { partyId, currency, to })).closing;
const agesOn = async (partyId: string, asOf: string) =>
  (await showAgeing(system.context, { currency, asOf })).items.find(({ party }) => party.id === partyId)?.ages;
const daysOf = async (partyId: string) =>
  (await api.get<Page<EntryView>>(`/v1/ledger/entries?partyId=${partyId}`)).items.map(
    ({ kind, documentDate, postedOn }) => `${kind} ${documentDate} ${postedOn}`,
  );

async function paid(amount = '100.00', developer = randomUUID()) {
  const agency = randomUUID();
  const deal = await books.paidDeal({ [agency]: amount }, developer);
  return { ...deal, agency, developer, taskId: (await system.story(deal.dealId)).tasks[0]!.id };
}

test('an agency repaid on 15 October, and its correction is entered later: to 30 November nobody owes anything', async () => {
  const { agency, developer, taskId } = await paid('246514.77');
  await books.confirm(await books.pay(agency, '246514.77', { paidOn: '2024-10-15' }));
  expect(await balanceOn(agency, '2024-11-30')).toBe('-246514.77');

  const proposal = await api.write<ProposalView>(`/v1/tasks/${taskId}/corrections`, { documentDate: '2024-10-01' });
  expect(proposal).toMatchObject({ documentDate: '2024-10-01', summary: expect.stringContaining('dated 2024-10-01') });
  await books.approve(proposal.id);

  const days = ['2024-09-30', '2024-10-14', '2024-10-15', '2024-11-30'];
  expect(await Promise.all(days.map((day) => balanceOn(agency, day)))).toEqual(['0.00', '246514.77', '0.00', '0.00']);
  expect([await agesOn(agency, '2024-10-14'), await agesOn(agency, '2024-11-30')]).toMatchObject([
    { '0-30d': '246514.77' },
    undefined,
  ]);
  expect(await balanceOn(developer, '2024-10-01')).toBe('-246514.77');
  const act = await api.send('GET', `/v1/exports/statement.html?partyId=${agency}&currency=RUB&to=2024-11-30`);
  expect(act.text).toMatch(/01\.10\.2024[^]*15\.10\.2024/);
});

test('every route that makes a correction takes its day, and refuses one in the future', async () => {
  type Deal = Awaited<ReturnType<typeof paid>>;
  const routes = [
    ({ taskId }: Deal, documentDate: string) => api.send('POST', `/v1/tasks/${taskId}/corrections`, { documentDate }),
    ({ commission }: Deal, documentDate: string) =>
      api.send('POST', `/v1/accruals/${commission.id}/corrections`, { amount: '100', documentDate }),
    ({ taskId }: Deal, documentDate: string) =>
      api.send('POST', '/v1/bulk/tasks/corrections', { items: [{ id: taskId }], documentDate }),
    ({ dealId }: Deal, documentDate: string) =>
      applyOperatorSignal(system.context, {
        id: randomUUID(),
        dealId,
        payload: { branch: 'commission', action: 'correct', operator: 'ops-3', documentDate },
      }),
    ({ dealId }: Deal, documentDate: string) => rewards('tasks', 'correct', dealId, '--document-date', documentDate),
  ];
  for (const route of routes) {
    const deal = await paid();
    expect(JSON.stringify(await route(deal, addDays(todayIn(system.context), 2)))).toContain('is in the future');
    await route(deal, '2024-10-01');
    const { corrections } = await system.story(deal.dealId);
    expect(corrections).toHaveLength(1);
    if (corrections[0]!.proposedBy === null) await books.run((work) => adopt(work, corrections[0]!.id));
    await books.approve(corrections[0]!.id);
    expect(await daysOf(deal.agency)).toEqual(['DebtRaised 2024-10-01 2024-10-01']);
  }
});

test('a write-off and a paid order keep their days, and neither is posted before its debt', async () => {
  const deal = await paid();
  await books.correct(deal, undefined, '2024-10-10');
  const debtId = (await system.story(deal.dealId)).debts[0]!.id;
  const writeOff = { amount: '10', note: 'Gone', documentDate: '2024-10-05' };
  await books.approve((await api.write<ProposalView>(`/v1/debts/${debtId}/write-offs`, writeOff)).id);
  const { orderId } = await books.order([deal.agency, '30.00']);
  await books.net(orderId);
  const pay = (documentDate: string, enteredLate?: boolean) =>
    api.send('POST', `/v1/payout-orders/${orderId}/pay`, { documentDate, enteredLate, overrideReason: OVERRIDE });

  expect((await pay('2999-01-01')).body.detail).toContain('documentDate is in the future');
  expect((await pay('1999-12-31')).body.detail).toContain('documentDate is before 2000-01-01');
  expect((await pay('2024-11-01')).body.detail).toContain(
    'documentDate is 2024-11-01, but the order was begun only on',
  );
  expect((await pay('2024-11-01', true)).body).toMatchObject({ result: { paidAt: '2024-10-31T21:00:00.000Z' } });

  expect(await daysOf(deal.agency)).toEqual([
    'DebtRaised 2024-10-10 2024-10-10',
    'WrittenOff 2024-10-05 2024-10-10',
    'Withheld 2024-11-01 2024-11-01',
  ]);
  expect(await api.get('/v1/payout-orders?from=2024-11-01&to=2024-11-01')).toMatchObject({ items: [{ id: orderId }] });
});

test('a sent order is not paid before it was sent, and the command shows the day that it takes', async () => {
  const { orderId } = await books.order([randomUUID(), '30.00']);
  await api.write(`/v1/payout-orders/${orderId}/send`, { overrideReason: OVERRIDE });
  await system.sql(`UPDATE payout_order SET sent_at = '2024-11-04T21:30Z' WHERE id = $1`, [orderId]);
  const pay = (day: string) => rewards('payout', 'pay', orderId, '--document-date', day);

  expect((await pay('2023-11-05')).stderr).toMatch(
    /2023-11-05, but the order was sent only on 2024-11-05.*--entered-late/,
  );
  expect((await pay('2024-11-05')).stdout).toMatch(/order-dated.*2024-11-05/);
});

test('a reversal is not dated before what it undoes', async () => {
  const [dated, undated] = [
    await books.correct(await paid(), undefined, '2024-10-01'),
    await books.correct(await paid()),
  ];
  const reverse = (id: string, documentDate: string) =>
    api.send('POST', `/v1/adjustments/${id}/reversals`, { note: 'A mistake', documentDate });

  expect((await reverse(dated, '2023-11-01')).body.detail).toContain('what it would undo is dated 2024-10-01');
  expect((await reverse(undated, '2024-11-01')).body.detail).toContain('what it would undo is dated');
  expect((await reverse(dated, '2024-10-01')).status).toBe(201);
});

test('a correction with a mistyped year is reversed and entered anew, and no day counts it twice', async () => {
  const deal = await paid();
  const wrong = await books.correct(deal, undefined, '2023-10-01');
  await books.confirm(await books.pay(deal.agency, '40', { paidOn: '2024-10-15' }));
  await books.approve(await books.proposeReversal('adjustment', wrong));
  await books.correct(deal, undefined, '2024-10-01');

  const days = ['2024-09-30', '2024-10-01', '2024-10-15'];
  expect(await Promise.all(days.map((day) => balanceOn(deal.agency, day)))).toEqual(['0.00', '100.00', '60.00']);
  expect(await balanceOn(deal.developer, '2024-09-30')).toBe('0.00');
  expect(await agesOn(deal.agency, '2024-10-20')).toMatchObject({ '0-30d': '60.00' });
});

test('a refund that is typed late leaves the bank on its day, though a debt has taken its credit since', async () => {
  const deal = await paid();
  const refund = () => books.refund(deal.agency, 'Credit', '100', { paidOn: '2024-03-20' });
  await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2024-03-01' }));
  await books.correct(deal, undefined, '2024-04-05');
  await expect(refund()).rejects.toMatchObject({ code: 'REWARDS_EXCEEDS_DUE' });

  await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2024-06-01' }));
  const id = await refund();
  await books.confirm(id, 'Out');

  expect(await api.get(`/v1/refunds/${id}`)).toMatchObject({ amount: '100.00', postedOn: '2024-03-20' });
  const days = ['2024-03-31', '2024-04-30', '2024-06-01'];
  expect(await Promise.all(days.map((day) => balanceOn(deal.agency, day)))).toEqual(['0.00', '100.00', '0.00']);
  expect(await books.differences()).toEqual([]);
});

test.each(['Credit', 'DueBack'] as const)('a party owes a refund until its %s comes', async (of) => {
  const deal = await paid();
  const partyId = of === 'Credit' ? deal.agency : deal.developer;
  if (of === 'Credit') await books.confirm(await books.pay(partyId, '100', { paidOn: '2024-04-05' }));
  else await books.correct(deal, undefined, '2024-04-05');
  const id = await books.refund(partyId, of, '100', { paidOn: '2024-03-20' });
  const balances = () => Promise.all(['2024-03-19', '2024-03-31', '2024-04-05'].map((day) => balanceOn(partyId, day)));

  expect([await balances(), await books.differences()]).toEqual([['0.00', '100.00', '0.00'], []]);
  await books.approve(await books.proposeReversal('refund', id));
  expect([await balances(), await books.differences()]).toEqual([['0.00', '0.00', '-100.00'], []]);
});

test('a refund that was made in advance covers no debt in ageing', async () => {
  const deal = await paid();
  await books.correct(deal, undefined, '2024-03-01');
  await books.confirm(await books.pay(deal.agency, '130', { paidOn: '2024-04-05' }));
  await books.confirm(await books.refund(deal.agency, 'Credit', '30', { paidOn: '2024-03-20' }), 'Out');
  const { items } = await showAgeing(system.context, { currency, asOf: '2024-03-31' });

  expect(items.find(({ party }) => party.id === deal.agency)).toMatchObject({ coveredByCredit: '0.00', net: '100.00' });
});

test('a refund that format 2 posted in a later month stops the close until it is entered again', async () => {
  const deal = await paid();
  await books.correct(deal, undefined, '2024-04-05');
  const refund = async () =>
    books.confirm(await books.refund(deal.developer, 'DueBack', '100', { paidOn: '2024-03-20' }), 'Out');
  const id = await refund();
  await system.sql(`BEGIN; SET LOCAL session_replication_role = replica;
    UPDATE ledger_entry SET posted_on = '2024-04-05' WHERE id = '${id}'; COMMIT`);
  await expect(books.run((work) => closeMonth(work, '2024-03'))).rejects.toThrow(id);

  await books.approve(await books.proposeReversal('refund', id));
  await refund();
  expect(await api.get('/v1/periods/2024-03')).toMatchObject({ misdated: [] });
  expect(await balanceOn(deal.developer, '2024-03-31')).toBe('100.00');
});

test('a refund keeps its day, though its payment waited for the debt that it names', async () => {
  const deal = await paid();
  await books.correct(deal, undefined, '2024-04-05');
  const debtId = (await system.story(deal.dealId)).debts[0]!.id;
  await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2024-03-01', debtId }));
  await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2024-06-01' }));
  await books.confirm(await books.refund(deal.agency, 'Credit', '100', { paidOn: '2024-03-20' }), 'Out');

  expect(await balanceOn(deal.agency, '2024-03-31')).toBe('0.00');
});

test('a refund of the rest of a payment leaves the loss that it recovered, and can be reversed', async () => {
  const deal = await paid();
  await books.correct(deal, '50', '2024-01-10');
  const debtId = (await system.story(deal.dealId)).debts[0]!.id;
  const writeOff = await api.write<ProposalView>(`/v1/debts/${debtId}/write-offs`, {
    note: 'Bankrupt',
    documentDate: '2024-02-01',
  });
  await books.approve(writeOff.id);
  await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2024-03-01', debtId }));
  await books.correct(deal, '50', '2024-04-05');
  await books.confirm(await books.pay(deal.agency, '50', { paidOn: '2024-06-01' }));
  const id = await books.refund(deal.agency, 'Credit', '50', { paidOn: '2024-03-20' });
  expect([await balanceOn(deal.agency, '2024-03-31'), await books.balanceOf(deal.agency)]).toEqual(['0.00', '0.00']);

  await books.approve(await books.proposeReversal('refund', id));
  expect(await books.balanceOf(deal.agency)).toBe('-50.00');
  expect(await books.differences()).toEqual([]);
});

test('a refund keeps its day, though its credit had met a correction that was reversed later', async () => {
  const deal = await paid();
  const paymentId = await books.pay(deal.agency, '100', { paidOn: '2024-03-01' });
  await books.confirm(paymentId);
  const correctionId = await books.correct(deal, undefined, '2024-04-05');
  await books.approve(await books.proposeReversal('adjustment', correctionId, '2024-07-01'));
  const balances = () =>
    Promise.all(['2024-03-31', '2024-04-30', '2024-07-01'].map((day) => balanceOn(deal.agency, day)));

  const refundId = await books.refund(deal.agency, 'Credit', '100', { paidOn: '2024-03-20' });
  expect(await balances()).toEqual(['0.00', '100.00', '0.00']);

  await books.approve(await books.proposeReversal('refund', refundId));
  await books.approve(await books.proposeReversal('payment', paymentId));
  expect([await balances(), await agesOn(deal.agency, '2024-04-30')]).toMatchObject([
    ['0.00', '100.00', '0.00'],
    { '0-30d': '100.00' },
  ]);
  expect(await books.differences()).toEqual([]);
});

test('ageing counts an earlier payment on its day, though a later one was booked first and met the debt', async () => {
  const deal = await paid();
  await books.correct(deal, '30', '2024-08-05');
  await books.confirm(await books.pay(deal.agency, '20', { paidOn: '2024-10-10' }));
  await books.confirm(await books.pay(deal.agency, '25', { paidOn: '2024-09-10' }));

  const { items } = await showAgeing(system.context, { currency, asOf: '2024-09-30' });
  const aged = items.find(({ party }) => party.id === deal.agency);
  expect(aged).toMatchObject({ total: '20.00', coveredByCredit: '15.00', net: '5.00' });
  expect(await balanceOn(deal.agency, '2024-09-30')).toBe('5.00');
});

test('a false payment leaves its month, though its correction was reversed in a later one', async () => {
  const deal = await paid();
  const correctionId = await books.correct(deal, undefined, '2024-10-01');
  const paymentId = await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2024-10-15' }));
  await books.approve(await books.proposeReversal('adjustment', correctionId, '2024-11-20'));
  await books.approve(await books.proposeReversal('payment', paymentId));

  const days = ['2024-10-15', '2024-11-19', '2024-11-20'];
  expect(await Promise.all(days.map((day) => balanceOn(deal.agency, day)))).toEqual(['100.00', '100.00', '0.00']);
  expect([await agesOn(deal.agency, '2024-10-20'), await agesOn(deal.agency, '2024-11-20')]).toMatchObject([
    { '0-30d': '100.00' },
    undefined,
  ]);
  expect(await books.differences()).toEqual([]);
});

test('a refund goes to the deals that it names, whose corrections then stand', async () => {
  const developer = randomUUID();
  const deals = [await paid('100.00', developer), await paid('50.00', developer), await paid('500.00', developer)];
  const corrections = [];
  for (const deal of deals) corrections.push(await books.correct(deal));
  const [first, second] = deals.map(({ dealId }) => dealId);
  const refund = (amount: string, dealIds: unknown[], of = 'DueBack') =>
    api.send<{ result: RefundView; detail: string }>('POST', '/v1/refunds', {
      ...{ partyId: developer, of, amount, currency, dealIds },
      ...{ reference: randomUUID(), paidOn: todayIn(system.context) },
    });

  expect((await refund('151', [first, second])).body.detail).toContain('more than is due back on the deals');
  expect((await refund('1', [randomUUID()])).body.detail).toContain('Nothing is due back');
  expect((await refund('50', [second, first])).body.detail).toContain('take the whole refund');
  expect((await refund('1', [first], 'Credit')).body.detail).toContain('only for a refund of what is due back');
  const { result } = (await refund('120', [second, first])).body;
  expect(result).toMatchObject({
    amount: '120.00',
    deals: [
      { dealId: second, amount: '50.00' },
      { dealId: first, amount: '70.00' },
    ],
  });

  await expect(books.proposeReversal('adjustment', corrections[0]!)).rejects.toMatchObject({
    code: 'REWARDS_REFUNDED_SINCE',
  });
  await books.approve(await books.proposeReversal('refund', result.id));
  await books.approve(await books.proposeReversal('adjustment', corrections[0]!));
  expect(await books.balanceOf(developer)).toBe('-550.00');
});

test('a correction of a closed month is posted on the first open day, and ages from its own', async () => {
  await books.run((work) => closeMonth(work, '2024-11'));
  const deal = await paid();
  await books.correct(deal, undefined, '2024-09-20');

  expect(await daysOf(deal.agency)).toEqual(['DebtRaised 2024-09-20 2024-12-01']);
  expect([await agesOn(deal.agency, '2024-11-30'), await agesOn(deal.agency, '2024-12-01')]).toMatchObject([
    undefined,
    { '61-90d': '100.00' },
  ]);
  expect(await books.differences()).toEqual([]);
});

test('a refund of a closed month is posted on the first open day, though its payment met a debt on that day', async () => {
  const deal = await paid();
  await books.correct(deal, undefined, '2024-11-05');
  await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2024-10-01' }));
  await books.confirm(await books.pay(deal.agency, '100', { paidOn: '2025-02-01' }));
  const id = await books.refund(deal.agency, 'Credit', '100', { paidOn: '2024-10-20' });

  expect(await api.get(`/v1/refunds/${id}`)).toMatchObject({ postedOn: '2024-12-01' });
});

test('verifying finds a day that differs from what was approved, and a debt that ages from another', async () => {
  const deal = await paid();
  const id = await books.correct(deal, undefined, '2024-12-10');
  const debtId = (await system.story(deal.dealId)).debts[0]!.id;
  await system.sql(`BEGIN; SET LOCAL session_replication_role = replica;
    UPDATE proposal SET document_date = '2024-12-11' WHERE id = '${id}';
    UPDATE debt SET raised_on = '2024-12-11' WHERE id = '${debtId}'; COMMIT`);

  expect(await books.differences()).toMatchObject([{ entityId: debtId }, { entityId: id }]);
});

test('verifying finds credit that met a debt before it came, and a refund of more than ever came', async () => {
  const [early, large] = [await paid(), await paid()];
  for (const deal of [early, large]) await books.correct(deal, undefined, '2024-12-10');
  const paymentId = await books.pay(early.agency, '100', { paidOn: '2024-12-20' });
  const refundId = await books.refund(large.developer, 'DueBack', '100', { paidOn: '2024-12-05' });
  await system.sql(`BEGIN; SET LOCAL session_replication_role = replica;
    UPDATE ledger_entry SET posted_on = '2024-12-15', document_date = '2024-12-15' WHERE credit_id = '${paymentId}' AND debit = 'Credit';
    UPDATE ledger_entry SET amount_minor = 10001 WHERE id = '${refundId}'; COMMIT`);

  const found = (await books.differences()).filter(({ entityType }) => entityType === 'party');
  expect(Object.fromEntries(found.map(({ entityId, problem }) => [entityId, String(problem)]))).toEqual({
    [early.agency]: 'its Credit in RUB is below zero on 2024-12-15',
    [large.developer]: expect.stringContaining('its DueBack in RUB is below zero'),
  });
});
