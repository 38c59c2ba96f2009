import { afterEach, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { openStatement } from '../../src/operations/ledger/reports.js';
import { showRefund } from '../../src/operations/ledger/views.js';
import { proposeWaiver } from '../../src/operations/proposal/kinds/waiver.js';
import { cancelledDeal } from '../compensation/cases.js';
import { settle } from '../compensation/cases.js';
import { commission, line } from '../support/deals.js';
import { usePostgres } from '../support/installation.js';
import { booksOf } from './books.js';

const system = usePostgres();
const books = booksOf(system);
const reverse = async (id: string) => books.approve(await books.proposeReversal('adjustment', id));

afterEach(async () => {
  books.clock.now = null;
  expect(await books.differences()).toEqual([]);
});

test('reversing one of two corrections takes only its own part of a repayment, though the debtor has two lines', async () => {
  const party = randomUUID();
  const older = await books.owes(party, '500');
  const lines = ['60', '60'].map((amount) => line({ recipientId: party, amount }));
  const given = await cancelledDeal(system, { commission: commission('Paid', { amount: '120', lines }) });
  await books.correct(given, '100');
  const second = await books.correct(given, '20');
  await books.pay(party, '120', { debtId: (await system.story(given.dealId)).debts[0]!.id });

  await reverse(second);

  expect((await system.story(given.dealId)).debts).toMatchObject([{ owed: '100.00', repaid: '100.00' }]);
  expect((await system.story(older.dealId)).debts).toMatchObject([{ repaid: '20.00' }]);
});

test('reversing a correction withdraws a waiver that would now cover more than it says', async () => {
  const given = await books.paidDeal({ [randomUUID()]: '100' });
  const correctionId = await books.correct(given, '60');
  await books.run((work) => proposeWaiver(work, given, 'The rest stands'));
  await reverse(correctionId);
  expect((await system.story(given.dealId)).waivers).toMatchObject([{ amount: '40.00', status: 'Cancelled' }]);
});

test('reversing a correction reopens even a settled task, so that the right one can be made', async () => {
  const party = randomUUID();
  const given = await books.paidDeal({ [party]: '100' });
  const correctionId = await books.correct(given, '60');
  await books.confirm(await books.pay(party, '60'));
  await settle(system, given);
  await reverse(correctionId);
  await books.correct(given, '70');
  expect(await books.balanceOf(party)).toBe('10.00');
});

test("a developer's refund keeps its day, whether it was due then or has fallen due since", async () => {
  const developer = randomUUID();
  for (const day of ['2026-03-01', '2026-04-20']) {
    books.clock.now = new Date(`${day}T09:00:00Z`);
    await books.correct(await books.paidDeal({ [randomUUID()]: '100' }, developer));
  }
  const postedOn = async (amount: string) =>
    (await showRefund(system.context.db, await books.refund(developer, 'DueBack', amount, { paidOn: '2026-03-05' })))
      .postedOn;
  expect([await postedOn('80'), await postedOn('80')]).toEqual(['2026-03-05', '2026-03-05']);
});

test('a statement that is being exported leaves out what is posted meanwhile', async () => {
  const partyId = randomUUID();
  await books.pay(partyId, '1');
  const { lines } = await openStatement(system.context, { partyId, currency: 'RUB' });
  await books.pay(partyId, '2');
  const balances = [];
  for await (const { balance } of lines) balances.push(balance);
  expect(balances).toEqual(['-1.00']);
});
