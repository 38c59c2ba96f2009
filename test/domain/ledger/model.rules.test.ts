import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { addDays, LAST_DAY, latestOf } from '../../../src/domain/ledger/days.js';
import { effectOn, type Account, type Entry } from '../../../src/domain/ledger/entry.js';
import type { Withholding } from '../../../src/domain/ledger/netting.js';
import { settledOf } from '../../../src/domain/ledger/plan.js';
import { NaiveLedger, Refused, type Debt } from '../../ledger/naive-ledger.js';
import { codeOf } from '../refusal.js';
import { DEVELOPER, Journal } from './journal.js';

// The rules alone, against the naive model. test/ledger holds the store, the operations and the reports to the same one.

const DEBTORS = ['agency', 'partner'];
const DAYS = Array.from({ length: 1000 }, (_, index) => addDays('2026-01-01', index));
const dayOf = (day: number) => DAYS[day + 100]!;

const dice = fc.record({
  pick: fc.nat(1000),
  // Small sums often come out even, which is where a rule is off by one.
  amount: fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 30_000 })),
  days: fc.nat(9),
  coin: fc.boolean(),
});
type Dice = typeof dice extends fc.Arbitrary<infer Value> ? Value : never;

/** Each balance that has a side of its own, as its account, its sign, and what it is kept by. */
const ONE_SIDED: [Account, bigint, keyof Entry][] = [
  ['Receivable', 1n, 'debtId'],
  ['Losses', 1n, 'debtId'],
  ['Credit', -1n, 'creditId'],
  ['DueBack', -1n, 'partyId'],
  ['DueBack', -1n, 'dealId'],
];

/**
 * It reads the entries alone, so it holds even where the model and the rules share a mistake. A refund may come before its
 * balance, so refunds count on the last day.
 */
function daysBelowZero(posted: Entry[]) {
  const refundIds = new Set(posted.flatMap(({ id, kind }) => (kind === 'Refunded' ? id : [])));
  const entries = posted.map((entry) =>
    refundIds.has(entry.reversesId ?? entry.id) ? { ...entry, postedOn: LAST_DAY } : entry,
  );
  return ONE_SIDED.flatMap(([account, sign, key]) => {
    const own = entries.filter((entry) => effectOn([account], entry) !== 0n && entry[key] !== null);
    const balanceWith = (last: Entry) =>
      own
        .filter((entry) => entry[key] === last[key] && entry.postedOn <= last.postedOn)
        .reduce((sum, entry) => sum + sign * effectOn([account], entry), 0n);
    return own.filter((entry) => balanceWith(entry) < 0n).map((entry) => `${account} ${entry[key]} ${entry.postedOn}`);
  });
}

function newRun(seen: Set<string>) {
  const [model, journal] = [new NaiveLedger(), new Journal(dayOf(0))];
  const documents: string[] = [];
  const orders: { id: string; party: string; withholdings: Withholding[] }[] = [];
  let count = 0;

  /** The rules must refuse with the model's code, or not at all. Says whether they went through. */
  function both(inModel: () => void, inRules: () => void) {
    let code = 'allowed';
    try {
      inModel();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      seen.add((code = error.message));
    }
    expect(codeOf(inRules)).toBe(code);
    return code === 'allowed';
  }

  function book(inModel: (id: string) => void, inRules: (id: string) => void) {
    const id = `document ${++count}`;
    if (both(inModel.bind(null, id), inRules.bind(null, id))) documents.push(id);
  }

  const any = <T>(items: T[], { pick }: Dice): T | undefined => items[pick % items.length];
  /** Half of the papers are entered late. */
  const dated = ({ pick, days }: Dice) => model.today - (pick % 4 < 2 ? 0 : days * 3);
  const ofDeals = () => model.debts.filter(({ opening }) => !opening);
  const withDebt = (step: (debt: Debt, dice: Dice) => void) => (dice: Dice) => {
    const open = model.debts.filter((debt) => model.outstanding(debt) > 0 || debt.disputed);
    if (open.length > 0) step(any(open, dice)!, dice);
  };

  const steps = {
    wait({ days }: Dice) {
      journal.today = dayOf((model.today += days));
    },
    close({ days }: Dice) {
      journal.firstOpenDay = dayOf((model.firstOpenDay = Math.max(model.firstOpenDay, model.today - days)));
    },
    correct(dice: Dice) {
      const fresh = { dealId: `deal ${count}`, party: any(DEBTORS, dice)! };
      const { dealId, party } = (dice.coin && any(ofDeals(), dice)) || fresh;
      book(
        (id) => model.correct(id, dealId, party, DEVELOPER, dice.amount, dated(dice)),
        (id) => journal.correct(id, dealId, party, BigInt(dice.amount), dayOf(dated(dice))),
      );
    },
    open(dice: Dice) {
      const type = (['Debt', 'Debt', 'Credit', 'DueBack'] as const)[dice.days % 4]!;
      const [party, day] = [type === 'DueBack' ? DEVELOPER : any(DEBTORS, dice)!, model.today - (dice.pick % 90)];
      book(
        (id) => model.open(id, type, party, dice.amount, day),
        (id) => journal.open(id, type, party, BigInt(dice.amount), dayOf(day)),
      );
    },
    pay(dice: Dice) {
      const named = dice.coin ? any(model.debts, dice) : undefined;
      const [party, day] = [named?.party ?? any(DEBTORS, dice)!, model.today - dice.days * 3];
      book(
        (id) => (model.pay(id, party, dice.amount, day, named).unconfirmed = dice.pick < 300),
        (id) => {
          if (dice.pick < 300) journal.unconfirmed.add(id);
          journal.pay(id, party, BigInt(dice.amount), { on: dayOf(day), deals: named ? [named.dealId] : [] });
        },
      );
    },
    repayLoss(dice: Dice) {
      const debt = any(
        model.debts.filter((debt) => model.writtenOff(debt) > 0),
        dice,
      );
      if (!debt) return;
      const [amount, day] = [model.available(debt) + dice.amount, model.today - dice.days * 3];
      book(
        (id) => model.pay(id, debt.party, amount, day, debt),
        (id) => journal.pay(id, debt.party, BigInt(amount), { on: dayOf(day), deals: [debt.dealId] }),
      );
    },
    confirm(dice: Dice) {
      const id = any([...journal.unconfirmed], dice);
      if (id && journal.unconfirmed.delete(id)) model.confirm(id);
    },
    writeOff: withDebt((debt, dice) =>
      book(
        (id) => model.writeOff(id, debt, dice.amount, dated(dice)),
        (id) => journal.writeOff(id, debt.dealId, BigInt(dice.amount), dayOf(dated(dice))),
      ),
    ),
    refund(dice: Dice) {
      const [party, day] = [dice.coin ? DEVELOPER : any(DEBTORS, dice)!, model.today - dice.days];
      const deals = dice.coin
        ? ofDeals()
            .slice(dice.pick % 4)
            .slice(0, dice.pick % 3)
            .map(({ dealId }) => dealId)
        : [];
      book(
        (id) => model.refund(id, party, dice.coin ? 'DueBack' : 'Credit', dice.amount, day, deals),
        (id) => journal.refund(id, party, BigInt(dice.amount), dayOf(day), deals),
      );
    },
    reverse(dice: Dice) {
      const id = any(documents, dice);
      const day = dice.coin ? model.today : model.today - dice.days * 5;
      if (!id || !both(model.reverse.bind(model, id, day), journal.reverse.bind(journal, id, dayOf(day)))) return;
      documents.splice(documents.indexOf(id), 1);
      // Revising a plan is an operation's work, so here the rules are handed the model's.
      for (const debt of model.debts) copyPlan(debt);
    },
    net(dice: Dice) {
      const [id, party, percent] = [`order ${++count}`, any(DEBTORS, dice)!, [100, 50, 33][dice.days % 3]!];
      model.net(id, party, dice.amount, percent);
      orders.push({ id, party, withholdings: journal.net(id, party, BigInt(dice.amount), percent) });
    },
    endOrder(dice: Dice) {
      const order = orders.shift();
      const end = dice.days < 7 ? 'payOrder' : 'free';
      if (!order) return;
      model[end](order.id, dated(dice));
      journal[end](order.party, order.withholdings, dayOf(dated(dice)));
    },
    dispute: withDebt((debt) => journal.setDisputed(debt.dealId, (debt.disputed = !debt.disputed))),
    plan: withDebt((debt, { days }) => {
      const outstanding = model.outstanding(debt);
      const half = Math.floor(outstanding / 2);
      if (half === 0) return;
      const instalments: [number, number][] = [
        [model.today + (days % 2) * days, half],
        [model.today + 20, outstanding - half],
      ];
      debt.plan = { before: [...model.moves], settledBefore: model.owed(debt) - outstanding, instalments };
      expect(settledOf(journal.debt(debt.dealId))).toBe(BigInt(debt.plan.settledBefore));
      copyPlan(debt);
    }),
  };

  function copyPlan({ dealId, plan }: Debt) {
    const { id } = journal.debt(dealId);
    if (!plan) return void journal.plans.delete(id);
    const instalments = plan.instalments.map(([day, amount]) => ({ dueOn: dayOf(day), amountMinor: BigInt(amount) }));
    journal.plans.set(id, { instalments, settledBeforeMinor: BigInt(plan.settledBefore), endedAt: null });
  }

  function compare() {
    expect(daysBelowZero(journal.entries)).toEqual([]);
    for (const partyId of [...DEBTORS, DEVELOPER]) {
      const entries = journal.entries.filter((entry) => entry.partyId === partyId);
      const moves = model.moves.filter(({ party }) => party === partyId);
      const dealOf = (debit: string, credit: string, dealId?: string | null) =>
        [debit, credit].some((account) => ['Receivable', 'DueBack'].includes(account)) ? dealId : '';
      expect(
        entries
          .map(({ postedOn, debit, credit, amountMinor, dealId, debtId }) =>
            [partyId, postedOn, debit, credit, amountMinor, dealOf(debit, credit, dealId ?? debtId)].join(' '),
          )
          .sort(),
      ).toEqual(
        moves
          .map(({ day, debit, credit, amount, debt, deal }) =>
            [partyId, dayOf(day), debit, credit, amount, dealOf(debit, credit, debt?.dealId ?? deal)].join(' '),
          )
          .sort(),
      );
      expect(journal.creditsOf(partyId).map(({ remainingMinor }) => Number(remainingMinor))).toEqual(
        model.sources(partyId).map(model.remaining),
      );
    }
    expect(model.debts.map(({ dealId }) => journal.debt(dealId))).toMatchObject(
      model.debts.map((debt) => ({
        raisedOn: dayOf(debt.raisedOn),
        owedMinor: BigInt(model.owed(debt)),
        repaidMinor: BigInt(model.owed(debt) - model.outstanding(debt) - model.writtenOff(debt)),
        writtenOffMinor: BigInt(model.writtenOff(debt)),
        reservedMinor: BigInt(model.reservedOf(debt)),
      })),
    );
    for (const { debit, credit, undoes } of model.moves) seen.add(`${undoes ? 'undo ' : ''}${debit}/${credit}`);
  }

  return function play(script: [keyof typeof steps, Dice][]) {
    for (const [step, dice] of script) {
      const posted = journal.entries.length;
      model.step++;
      steps[step](dice);
      model.meetAll();
      for (const { debit, credit, postedOn, documentDate } of journal.entries.slice(posted))
        if ([debit, credit].includes('Bank')) expect(postedOn).toBe(latestOf(documentDate, journal.firstOpenDay));
    }
    compare();
  };
}

const WEIGHTS = {
  correct: 5,
  open: 2,
  pay: 4,
  reverse: 5,
  net: 3,
  endOrder: 3,
  refund: 3,
  wait: 3,
  writeOff: 2,
  repayLoss: 2,
  confirm: 1,
  dispute: 2,
  plan: 2,
  close: 1,
};
const step = fc.constantFrom(
  ...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array<keyof typeof WEIGHTS>(weight).fill(name as never)),
);

test('random postings make the same entries, on the same days, and meet the same refusals as a naive model', () => {
  const seen = new Set<string>();
  const script = fc.array(fc.noBias(fc.tuple(step, dice)), { maxLength: 80, size: 'max' });

  fc.assert(
    fc.property(script, (steps) => newRun(seen)(steps)),
    { seed: 7, numRuns: 400 },
  );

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
    'REQUEST_INVALID',
    'REFUNDED_SINCE',
    'WRITTEN_OFF_SINCE',
    'DEBT_RESERVED',
    'RECOVERED_SINCE',
    'PAYMENT_UNCONFIRMED',
  ];
  expect([...seen].sort()).toEqual(
    [
      ...moves,
      'Payouts/Receivable',
      'Receivable/Credit',
      ...undone,
      ...refusals.map((code) => `REWARDS_${code}`),
    ].sort(),
  );
});
