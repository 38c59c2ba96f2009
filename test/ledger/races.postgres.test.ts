import { afterEach, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { showPayoutOrder } from '../../src/operations/accrual/order-views.js';
import { payOrder } from '../../src/operations/accrual/payout.js';
import { showDebt } from '../../src/operations/compensation/views.js';
import { closeMonth, showPeriod } from '../../src/operations/ledger/periods.js';
import { showPayment } from '../../src/operations/ledger/views.js';
import { proposeCorrection } from '../../src/operations/proposal/kinds/correction.js';
import type { Work } from '../../src/operations/work.js';
import { inTransaction, isLockTimeout } from '../../src/store/database.js';
import { lockPartiesOnly } from '../../src/store/ledger/locks.js';
import { eventually } from '../support/eventually.js';
import { usePostgres, type Installation } from '../support/installation.js';
import { booksOf, OVERRIDE } from './books.js';
import { inEnglish } from '../support/english.js';

const system = usePostgres();
const books = booksOf(system);

afterEach(async () => expect(await books.differences()).toEqual([]));

type Step = (on: typeof books) => Promise<unknown>;

/** The first does its work and keeps its transaction open until the second waits for it. Returns what each came to. */
async function race(first: Step, second: Step) {
  let later: Promise<unknown> | undefined;
  const holding = {
    ...system,
    perform: (operation: (work: Work) => Promise<unknown>, actor) =>
      system.perform(async (work) => {
        const result = await operation(work);
        later = second(books).catch(({ code }) => code);
        await eventually(async () => {
          const waiting =
            "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
          expect(await system.sql(waiting)).toHaveLength(1);
        });
        return result;
      }, actor),
  } as Installation;
  return [await first(booksOf(holding)), await later] as [string, string];
}

const debt = (id: string) => showDebt(system.context.db, id);
const payment = (id: string) => showPayment(system.context.db, id);
const withheld = async (orderId: string) => (await showPayoutOrder(system.context.db, orderId)).items[0]!.withheld;

test('of two payments for one debt, the second meets only what is left', async () => {
  const party = randomUUID();
  const { debtId } = await books.owes(party, '100');
  const pay: Step = (on) => on.pay(party, '70', { debtId });
  const [, second] = await race(pay, pay);
  expect(await payment(second)).toMatchObject({ allocations: [{ amount: '30.00' }], credit: '40.00' });
  expect(await debt(debtId)).toMatchObject({ repaid: '100.00', outstanding: '0.00' });
});

test('the same transfer, booked twice at once, is booked once', async () => {
  const party = randomUUID();
  const pay: Step = (on) => on.pay(party, '70', { reference: 'PP-7' });
  expect((await race(pay, pay))[1]).toBe('REWARDS_ALREADY_BOOKED');
  expect(await books.balanceOf(party)).toBe('-70.00');
});

test.each([
  { first: 'payment', withholds: '30.00', isNettedAgain: false },
  { first: 'netting', withholds: '0.00', isNettedAgain: true },
])(
  'a payment and netting never both take a debt, when the $first comes first',
  async ({ first, withholds, isNettedAgain }) => {
    const party = randomUUID();
    await books.owes(party, '100');
    const { orderId } = await books.order([party, '500']);
    const [pay, net]: [Step, Step] = [(on) => on.pay(party, '70'), (on) => on.net(orderId)];
    const paymentId = first === 'payment' ? (await race(pay, net))[0] : (await race(net, pay))[1];
    expect([await withheld(orderId), (await payment(paymentId)).credit]).toEqual([withholds, '0.00']);
    const { blockedBy } = inEnglish(await showPayoutOrder(system.context.db, orderId)).items[0]!;
    expect(blockedBy.some(({ code }) => code === 'REWARDS_NETTING_FREED')).toBe(isNettedAgain);
  },
);

test.each([
  { first: 'payment', paid: 'REWARDS_NETTING_FREED', balance: '30.00' },
  { first: 'payout', paid: undefined, balance: '-70.00' },
])('a netted order is not paid once a payment has freed it, when the $first comes first', async (expected) => {
  const party = randomUUID();
  await books.owes(party, '100');
  const { orderId } = await books.order([party, '500']);
  await books.net(orderId);
  const pay: Step = (on) => on.pay(party, '70');
  const payOut: Step = (on) => on.run((work) => payOrder(work, orderId, OVERRIDE)).then(() => undefined);
  const paid = expected.first === 'payment' ? (await race(pay, payOut))[1] : (await race(payOut, pay))[0];
  expect({ ...expected, paid, balance: await books.balanceOf(party) }).toEqual(expected);
});

test('two orders withhold one debt once between them', async () => {
  const party = randomUUID();
  await books.owes(party, '100');
  const [one, other] = [await books.order([party, '80']), await books.order([party, '80'])];
  await race(
    (on) => on.net(one.orderId),
    (on) => on.net(other.orderId),
  );
  expect([await withheld(one.orderId), await withheld(other.orderId)]).toEqual(['80.00', '20.00']);
});

test('a backdated payment either keeps its month open until it is confirmed, or is in the next', async () => {
  const close =
    (month: string): Step =>
    (on) =>
      on.run((work) => closeMonth(work, month));
  const pay =
    (paidOn: string): Step =>
    (on) =>
      on.pay(randomUUID(), '5', { paidOn });

  const [before, refusal] = await race(pay('2025-03-15'), close('2025-03'));
  expect(refusal).toBe('REWARDS_PERIOD_UNRECONCILED');
  await race((on) => on.confirm(before), close('2025-03'));
  const [, after] = await race(close('2025-04'), pay('2025-04-15'));

  expect(await payment(before)).toMatchObject({ postedOn: '2025-03-15' });
  expect(await payment(after)).toMatchObject({ paidOn: '2025-04-15', postedOn: '2025-05-01' });
  expect(await showPeriod(system.context.db, '2025-03')).toMatchObject({ entries: 1 });
  expect(await showPeriod(system.context.db, '2025-04')).toMatchObject({ entries: 0 });
});

test.each([
  { first: 'reversal', refusal: 'REWARDS_EXCEEDS_DUE' },
  { first: 'refund', refusal: 'REWARDS_REFUNDED_SINCE' },
])('a payment is reversed or refunded and never both, when the $first comes first', async ({ first, refusal }) => {
  const party = randomUUID();
  const reversalId = await books.proposeReversal('payment', await books.confirm(await books.pay(party, '70')));
  const [reverse, refund]: [Step, Step] = [(on) => on.approve(reversalId), (on) => on.refund(party, 'Credit', '70')];
  expect((first === 'reversal' ? await race(reverse, refund) : await race(refund, reverse))[1]).toBe(refusal);
  expect(await books.balanceOf(party)).toBe('0.00');
});

test('writers that share parties and deals in every order all succeed, and none is run twice for a deadlock', async () => {
  const parties = [randomUUID(), randomUUID(), randomUUID()];
  const everyone = (amount: string) => Object.fromEntries(parties.map((party) => [party, amount]));
  const [developer, steps] = [randomUUID(), [] as Step[]];
  for (const [index, party] of parties.entries()) {
    const given = await books.paidDeal(everyone('200'), developer);
    const correctionId = await books.correct(given, '300');
    const proposalId = await books.run((work) => proposeCorrection(work, given, { reason: 'DealCancelled' }));
    const paymentId = await books.pay(party, '10');
    const reversals = [
      await books.proposeReversal('payment', paymentId),
      await books.proposeReversal('adjustment', correctionId),
    ];
    const items = parties.map((_, offset): [string, string] => [parties[(index + offset) % 3]!, '10']);
    const [netted, open] = [await books.order(...items), await books.order(...items.reverse())];
    await books.net(netted.orderId);
    steps.push(
      (on) => on.approve(proposalId),
      (on) => on.approve(reversals[index === 2 ? 1 : 0]!),
      // In any order, at least 130 is owed and not netted, so this frees nothing.
      (on) => on.pay(party, '120'),
      (on) => on.net(open.orderId),
      (on) => on.run((work) => payOrder(work, netted.orderId, OVERRIDE)),
    );
  }

  let attempts = 0;
  // A try in a spare place, which gives up at the first lock that it meets, is no attempt.
  const counted = (operation: (work: Work) => Promise<unknown>) => (work: Work) => {
    attempts++;
    return operation(work).catch((error: unknown) => {
      if (isLockTimeout(error)) attempts--;
      throw error;
    });
  };
  const counting = {
    ...system,
    perform: (operation: (work: Work) => Promise<unknown>, actor) => system.perform(counted(operation), actor),
  } as Installation;
  await Promise.all(steps.map((step) => step(booksOf(counting))));

  expect(attempts).toBe(steps.length);
  // Each owed 600, less a reversed 100, 120 paid and 30 withheld. The last one's earlier 10 stands.
  expect(await Promise.all(parties.map(books.balanceOf))).toEqual(['350.00', '350.00', '340.00']);
});

test("writes that queue for one party, more than there are places for, do not hold up another party's", async () => {
  const [busy, other] = [randomUUID(), randomUUID()];
  const ended: string[] = [];
  const pay = (party: string, amount: number) => books.pay(party, String(amount)).then(() => ended.push(party));
  let queued: Promise<unknown> | undefined;

  await inTransaction(system.context.db, async (tx) => {
    await lockPartiesOnly(tx, [busy]);
    queued = Promise.all(Array.from({ length: 18 }, (_, index) => pay(busy, index + 1)));
    await pay(other, 100);
    expect(ended).toEqual([other]);
  });

  await queued;
  expect(await books.balanceOf(busy)).toBe('-171.00');
});
