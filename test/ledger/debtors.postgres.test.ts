import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { randomUUID } from 'node:crypto';
import type { DebtView } from '../../src/contracts/compensation/views.js';
import type { Page } from '../../src/contracts/http.js';
import type { DebtorView, PartyDebtView } from '../../src/contracts/ledger/parties.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { debtCode } from '../../src/domain/ledger/debt-code.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { useBankOffice } from '../bank/office.js';
import { booksOf } from './books.js';

const office = await useBankOffice();
const { system, books, people, apiFor, get, post } = office;

const day = (fromToday: number) => addDays(todayIn(system.context), fromToday);
const exported = async (path: string) => (await people.operator.send('GET', `/v1/exports/${path}`)).text;

describe('debtors', () => {
  /** Agreed 40 days ago. The amounts are by the days from today on which they are due. */
  async function onPlan(currency: string, party: string, ...schedule: [fromToday: number, amount: number][]) {
    const then = booksOf(system, currency);
    then.clock.now = new Date(day(-40));
    const { debtId } = await then.owes(party, String(schedule.reduce((sum, [, amount]) => sum + amount, 0)));
    const instalments = schedule.map(([fromToday, amount]) => ({ dueOn: day(fromToday), amount: String(amount) }));
    await then.run((work) => agreePlan(work, debtId, { instalments }));
    return debtId;
  }

  test('arrears leave out what is due only today, and the filter and the export have them', async () => {
    const [behind, dueToday, inCredit] = [randomUUID(), randomUUID(), randomUUID()];
    const debtId = await onPlan('USD', behind, [-1, 30_000], [0, 20_000], [30, 10_000]);
    await onPlan('USD', dueToday, [0, 500]);
    await booksOf(system, 'USD').pay(inCredit, '7.00');

    expect(await get(`/debts/${debtId}/plans`)).toMatchObject({
      items: [{ status: 'Behind', due: '50000.00', arrears: '30000.00' }],
    });
    expect(await get('/debtors?currency=USD&only=Behind')).toMatchObject({
      items: [{ party: { id: behind }, owed: '60000.00', arrears: '30000.00' }],
      totals: { parties: 1, owed: '60000.00', arrears: '30000.00' },
    });
    expect(parse(await exported('debtors.csv?currency=USD'), { bom: true, columns: true })).toMatchObject([
      { Party: behind, Owed: '60000.00', '31-60d': '60000.00', Arrears: '30000.00', 'Unused credit': '0.00' },
      { Party: dueToday, Owed: '500.00', Arrears: '0.00' },
      { Party: inCredit, Owed: '0.00', 'Unused credit': '7.00' },
    ]);
    expect((await office.rewards('ledger', 'debtors', '--currency', 'USD', '--only', 'Behind')).stdout).toContain(
      behind,
    );
  });

  test('a payment that names a debt by its code meets its instalment as of the day on its paper', async () => {
    const party = randomUUID();
    await books.opens('Debt', party, '900', '2024-02-12');
    const debtId = await onPlan('RUB', party, [-20, 100], [-10, 200], [10, 300]);
    const { code } = await get<DebtView>(`/debts/${debtId}`);

    await office.pay(party, '100', '1', { debtId: code.toLowerCase(), paidOn: day(-20) });
    await office.pay(party, '250', '2', { debtId, paidOn: day(-9) });

    const instalments = [{ status: 'Paid' }, { status: 'PaidLate' }, { status: 'Upcoming', unpaid: '250.00' }];
    expect(await get(`/debts/${code}/plans`)).toMatchObject({ items: [{ status: 'Kept', instalments }] });
    expect(await get('/debtors?currency=RUB&only=Behind')).toMatchObject({ items: [] });
  });
});

test("a mistyped code is refused, and a company learns nothing from another's", async () => {
  const { debt } = await office.debtor('10.00');
  const stranger = await apiFor({ companyId: randomUUID() });
  const ask = async (code: string) =>
    (await stranger.send('POST', `/v1/debts/${code}/dispute`, { note: 'No' })).body.detail;

  expect(await ask(debt.code.replace('-0', '-1'))).toContain('no digit mistyped');
  expect(await ask(debt.code)).toContain('is the code of no debt');
  expect(await ask(debt.code)).toBe(await ask(debtCode(999_999n)));
});

describe('a dispute', () => {
  async function disputed() {
    const { id, debt } = await office.debtor('100.00');
    const debtor = await apiFor({ id: 'agent-1', companyId: id });
    await debtor.write(`/v1/debts/${debt.id}/dispute`, { note: 'We earned it' });
    const seenBy = async (api = people.operator) =>
      (await api.get<Page<PartyDebtView>>(`/v1/parties/${id}/debts?status=All`)).items[0]!;
    const isListed = async () =>
      (await get<Page<DebtorView>>('/debtors?currency=RUB&only=Disputed')).items.some(({ party }) => party.id === id);
    return { id, debt, debtor, seenBy, isListed };
  }

  test('that is upheld leaves a decision for both sides to read, until the next dispute', async () => {
    const { debt, debtor, seenBy } = await disputed();
    const note = 'Order 12 shows it';
    await post(`/debts/${debt.id}/uphold`, { note });

    expect(await seenBy()).toMatchObject({ dispute: null, upheld: { by: 'ops-17', note } });
    expect(await seenBy(debtor)).toMatchObject({ dispute: null, upheld: { by: null, note } });
    expect(await debtor.write(`/v1/debts/${debt.id}/dispute`, { note: 'Still' })).toMatchObject({ upheld: null });
  });

  test('ends with a write-off, and goes on if that is reversed. Only finance sees what is proposed', async () => {
    const { debt, debtor, seenBy, isListed } = await disputed();
    const { id } = await post(`/debts/${debt.id}/write-offs`, { note: 'They are right' });
    expect((await seenBy()).waiting).toEqual([{ id, kind: 'WriteOff', amount: '100.00' }]);
    expect([(await seenBy(debtor)).waiting, await isListed()]).toEqual([[], true]);

    await books.approve(id);
    expect([await seenBy(), await isListed()]).toMatchObject([{ dispute: null, waiting: [] }, false]);

    const reversal = await books.proposeReversal('adjustment', id);
    expect((await seenBy()).waiting).toMatchObject([{ id: reversal, kind: 'Reversal' }]);
    expect(await get(`/adjustments/${id}`)).toMatchObject({ waitingReversal: reversal });
    await books.approve(reversal);
    expect([await seenBy(), await isListed()]).toMatchObject([{ dispute: { note: 'We earned it' } }, true]);
  });
});

test('a proposed reversal marks its payment, its refund, or the debt that it would undo', async () => {
  const [party, other] = [randomUUID(), randomUUID()];
  const { debtId, correctionId } = await books.owes(party, '100.00');
  const paymentId = await books.pay(party, '1.00');
  await books.confirm(await books.pay(other, '5.00'));
  const refundId = await books.refund(other, 'Credit', '2.00');

  for (const [thing, id] of [['payment', paymentId] as const, ['refund', refundId] as const]) {
    const waitingReversal = await books.proposeReversal(thing, id);
    expect(await get(`/${thing}s/${id}`)).toMatchObject({ waitingReversal });
  }
  const id = await books.proposeReversal('adjustment', correctionId);
  expect(await get(`/debts/${debtId}`)).toMatchObject({ waiting: [{ id, kind: 'Reversal' }] });
});

test('the reconciliation act names each debt by its code and its deal, and has no ID of our own papers', async () => {
  const { id, debt } = await office.debtor('100.00');
  await books.pay(id, '1.00', { reference: 'PO-9' });
  await books.approve((await post(`/debts/${debt.id}/write-offs`, { note: 'Gone' })).id);

  const act = await exported(`statement.html?partyId=${id}&currency=RUB`);

  expect(act).toContain(`долг ${debt.code}, сделка ${debt.dealId}`);
  expect(act).toContain('PO-9');
  expect(act.replaceAll(debt.dealId!, '').replaceAll(id, '')).not.toMatch(
    /correction|write-off|[\da-f]{8}-[\da-f]{4}-/,
  );
});
