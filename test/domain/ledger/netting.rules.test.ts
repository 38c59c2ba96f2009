import { beforeEach, expect, test } from '@jest/globals';
import type { Withholding } from '../../../src/domain/ledger/netting.js';
import { Journal, lines } from './journal.js';

let journal: Journal;
beforeEach(() => {
  journal = new Journal('2026-03-10');
  journal.correct('first', 'older', 'agency', 500n);
  journal.correct('second', 'newer', 'agency', 300n);
});

const byDeal = (withholdings: Withholding[]) =>
  withholdings.map(({ debtId, amountMinor }) => [debtId === journal.debt('older').id ? 'older' : 'newer', amountMinor]);

test('a payout of 600 is withheld for the older debt first, and nothing is posted until it is paid', () => {
  const posted = journal.entries.length;
  const withholdings = journal.net('item', 'agency', 600n);

  expect(byDeal(withholdings)).toEqual([
    ['older', 500n],
    ['newer', 100n],
  ]);
  expect(journal.entries).toHaveLength(posted);
  expect(journal.debt('newer')).toMatchObject({ reservedMinor: 100n, repaidMinor: 0n });

  expect(lines(journal.payOrder('agency', withholdings))).toEqual([
    'Payouts/Receivable 500 older',
    'Payouts/Receivable 100 newer',
  ]);
  expect(journal.debt('newer')).toMatchObject({ reservedMinor: 0n, repaidMinor: 100n });
});

test.each([
  { payout: 999n, percent: 50, withheld: [['older', 499n]] },
  { payout: 1000n, percent: 33.33, withheld: [['older', 333n]] },
  { payout: 10_000n, percent: 1.15, withheld: [['older', 115n]] },
  { payout: 1n, percent: 99.99, withheld: [] },
  { payout: 1000n, percent: 0, withheld: [] },
])('at most $percent% of a payout of $payout is withheld, rounded down', ({ payout, percent, withheld }) => {
  expect(byDeal(journal.net('item', 'agency', payout, percent))).toEqual(withheld);
});

test('two payouts withhold a debt once between them', () => {
  journal.net('one', 'agency', 700n);
  expect(byDeal(journal.net('other', 'agency', 700n))).toEqual([['newer', 100n]]);
});

test('nothing is withheld for a disputed debt', () => {
  journal.setDisputed('older', true);
  expect(byDeal(journal.net('item', 'agency', 600n))).toEqual([['newer', 300n]]);
});

test('only what is due is withheld for a debt whose plan is kept', () => {
  const instalments = [
    { dueOn: '2026-03-10', amountMinor: 120n },
    { dueOn: '2026-04-10', amountMinor: 380n },
  ];
  journal.plans.set(journal.debt('older').id, { instalments, settledBeforeMinor: 0n, endedAt: null });

  expect(byDeal(journal.net('item', 'agency', 600n))).toEqual([
    ['older', 120n],
    ['newer', 300n],
  ]);
});

test('a payment that came while the debts were reserved meets them when the item leaves its order', () => {
  const withholdings = journal.net('item', 'agency', 800n);
  expect(lines(journal.pay('payment', 'agency', 200n))).toEqual(['Bank/Credit 200']);
  expect(lines(journal.free('agency', withholdings))).toEqual(['Credit/Receivable 200 older']);
});
