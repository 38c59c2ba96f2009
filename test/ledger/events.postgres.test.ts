import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { addDays } from '../../src/domain/ledger/days.js';
import { addToPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { payOrder, returnItem, sendOrder } from '../../src/operations/accrual/payout.js';
import { todayOf } from '../../src/operations/ledger/post.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { commission, deal, line, referral } from '../support/deals.js';
import { usePostgres } from '../support/installation.js';
import { booksOf, OVERRIDE } from './books.js';
import { Wallet } from './wallet.js';

// The model test holds the events to the ledger over random operations. These are the cases that it does not reach.

const system = usePostgres();
const books = booksOf(system);
const pay = (orderId: string) => books.run((work) => payOrder(work, orderId, OVERRIDE));

async function told() {
  const wallet = new Wallet();
  await wallet.follow(system.context);
  return wallet;
}

test('a commission that two orders pay tells each recipient at once, and in the end what they withheld in all', async () => {
  const [agency, agent] = [randomUUID(), randomUUID()];
  await books.owes(agency, '30');
  await books.owes(agency, '5');
  await books.owes(agent, '100');
  const lines = [line({ recipientId: agency, amount: '100.00' }), line({ recipientId: agent, amount: '50.00' })];
  const given = deal({ commission: commission('MoneyReceived', { amount: '160.00', lines }) });
  await system.load(given);
  const wallet = new Wallet();
  async function payLine({ id }: { id: string }) {
    const orderId = randomUUID();
    await books.run((work) => addToPayoutOrder(work, { id, orderId, overrideReason: OVERRIDE }));
    await books.net(orderId, 50);
    await pay(orderId);
    await wallet.follow(system.context);
  }

  await payLine(lines[0]!);
  expect([...wallet.transferred]).toEqual([[agency, 65_00]]);
  expect(wallet.paid.size).toBe(0);

  await payLine(lines[1]!);
  expect(Object.fromEntries(wallet.transferred)).toEqual({ [agency]: 65_00, [agent]: 25_00 });
  expect(Object.fromEntries(wallet.paidShort)).toEqual({ [lines[0]!.id]: 35_00, [lines[1]!.id]: 25_00 });
  expect(wallet.paid.get(given.commission.id)).toEqual({ transferred: 90_00, withheld: 60_00 });
});

/** An imported item, which is an order of its own, that pays a debtor two referrals and is netted at a half. */
async function sharedItem() {
  const [partnerId, orderId] = [randomUUID(), randomUUID()];
  const { debtId, dealId } = await books.owes(partnerId, '1000');
  const referrals = ['100.00', '40.00'].map((amount) =>
    referral('Approved', { partnerId, amount, payoutOrderItemId: orderId }),
  );
  await system.load(...referrals.map((referral) => deal({ referral })));
  await books.net(orderId, 50);
  return { partnerId, orderId, debtId, dealId, ids: referrals.map(({ id }) => id) as [string, string] };
}

test('of two referrals in one imported item, each is told what was withheld of it', async () => {
  const { partnerId, orderId, ids } = await sharedItem();

  await pay(orderId);

  const wallet = await told();
  expect(wallet.transferred.get(partnerId)).toBe(70_00);
  expect(ids.map((id) => [wallet.paidShort.get(id), wallet.paid.get(id)])).toEqual([
    [50_00, { transferred: 50_00, withheld: 50_00 }],
    [20_00, { transferred: 20_00, withheld: 20_00 }],
  ]);
});

test('when the bank returns one of them, the other is still paid short', async () => {
  const { partnerId, orderId, debtId, ids } = await sharedItem();
  await books.run((work) => sendOrder(work, orderId, OVERRIDE));

  await books.run((work) => returnItem(work, ids[0], 'The account is closed'));
  await pay(orderId);

  const wallet = await told();
  expect([wallet.transferred.get(partnerId), wallet.debts.get(debtId)?.outstanding]).toEqual([20_00, 980_00]);
});

test("a reversed correction's events say that its plan has no day any more, and the last one's that the debt is closed", async () => {
  const given = await books.paidDeal({ [randomUUID()]: '100.00' });
  const first = await books.correct(given, '60');
  const second = await books.correct(given, '40');
  const debtId = (await system.story(given.dealId)).debts[0]!.id;
  const dueOn = await books.run(async (work) => {
    const dueOn = addDays(todayOf(work), 30);
    await agreePlan(work, debtId, { instalments: [{ dueOn, amount: '100' }] });
    return dueOn;
  });
  expect((await told()).debts.get(debtId)).toMatchObject({ outstanding: 100_00, dueOn });

  await books.approve(await books.proposeReversal('adjustment', first));

  expect((await told()).debts.get(debtId)).toMatchObject({ outstanding: 40_00, dueOn: null, closedAs: null });

  await books.approve(await books.proposeReversal('adjustment', second));

  expect((await told()).debts.get(debtId)).toMatchObject({ outstanding: 0, closedAs: 'Reversed' });
});

test('a debt that is repaid, owed again and repaid again closes twice, and so does its task', async () => {
  const party = randomUUID();
  const { dealId } = await books.owes(party, '100');
  const mistaken = await books.confirm(await books.pay(party, '100'));
  await books.approve(await books.proposeReversal('payment', mistaken));
  await books.confirm(await books.pay(party, '100'));

  const types = (await told()).events.filter(({ DealId }) => DealId === dealId).map(({ EventType }) => EventType);

  const life = ['task-opened', 'debt-closed', 'task-resolved'].map((type) => `pin.rewards.${type}`);
  expect(types.filter((type) => life.includes(type))).toEqual([...life, ...life]);
});
