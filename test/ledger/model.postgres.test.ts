import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { ACCOUNTS } from '../../src/domain/ledger/entry.js';
import { releaseFromPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { cancelOrder, payOrder, returnItem, sendOrder } from '../../src/operations/accrual/payout.js';
import { showDebt } from '../../src/operations/compensation/views.js';
import { disputeDebt, upholdDebt } from '../../src/operations/ledger/debts.js';
import { recordRepayment } from '../../src/operations/ledger/by-hand.js';
import { closeMonth } from '../../src/operations/ledger/periods.js';
import { showAgeing, showStatement } from '../../src/operations/ledger/reports.js';
import { showTrialBalance, turnoverByParty } from '../../src/operations/ledger/turnover.js';
import { captureReservation, releaseReservation, reserveDebt } from '../../src/operations/ledger/reservations.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { proposeWriteOff } from '../../src/operations/proposal/kinds/write-off.js';
import { usePostgres } from '../support/installation.js';
import { booksOf, OVERRIDE } from './books.js';
import { NaiveLedger, Refused, type Debt, type Move } from './naive-ledger.js';
import { Wallet } from './wallet.js';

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
  const documents: ['payment' | 'refund' | 'adjustment' | 'opening balance', string][] = [];
  /** The adjustments that were entered with a day. */
  const documentDays = new Map<string, number>();
  const orders: { orderId: string; ids: string[]; party: string; amount: number; sent?: boolean }[] = [];
  const deposits: string[] = [];
  const toNetAgain = new Set<string>();
  const unconfirmed = new Map<string, { day: number; direction: 'In' | 'Out' }>();
  const debtIds = new Map<Debt, string>();
  const seen = new Set<string>();
  const wallet = new Wallet();
  const transferred = new Map<string, number>();
  const paidShort = new Map<string, number>();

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
      return void (await expect(inService()).rejects.toMatchObject({ code: error.message }));
    }
    const id = (await inService()) as string;
    if (!thing) return;
    for (const move of model.moves) if (move.document === placeholder) move.document = id;
    documents.push([thing, id]);
    return id;
  }

  const any = <T>(items: T[], { pick }: Dice) => items[pick % items.length];
  /** Half of the papers are entered late, and the others without a day. */
  const dated = ({ pick, days }: Dice) => (pick % 4 < 2 ? undefined : model.today - days * 3);
  const dateOf = (day?: number) => (day === undefined ? undefined : dayOf(day));
  const keepDay = (id?: string, day?: number) => id && day !== undefined && documentDays.set(id, day);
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

  /** Returns the orders that have lost something. */
  function freeOpenOrders(...debts: Debt[]) {
    const freed = model.reserved.filter(
      (part) => debts.includes(part.debt) && !part.sent && !deposits.includes(part.holder),
    );
    model.reserved = model.reserved.filter((part) => !freed.includes(part));
    return freed.map(({ holder }) => holder);
  }
  const mustNetAgain = (orderIds: string[]) => orderIds.forEach((orderId) => toNetAgain.add(orderId));

  /** `isDistinct` says that it repays no written-off debt but the one that it names. */
  async function payByHand(
    payment: { party: string; amount: number; day: number; named?: Debt; most?: number },
    isDistinct: boolean,
    inService: (fields: { paidOn: string; distinctFrom: string[] }) => Promise<string>,
  ) {
    const { party, amount, day, named, most = Infinity } = payment;
    const inModel = (id: string) => {
      const before = { moves: [...model.moves], reserved: model.reserved };
      const freed = freeOpenOrders(...model.neededBy(party, amount, named));
      model.meetAll();
      const source = Object.assign(model.pay(id, party, amount, day, named), { unconfirmed: true });
      const hasLoss = model.debts.some((debt) => debt.party === party && model.writtenOff(debt) > 0);
      const mayRepayLoss = hasLoss && !isDistinct && model.remaining(source) > 0;
      if (!mayRepayLoss && amount <= most) return mustNetAgain(freed);
      Object.assign(model, before);
      throw new Refused(mayRepayLoss ? 'REWARDS_DEBT_WRITTEN_OFF' : 'REWARDS_EXCEEDS_DEBT');
    };
    const fields = { paidOn: dayOf(day), distinctFrom: isDistinct ? [...debtIds.values()] : [] };
    const id = await both(inModel, () => inService(fields), 'payment');
    if (id) unconfirmed.set(id, { day, direction: 'In' });
    return id;
  }

  async function refund(party: string, of: 'DueBack' | 'Credit', amount: number, day: number, dealIds: string[] = []) {
    const id = await both(
      (id) => model.refund(id, party, of, amount, day, dealIds),
      () => books.refund(party, of, text(amount), { paidOn: dayOf(day), dealIds }),
      'refund',
    );
    if (id) unconfirmed.set(id, { day, direction: 'Out' });
    return id;
  }

  async function confirm(...ids: string[]) {
    for (const id of ids) {
      model.confirm(id);
      await books.confirm(id, unconfirmed.get(id)!.direction);
      unconfirmed.delete(id);
    }
  }

  async function reverse(thing: (typeof documents)[0][0], id: string, day?: number) {
    const inModel = () => {
      model.reverse(id, day ?? documentDays.get(id));
      unconfirmed.delete(id);
    };
    await both(inModel, () => agree(books.proposeReversal(thing, id, dateOf(day))));
  }

  async function net(order: (typeof orders)[0], percent: number) {
    toNetAgain.delete(order.orderId);
    model.net(order.orderId, order.party, order.amount, percent);
    await books.net(order.orderId, percent);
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
      const id = await both(
        (id) => model.correct(id, deal.dealId, deal.party, developer, amount, dated(dice)),
        () => books.correct(deal, text(amount), dateOf(dated(dice))),
        'adjustment',
      );
      keepDay(id, dated(dice));
      if (!earlier) debtIds.set(model.debts.at(-1)!, (await system.story(deal.dealId)).debts[0]!.id);
    },
    async open(dice: Dice) {
      const type = (['Debt', 'Credit', 'DueBack'] as const)[dice.days % 3]!;
      const [party, day] = [type === 'DueBack' ? developer : any(debtors, dice)!, model.today - (dice.pick % 40)];
      const inModel = (id: string) => {
        if (type === 'Credit') mustNetAgain(freeOpenOrders(...model.neededBy(party, dice.amount)));
        model.meetAll();
        model.open(id, type, party, dice.amount, day);
      };
      const id = await both(inModel, () => books.opens(type, party, text(dice.amount), dayOf(day)), 'opening balance');
      if (type === 'Debt') debtIds.set(model.debts.at(-1)!, id!);
      // Chance alone seldom reverses each type.
      if (dice.pick % 3 === 0) await reverse('opening balance', id!);
    },
    async pay(dice: Dice) {
      const { amount } = dice;
      const named = dice.coin ? any(model.debts, dice) : undefined;
      const [party, day] = [named?.party ?? any(debtors, dice)!, model.today - dice.days * 3];
      const id = await payByHand({ party, amount, day, named }, dice.days % 2 === 0, (fields) =>
        books.pay(party, text(amount), { ...fields, debtId: named && debtIds.get(named) }),
      );
      if (id && dice.pick < 700) await confirm(id);
    },
    async repay(dice: Dice) {
      const written = model.debts.filter((debt) => model.writtenOff(debt) > 0);
      const named = any(written.length > 0 ? written : model.debts, dice);
      if (!named) return;
      const most = model.outstanding(named) + model.writtenOff(named);
      const [amount, day] = [Math.max(1, most + 1 - (dice.days % 5) ** 4), model.today - dice.days];
      await payByHand({ party: named.party, amount, day, named, most }, dice.coin, (fields) =>
        books.run((work) =>
          recordRepayment(work, debtIds.get(named)!, { ...fields, amount: text(amount), reference: randomUUID() }),
        ),
      );
    },
    confirm: (dice: Dice) => confirm(...[any([...unconfirmed.keys()], dice) ?? []].flat()),
    writeOff: withDebt(async (debt, debtId, dice) => {
      const amount = Math.ceil(dice.amount / 4);
      const terms = { amount: text(amount), documentDate: dateOf(dated(dice)), note: 'Gone' };
      const id = await both(
        (id) => model.writeOff(id, debt, amount, dated(dice)),
        () => agree(books.run((work) => proposeWriteOff(work, debtId, terms))),
        'adjustment',
      );
      keepDay(id, dated(dice));
    }),
    async refund(dice: Dice) {
      const [party, of] = dice.coin ? ([developer, 'DueBack'] as const) : ([any(debtors, dice)!, 'Credit'] as const);
      const [amount, day] = [dice.coin ? dice.amount * 2 : Math.ceil(dice.amount / 3), model.today - dice.days];
      const dealIds = dice.coin && dice.pick % 2 === 0 ? deals.slice(-2).map(({ dealId }) => dealId) : [];
      if (!(await refund(party, of, amount, day, dealIds))) return;
      // Chance alone seldom tries to reverse a payment that has gone back.
      const refunded = documents.find(([, id]) => id === model.moves.at(-1)!.source?.document);
      if (refunded) await reverse(...refunded);
    },
    /** Chance alone seldom leaves credit to refund, or reverses a refund. */
    async overpay(dice: Dice) {
      const [party, day] = [any(debtors, dice)!, model.today];
      const amount = model.balance('Receivable', (move) => move.party === party) + dice.amount;
      await payByHand({ party, amount, day }, true, (fields) => books.pay(party, text(amount), fields));
      await refund(party, 'Credit', -model.balance('Credit', (move) => move.party === party), day);
      await confirm(...unconfirmed.keys());
      for (const id of [await refund(party, 'Credit', 1, day), await refund(developer, 'DueBack', 1, day)])
        if (id) await reverse('refund', id);
    },
    async reverse(dice: Dice) {
      // Write-offs are rare, so they, their corrections and their recoveries get a share of their own.
      const written = model.moves.filter(
        ({ debt, debit, credit }) => [debit, credit].includes('Losses') || (debt && model.writtenOff(debt) > 0),
      );
      const rare = documents.filter(([, id]) => written.some(({ document }) => document === id));
      const [thing, id] = any(dice.days < 2 && rare.length > 0 ? rare : documents, dice) ?? [];
      if (thing && id) await reverse(thing, id, thing === 'adjustment' && dice.coin ? dated(dice) : undefined);
    },
    async net(dice: Dice) {
      const [party, { amount }, percent] = [any(debtors, dice)!, dice, [100, 50, 33][dice.days % 3]!];
      const earlier = dice.coin ? orders.find(({ sent }) => !sent) : undefined;
      const order = earlier ?? { ...(await books.order([party, text(amount)])), party, amount };
      if (!earlier) orders.push(order);
      await net(order, percent);
    },
    async moveOrder(dice: Dice) {
      const { coin, days } = dice;
      const order = orders[0];
      if (!order) return;
      const { orderId, ids, sent } = order;
      if (toNetAgain.has(orderId) && (coin || days < 3 || days % 3 === 0)) {
        await both(
          () => {
            throw new Refused('REWARDS_NETTING_FREED');
          },
          () => books.run((work) => (days < 3 ? sendOrder : payOrder)(work, orderId, OVERRIDE)),
        );
        await net(order, 100);
      }
      if (!sent && days < 3) {
        order.sent = true;
        for (const part of model.reserved) if (part.holder === orderId) part.sent = true;
        return books.run((work) => sendOrder(work, orderId, OVERRIDE));
      }
      orders.shift();
      if (coin || days % 3 === 0) {
        const withheld = model.reserved.reduce((sum, part) => sum + (part.holder === orderId ? part.amount : 0), 0);
        transferred.set(order.party, (transferred.get(order.party) ?? 0) + order.amount - withheld);
        if (withheld > 0) paidShort.set(ids[0]!, withheld);
        model.payOrder(orderId, dated(dice));
        return books.run((work) => payOrder(work, orderId, OVERRIDE, [], dateOf(dated(dice))));
      }
      model.free(orderId);
      await books.run<unknown>((work) => {
        if (sent) return returnItem(work, ids[0]!, 'The account is closed');
        return days % 2 ? cancelOrder(work, orderId) : releaseFromPayoutOrder(work, ids[0]!);
      });
    },
    dispute: withDebt((debt, id) => {
      debt.disputed = !debt.disputed;
      if (debt.disputed) mustNetAgain(freeOpenOrders(debt));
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
      mustNetAgain(freeOpenOrders(debt));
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
    async close() {
      const firstOfMonth = model.today - Number(dayOf(model.today).slice(8)) + 1;
      const waiting = () => [...unconfirmed].flatMap(([id, { day }]) => (day < firstOfMonth ? id : []));
      const close = () =>
        both(
          () => {
            if (firstOfMonth <= model.firstOpenDay) throw new Refused('REWARDS_PERIOD_CLOSED');
            if (waiting().length > 0) throw new Refused('REWARDS_PERIOD_UNRECONCILED');
            model.firstOpenDay = firstOfMonth;
          },
          () => books.run((work) => closeMonth(work, dayOf(firstOfMonth - 1).slice(0, 7))),
        );
      await close();
      await confirm(...waiting());
      await close();
    },
  };

  async function compareDebts() {
    for (const debt of model.debts) {
      const shown = await showDebt(system.context.db, debtIds.get(debt)!);
      const [owed, outstanding, writtenOff] = [model.owed(debt), model.outstanding(debt), model.writtenOff(debt)];
      const counters = {
        owed,
        outstanding,
        writtenOff,
        repaid: owed - outstanding - writtenOff,
        reserved: model.reservedOf(debt),
      };
      expect(shown).toMatchObject({
        ...Object.fromEntries(Object.entries(counters).map(([name, sum]) => [name, text(sum)])),
        ...{ raisedOn: dayOf(debt.raisedOn), code: wallet.debts.get(shown.id)!.code },
      });
      if (debt.opening) continue;
      const { debts, tasks } = await system.story(debt.dealId);
      expect(debts).toEqual([shown]);
      const inDoubt = model.standing((move) => move.debt === debt && move.source?.unconfirmed === true);
      const isDone = owed === COMMISSION && outstanding === 0 && inDoubt.length === 0;
      expect(tasks[0]!.status).toBe(isDone ? 'Resolved' : 'Open');
      expect(wallet.tasks.get(debt.dealId)).toBe(tasks[0]!.status);
    }
  }

  /** What the events alone have told so far. */
  async function compareWallet() {
    await wallet.follow(system.context);
    for (const party of [...debtors, developer])
      for (const account of ACCOUNTS)
        expect([account, wallet.balances.get(`${party} ${account}`) ?? 0]).toEqual([
          account,
          model.balance(account, (move) => move.party === party),
        ]);
    for (const debt of model.debts) {
      const [outstanding, dueOn] = [model.outstanding(debt), model.dueOn(debt)];
      const ending = model.owed(debt) === 0 ? 'Reversed' : model.writtenOff(debt) > 0 ? 'WrittenOff' : 'Repaid';
      expect(wallet.debts.get(debtIds.get(debt)!)).toMatchObject({
        outstanding,
        dueOn: dueOn === undefined ? null : dayOf(dueOn),
        closedAs: outstanding > 0 ? null : ending,
      });
      if (outstanding === 0) seen.add(`closed as ${ending}`);
      if (dueOn !== undefined)
        seen.add(`instalment ${debt.plan!.instalments.findIndex(([day]) => day === dueOn) + 1} due`);
    }
    expect([wallet.transferred, wallet.paidShort, wallet.withheld]).toEqual([transferred, paidShort, paidShort]);
  }

  async function compareDay(day: number) {
    const asOf = dayOf(day);
    const balance = (account: string, where: (move: Move) => boolean) =>
      model.balance(account, (move) => move.day <= day && where(move));
    const figures = (account: string, first: number, where: (move: Move) => boolean) => {
      const moves = model.moves.filter((move) => move.day <= day && where(move));
      const sum = (side: 'debit' | 'credit', isEarlier: boolean) =>
        moves.reduce(
          (all, move) => all + (move[side] === account && move.day < first === isEarlier ? move.amount : 0),
          0,
        );
      const [opening, debit, credit] = [
        sum('debit', true) - sum('credit', true),
        sum('debit', false),
        sum('credit', false),
      ];
      const closing = text(opening + debit - credit);
      return { account, opening: text(opening), debit: text(debit), credit: text(credit), closing };
    };
    for (const first of [-Infinity, day - 20]) {
      const query = first === -Infinity ? { currency, to: asOf } : { currency, from: dayOf(first), to: asOf };
      const { accounts } = await showTrialBalance(system.context, query);
      expect({ query, accounts }).toEqual({
        query,
        accounts: accounts.map(({ account }) => figures(account, first, () => true)),
      });
      const parties = await turnoverByParty(system.context, query, { after: undefined, take: 1000 });
      for (const partyId of [...debtors, developer])
        expect(parties.find(({ id }) => id === partyId)?.accounts ?? []).toEqual(
          ['Receivable', 'Credit', 'DueBack']
            .map((account) => figures(account, first, ({ party }) => party === partyId))
            .filter(({ opening, debit, credit }) => [opening, debit, credit].some(Number)),
        );
    }

    const { items } = await showAgeing(system.context, { currency, asOf });
    for (const partyId of [...debtors, developer]) {
      const [owes, credit, dueBack] = ['Receivable', 'Credit', 'DueBack'].map((account) =>
        balance(account, ({ party }) => party === partyId),
      ) as [number, number, number];
      const young = balance('Receivable', ({ party, debt }) => party === partyId && day - (debt?.raisedOn ?? 0) <= 30);
      const aged = items.find(({ party }) => party.id === partyId);
      const { closing } = await showStatement(system.context, { partyId, currency, from: asOf, to: asOf });
      const shown = [aged?.total, aged?.ages['0-30d'], aged?.net].map((amount) => amount ?? '0.00');
      expect([asOf, closing, ...shown]).toEqual([
        asOf,
        ...[owes + credit + dueBack, owes, young, Math.max(0, owes + credit)].map(text),
      ]);
    }
  }

  return {
    seen,
    async play(script: (Dice & { step: keyof typeof steps })[]) {
      for (const [second, { step, ...dice }] of script.entries()) {
        books.clock.now = new Date(start + model.today * DAY_MS + second * 1000);
        model.step = second;
        await steps[step](dice);
        model.meetAll();
        await compareWallet();
      }
      for (const { debit, credit, undoes } of model.moves) seen.add(`${undoes ? 'undo ' : ''}${debit}/${credit}`);
      await compareDebts();
      for (let day = Math.min(0, ...model.moves.map(({ day }) => day)) - 1; day <= model.today; day++)
        await compareDay(day);
      expect(await books.differences()).toEqual([]);
      // They would keep the next run's months from closing.
      await confirm(...unconfirmed.keys());
      await compareWallet();
      await compareDebts();
    },
  };
}

const STEPS = (
  [
    ['correct', 4],
    ['open', 3],
    ['pay', 4],
    ['reverse', 5],
    ['net', 3],
    ['moveOrder', 3],
    ['refund', 3],
    ['wait', 3],
    ['repay', 2],
    ['confirm', 1],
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
  'random operations in $currency leave every balance of every day, and all that the events tell, as a naive model has it',
  async ({ currency, index }) => {
    const run = newRun(2018 + 2 * index, currency);
    const steps = fc.sample(script, { seed: 15 + index, numRuns: 1 })[0]!;
    await run.play([...steps, { ...steps[0]!, step: 'overpay' }]);
    for (const each of run.seen) seen.add(each);
  },
);

test('the runs made every kind of move, undid each, and met every refusal', () => {
  const moves = [
    'Receivable/Corrections',
    'Corrections/DueBack',
    'Receivable/Opening',
    'Opening/Credit',
    'Opening/DueBack',
    'Bank/Credit',
    'Credit/Receivable',
    'Losses/Receivable',
    'Receivable/Losses',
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
    'PERIOD_UNRECONCILED',
    'PAYMENT_UNCONFIRMED',
    'DEBT_WRITTEN_OFF',
    'RECOVERED_SINCE',
    'NETTING_FREED',
    'REQUEST_INVALID',
  ];
  const told = [
    'closed as Repaid',
    'closed as WrittenOff',
    'closed as Reversed',
    'instalment 1 due',
    'instalment 2 due',
  ];
  expect([...seen].sort()).toEqual(
    [...moves, 'Payouts/Receivable', ...undone, ...told, ...refusals.map((code) => `REWARDS_${code}`)].sort(),
  );
});
