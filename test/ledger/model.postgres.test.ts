import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { releaseFromPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { cancelOrder, payOrder, returnItem, sendOrder } from '../../src/operations/accrual/payout.js';
import { disputeDebt, upholdDebt } from '../../src/operations/ledger/debts.js';
import { recordRepayment } from '../../src/operations/ledger/by-hand.js';
import { closeMonth } from '../../src/operations/ledger/periods.js';
import { showAgeing, showStatement, showTrialBalance } from '../../src/operations/ledger/reports.js';
import { captureReservation, releaseReservation, reserveDebt } from '../../src/operations/ledger/reservations.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { proposeWriteOff } from '../../src/operations/proposal/kinds/write-off.js';
import { usePostgres } from '../support/installation.js';
import { booksOf, OVERRIDE } from './books.js';
import { NaiveLedger, Refused, type Debt, type Move } from './naive-ledger.js';

const system = usePostgres();

const DAY_MS = 86_400_000;
const COMMISSION = 30_000;
const text = (kopecks: number) => (kopecks / 100).toFixed(2);

interface Dice {
  pick: number;
  amount: number;
  days: number;
  coin: boolean;
}

/** One run of the service's operations beside the model. It has a year and a currency of its own, since a close is for good. */
function newRun(year: number, currency: string) {
  const books = booksOf(system, currency);
  const model = new NaiveLedger();
  const start = Date.UTC(year, 0, 20, 9);
  const dayOf = (day: number) => new Date(start + day * DAY_MS).toISOString().slice(0, 10);
  const [debtors, developer] = [[randomUUID(), randomUUID()], randomUUID()];
  const deals: (Awaited<ReturnType<typeof books.paidDeal>> & { party: string })[] = [];
  const documents: ['payment' | 'refund' | 'adjustment', string][] = [];
  const orders: { orderId: string; ids: string[]; party: string; amount: number; sent?: boolean }[] = [];
  const deposits: string[] = [];
  const debtIds = new Map<Debt, string>();
  const seen = new Set<string>();

  /** The model goes first. The service must refuse with the same code, or not at all. `id` learns the service's ID. */
  async function both(
    inModel: (id: string) => void,
    inService: () => Promise<unknown>,
    thing?: (typeof documents)[0][0],
  ) {
    const placeholder = randomUUID();
    try {
      inModel(placeholder);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      seen.add(error.message);
      return expect(inService()).rejects.toMatchObject({ code: error.message });
    }
    const id = (await inService()) as string;
    if (!thing) return;
    for (const move of model.moves) if (move.document === placeholder) move.document = id;
    documents.push([thing, id]);
  }

  const any = <T>(items: T[], { pick }: Dice) => items[pick % items.length];
  const withDebt = (step: (debt: Debt, id: string, dice: Dice) => Promise<unknown>) => async (dice: Dice) => {
    const debt = any(
      model.debts.filter((debt) => model.outstanding(debt) > 0 || debt.disputed),
      dice,
    );
    if (debt) await step(debt, debtIds.get(debt)!, dice);
  };
  const agree = async (proposal: Promise<string>) => {
    const id = await proposal;
    await books.approve(id);
    return id;
  };

  function freeOpenOrders(debt: Debt) {
    model.reserved = model.reserved.filter((part) => part.debt !== debt || part.sent || deposits.includes(part.holder));
  }

  const steps = {
    wait: async ({ days }: Dice) => void (model.today += days),
    async correct(dice: Dice) {
      const left = (dealId: string) => COMMISSION - model.owed(model.debts.find((debt) => debt.dealId === dealId)!);
      const party = any(debtors, dice)!;
      const earlier = dice.coin
        ? any(
            deals.filter(({ dealId }) => left(dealId) > 0),
            dice,
          )
        : undefined;
      const deal = earlier ?? { ...(await books.paidDeal({ [party]: text(COMMISSION) }, developer)), party };
      const amount = earlier ? left(deal.dealId) : dice.amount;
      if (!earlier) deals.push(deal);
      await both(
        (id) => model.correct(id, deal.dealId, deal.party, developer, amount),
        () => books.correct(deal, text(amount)),
        'adjustment',
      );
      if (!earlier) debtIds.set(model.debts.at(-1)!, (await system.story(deal.dealId)).debts[0]!.id);
    },
    pay(dice: Dice) {
      const named = dice.coin ? any(model.debts, dice) : undefined;
      const [party, day] = [named?.party ?? any(debtors, dice)!, model.today - dice.days * 3];
      return both(
        (id) => model.pay(id, party, dice.amount, day, named),
        () => books.pay(party, text(dice.amount), { paidOn: dayOf(day), debtId: named && debtIds.get(named) }),
        'payment',
      );
    },
    repay: withDebt((debt, debtId, { amount }) =>
      both(
        (id) => {
          if (amount > model.available(debt)) throw new Refused('REWARDS_EXCEEDS_DEBT');
          model.pay(id, debt.party, amount, model.today, debt);
        },
        () => books.run((work) => recordRepayment(work, debtId, { amount: text(amount), reference: randomUUID() })),
        'payment',
      ),
    ),
    writeOff: withDebt((debt, debtId, dice) => {
      const amount = Math.ceil(dice.amount / 4);
      return both(
        (id) => model.writeOff(id, debt, amount),
        () => agree(books.run((work) => proposeWriteOff(work, debtId, { amount: text(amount), note: 'Gone' }))),
        'adjustment',
      );
    }),
    refund(dice: Dice) {
      const [party, of] = dice.coin ? ([developer, 'DueBack'] as const) : ([any(debtors, dice)!, 'Credit'] as const);
      const [amount, day] = [dice.coin ? dice.amount * 2 : Math.ceil(dice.amount / 3), model.today - dice.days];
      return both(
        (id) => model.refund(id, party, of, amount, day),
        () => books.refund(party, of, text(amount), { paidOn: dayOf(day) }),
        'refund',
      );
    },
    async reverse(dice: Dice) {
      // Write-offs are rare, so they and their corrections get a share of their own.
      const written = model.moves.filter(
        ({ debt, credit }) => debt && model.writtenOff(debt) > 0 && credit !== 'Credit',
      );
      const rare = documents.filter(([, id]) => written.some(({ document }) => document === id));
      const [thing, id] = any(dice.days < 2 && rare.length > 0 ? rare : documents, dice) ?? [];
      if (!thing || !id) return;
      await both(
        () => model.reverse(id),
        () => agree(books.proposeReversal(thing, id)),
      );
    },
    async net(dice: Dice) {
      const [party, { amount }, percent] = [any(debtors, dice)!, dice, [100, 50, 33][dice.days % 3]!];
      const earlier = dice.coin ? orders.find(({ sent }) => !sent) : undefined;
      const order = earlier ?? { ...(await books.order([party, text(amount)])), party, amount };
      if (!earlier) orders.push(order);
      model.net(order.orderId, order.party, order.amount, percent);
      await books.net(order.orderId, percent);
    },
    async moveOrder({ coin, days }: Dice) {
      const order = orders[0];
      if (!order) return;
      const { orderId, ids, sent } = order;
      if (!sent && days < 3) {
        order.sent = true;
        for (const part of model.reserved) if (part.holder === orderId) part.sent = true;
        return books.run((work) => sendOrder(work, orderId, OVERRIDE));
      }
      orders.shift();
      if (coin || days % 3 === 0) {
        model.payOrder(orderId);
        return books.run((work) => payOrder(work, orderId, OVERRIDE));
      }
      model.free(orderId);
      await books.run<unknown>((work) => {
        if (sent) return returnItem(work, ids[0]!, 'The account is closed');
        return days % 2 ? cancelOrder(work, orderId) : releaseFromPayoutOrder(work, ids[0]!);
      });
    },
    dispute: withDebt((debt, id) => {
      debt.disputed = !debt.disputed;
      if (debt.disputed) freeOpenOrders(debt);
      return books.run((work) => (debt.disputed ? disputeDebt : upholdDebt)(work, id, 'As agreed by phone'));
    }),
    plan: withDebt(async (debt, id, { days }) => {
      const outstanding = model.outstanding(debt);
      if (outstanding < 2) return;
      const half = Math.floor(outstanding / 2);
      const instalments: [number, number][] = [
        [model.today + (days % 2) * days, half],
        [model.today + 20, outstanding - half],
      ];
      freeOpenOrders(debt);
      debt.plan = { before: [...model.moves], settledBefore: model.owed(debt) - outstanding, instalments };
      const plan = { instalments: instalments.map(([day, amount]) => ({ dueOn: dayOf(day), amount: text(amount) })) };
      await books.run((work) => agreePlan(work, id, plan));
    }),
    deposit: withDebt(async (debt, debtId, dice) => {
      const holder = deposits.pop();
      if (holder) {
        const [part] = model.free(holder);
        if (dice.coin) model.pay(holder, part!.debt.party, part!.amount, model.today, part!.debt);
        return books.run((work) => (dice.coin ? captureReservation : releaseReservation)(work, holder));
      }
      const [amount, reservationId] = [Math.min(dice.amount, model.available(debt)), randomUUID()];
      if (amount === 0) return;
      model.reserved.push({ holder: reservationId, debt, amount });
      deposits.push(reservationId);
      const money = { amountMinor: BigInt(amount), currency };
      await books.run((work) => reserveDebt(work, { debtId, reservationId, money }));
    }),
    close() {
      const firstOfMonth = model.today - Number(dayOf(model.today).slice(8)) + 1;
      return both(
        () => {
          if (firstOfMonth <= model.firstOpenDay) throw new Refused('REWARDS_PERIOD_CLOSED');
          model.firstOpenDay = firstOfMonth;
        },
        () => books.run((work) => closeMonth(work, dayOf(firstOfMonth - 1).slice(0, 7))),
      );
    },
  };

  async function compareDebts() {
    for (const debt of model.debts) {
      const { debts, tasks } = await system.story(debt.dealId);
      const [owed, outstanding, writtenOff] = [model.owed(debt), model.outstanding(debt), model.writtenOff(debt)];
      const counters = {
        owed,
        outstanding,
        writtenOff,
        repaid: owed - outstanding - writtenOff,
        reserved: model.reservedOf(debt),
      };
      expect(debts).toMatchObject([
        Object.fromEntries(Object.entries(counters).map(([name, sum]) => [name, text(sum)])),
      ]);
      expect(tasks[0]!.status).toBe(owed === COMMISSION && outstanding === 0 ? 'Resolved' : 'Open');
    }
  }

  async function compareDay(day: number) {
    const asOf = dayOf(day);
    const balance = (account: string, where: (move: Move) => boolean) =>
      model.balance(account, (move) => move.day <= day && where(move));
    const turnover = (side: 'debit' | 'credit', account: string) =>
      text(model.moves.reduce((sum, move) => sum + (move.day <= day && move[side] === account ? move.amount : 0), 0));
    const { accounts } = await showTrialBalance(system.context, { currency, asOf });
    expect({ asOf, accounts }).toEqual({
      asOf,
      accounts: accounts.map(({ account }) => ({
        account,
        debit: turnover('debit', account),
        credit: turnover('credit', account),
      })),
    });

    const { items } = await showAgeing(system.context, { currency, asOf });
    for (const partyId of [...debtors, developer]) {
      const [owes, credit, dueBack] = ['Receivable', 'Credit', 'DueBack'].map((account) =>
        balance(account, ({ party }) => party === partyId),
      ) as [number, number, number];
      const young = balance('Receivable', ({ party, debt }) => party === partyId && day - (debt?.raisedOn ?? 0) <= 30);
      const aged = items.find(({ party }) => party.id === partyId);
      const { closing } = await showStatement(system.context, { partyId, currency, from: asOf, to: asOf });
      expect([asOf, closing, aged?.total ?? '0.00', aged?.ages['0-30d'] ?? '0.00']).toEqual([
        asOf,
        ...[owes + credit + dueBack, owes, young].map(text),
      ]);
    }
  }

  return {
    seen,
    async play(script: (Dice & { step: keyof typeof steps })[]) {
      for (const [second, { step, ...dice }] of script.entries()) {
        books.clock.now = new Date(start + model.today * DAY_MS + second * 1000);
        await steps[step](dice);
        model.meetAll();
      }
      for (const { debit, credit, undoes } of model.moves) seen.add(`${undoes ? 'undo ' : ''}${debit}/${credit}`);
      await compareDebts();
      for (let day = Math.min(0, ...model.moves.map(({ day }) => day)) - 1; day <= model.today; day++)
        await compareDay(day);
      expect(await books.differences()).toEqual([]);
    },
  };
}

const STEPS = (
  [
    ['correct', 4],
    ['pay', 4],
    ['reverse', 5],
    ['net', 3],
    ['moveOrder', 3],
    ['refund', 3],
    ['wait', 3],
    ['repay', 1],
    ['writeOff', 2],
    ['dispute', 2],
    ['plan', 1],
    ['deposit', 2],
    ['close', 1],
  ] as const
).map(([step, weight]) => ({ arbitrary: fc.constant(step), weight }));

const script = fc.array(
  fc.noBias(
    fc.record({
      step: fc.oneof(...STEPS),
      pick: fc.nat(1000),
      amount: fc.integer({ min: 1, max: COMMISSION }),
      days: fc.nat(9),
      coin: fc.boolean(),
    }),
  ),
  { minLength: 90, maxLength: 90 },
);

const seen = new Set<string>();

test.each(['RUB', 'USD', 'EUR', 'KZT'].map((currency, index) => ({ currency, index })))(
  'random operations in $currency leave every balance of every day as a naive model has it',
  async ({ currency, index }) => {
    const run = newRun(2018 + 2 * index, currency);
    await run.play(fc.sample(script, { seed: 15 + index, numRuns: 1 })[0]!);
    for (const each of run.seen) seen.add(each);
  },
);

test('the runs made every kind of move, undid each, and met every refusal', () => {
  const moves = [
    'Receivable/Corrections',
    'Corrections/DueBack',
    'Bank/Credit',
    'Credit/Receivable',
    'Losses/Receivable',
    'DueBack/Bank',
    'Credit/Bank',
  ];
  const undone = moves.map((move) => `undo ${move.split('/').reverse().join('/')}`);
  const refusals = [
    'EXCEEDS_DEBT',
    'EXCEEDS_DUE',
    'ALREADY_REVERSED',
    'REFUNDED_SINCE',
    'WRITTEN_OFF_SINCE',
    'DEBT_RESERVED',
    'PERIOD_CLOSED',
  ];
  expect([...seen].sort()).toEqual(
    [...moves, 'Payouts/Receivable', ...undone, ...refusals.map((code) => `REWARDS_${code}`)].sort(),
  );
});
