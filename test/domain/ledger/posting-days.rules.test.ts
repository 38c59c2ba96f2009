import { beforeEach, describe, expect, test } from '@jest/globals';
import { effectOn, PARTY_ACCOUNTS, type Account } from '../../../src/domain/ledger/entry.js';
import { days, Journal } from './journal.js';

// In April, while March is still open, clerks book March's papers after April's. March must end as it would have in order.

let journal: Journal;
beforeEach(() => void (journal = new Journal('2026-04-30')));

const atEndOfMarch = (...accounts: readonly Account[]) =>
  journal.entries
    .filter(({ partyId, postedOn }) => partyId === 'agency' && postedOn <= '2026-03-31')
    .reduce((sum, entry) => sum + effectOn(accounts, entry), 0n);
const repay = (id: string, amountMinor: bigint, on: string) =>
  journal.pay(id, 'agency', amountMinor, { on, deals: ['flat'] });

describe('with a debt of 1000 since 1 March', () => {
  beforeEach(() => void journal.correct('correction', 'flat', 'agency', 1000n, '2026-03-01'));

  test("a loss is recovered on its payment's day", () => {
    journal.writeOff('write-off', 'flat', 1000n, '2026-03-03');
    repay('april', 250n, '2026-04-24');

    expect(days(repay('march', 750n, '2026-03-19'))).toEqual(['2026-03-19', '2026-03-19', '2026-03-19']);
    expect([atEndOfMarch('Losses'), atEndOfMarch('Receivable'), atEndOfMarch('Credit')]).toEqual([250n, 0n, 0n]);
  });

  test('March recovers only what its payment brought above the rest of the debt', () => {
    journal.writeOff('write-off', 'flat', 600n, '2026-03-03');
    repay('april', 400n, '2026-04-24');
    repay('march', 500n, '2026-03-19');

    expect([atEndOfMarch('Losses'), atEndOfMarch(...PARTY_ACCOUNTS)]).toEqual([500n, 0n]);
    expect(journal.debt('flat')).toMatchObject({ repaidMinor: 900n, writtenOffMinor: 100n });
  });

  test('a false payment that is reversed leaves the recovery to the true one, on its day', () => {
    journal.writeOff('write-off', 'flat', 600n, '2026-03-03');
    repay('false', 1000n, '2026-04-05');
    repay('true', 1000n, '2026-03-19');
    journal.reverse('false');

    expect([atEndOfMarch('Losses'), atEndOfMarch('Receivable'), atEndOfMarch('Credit')]).toEqual([0n, 0n, 0n]);
  });

  test('a recovered loss is met on the same day, though an order has reserved a later correction', () => {
    journal.writeOff('write-off', 'flat', 1000n, '2026-03-03');
    journal.correct('second', 'flat', 'agency', 500n, '2026-04-02');
    journal.net('order', 'agency', 500n);

    expect(days(repay('march', 1000n, '2026-03-19'))).toEqual(['2026-03-19', '2026-03-19', '2026-03-19']);
  });

  test.each([
    ['its own day', '2026-01-01', '2026-03-10'],
    ['the first open day', '2026-04-01', '2026-04-01'],
  ])('a false payment is undone on %s, though its correction was reversed on a later one', (_, firstOpenDay, day) => {
    repay('false', 400n, '2026-03-10');
    journal.reverse('correction', '2026-04-20');
    journal.firstOpenDay = firstOpenDay;

    expect(journal.reverse('false').map(({ debit, credit, postedOn }) => [debit, credit, postedOn])).toEqual([
      ['Receivable', 'Credit', day],
      ['Credit', 'Receivable', '2026-04-20'],
      ['Credit', 'Bank', day],
    ]);
    expect(journal.debt('flat')).toMatchObject({ owedMinor: 0n, repaidMinor: 0n });
  });

  test('a true payment meets the debt on its own day, once a false one is reversed', () => {
    journal.pay('false', 'agency', 1000n, { on: '2026-03-10' });
    journal.pay('true', 'agency', 1000n, { on: '2026-03-20' });

    expect(journal.reverse('false').at(-1)).toMatchObject({ creditId: 'true', postedOn: '2026-03-20' });
  });

  test("what a correction's reversal frees meets another debt on that reversal's day", () => {
    journal.correct('second', 'house', 'agency', 700n, '2026-03-07');
    repay('march', 1000n, '2026-03-10');
    journal.reverse('correction', '2026-03-15');

    expect([atEndOfMarch('Receivable'), atEndOfMarch('Credit')]).toEqual([0n, -300n]);
  });

  test('an order withholds on the day that it was paid, though the debt has grown since', () => {
    const withholdings = journal.net('order', 'agency', 1000n);
    journal.correct('second', 'flat', 'agency', 500n, '2026-04-02');
    repay('march', 500n, '2026-03-20');

    expect(days(journal.payOrder('agency', withholdings, '2026-03-30'))).toEqual(['2026-03-30']);
    expect(atEndOfMarch(...PARTY_ACCOUNTS)).toBe(-500n);
  });

  test('a write-off keeps its day, though a false payment was reversed after it', () => {
    repay('false', 100n, '2026-04-05');
    journal.reverse('false');

    expect(days(journal.writeOff('write-off', 'flat', 1000n, '2026-03-25'))).toEqual(['2026-03-25']);
  });

  test('a write-off is reversed on the day given, though the debt has moved since', () => {
    journal.writeOff('write-off', 'flat', 600n, '2026-03-03');
    repay('april', 100n, '2026-04-05');

    expect(days(journal.reverse('write-off', '2026-03-25'))).toEqual(['2026-03-25']);
  });
});

describe('a refund of 20 March', () => {
  test('takes the credit that had come by then', () => {
    journal.pay('april', 'agency', 100n, { on: '2026-04-01' });
    journal.pay('march', 'agency', 100n, { on: '2026-03-01' });

    expect(journal.refund('refund', 'agency', 100n, '2026-03-20')).toMatchObject([
      { creditId: 'march', postedOn: '2026-03-20' },
    ]);
  });

  test('takes that credit back from a later debt, which later credit then meets', () => {
    journal.pay('march', 'agency', 100n, { on: '2026-03-01' });
    journal.pay('april', 'agency', 100n, { on: '2026-04-01' });
    journal.correct('correction', 'flat', 'agency', 100n, '2026-04-05');
    journal.refund('refund', 'agency', 100n, '2026-03-20');

    expect([atEndOfMarch('Bank'), journal.debt('flat').repaidMinor]).toEqual([0n, 100n]);
  });

  test('finds its credit, though a later refund was entered first', () => {
    journal.pay('march', 'agency', 100n, { on: '2026-03-01' });
    journal.pay('april', 'agency', 120n, { on: '2026-04-01' });
    journal.refund('later', 'agency', 110n, '2026-04-20');

    expect(days(journal.refund('refund', 'agency', 100n, '2026-03-20'))).toEqual(['2026-03-20']);
  });

  test('keeps its day, though its credit came later', () => {
    journal.pay('small', 'agency', 10n, { on: '2026-03-01' });
    journal.unconfirmed.add('typed');
    journal.pay('typed', 'agency', 10n, { on: '2026-03-02' });
    journal.correct('correction', 'flat', 'agency', 150n, '2026-03-10');
    journal.setDisputed('flat', true);
    journal.pay('april', 'agency', 200n, { on: '2026-04-10' });

    expect(days(journal.refund('refund', 'agency', 100n, '2026-03-20'))).toEqual(['2026-03-20']);
    expect([atEndOfMarch('Bank'), atEndOfMarch('Credit')]).toEqual([-80n, 100n]);
  });

  test('that the bank shows spares a disputed debt, if another has taken enough', () => {
    journal.pay('march', 'agency', 210n, { on: '2026-03-01' });
    journal.correct('first', 'house', 'agency', 100n, '2026-04-05');
    journal.correct('second', 'flat', 'agency', 150n, '2026-04-06');
    journal.setDisputed('flat', true);
    journal.inStatements.add('refund');
    journal.refund('refund', 'agency', 100n, '2026-03-20');

    expect([journal.debt('house').repaidMinor, journal.debt('flat').repaidMinor]).toEqual([0n, 110n]);
  });

  test('that the bank shows leaves the rest of a payment with the loss that it names', () => {
    journal.pay('february', 'agency', 90n, { on: '2026-02-20' });
    journal.correct('first', 'house', 'agency', 90n, '2026-04-05');
    journal.correct('second', 'flat', 'agency', 100n, '2026-04-10');
    journal.writeOff('write-off', 'flat', 100n, '2026-04-25');
    repay('march', 100n, '2026-03-01');
    journal.inStatements.add('refund');
    journal.refund('refund', 'agency', 150n, '2026-03-20');
    journal.reverse('refund');

    expect([journal.debt('house').repaidMinor, journal.debt('flat').repaidMinor]).toEqual([90n, 100n]);
  });

  test('takes confirmed credit back, though unconfirmed credit was there on the day', () => {
    journal.pay('march', 'agency', 100n, { on: '2026-03-01' });
    journal.correct('correction', 'flat', 'agency', 100n, '2026-04-05');
    journal.unconfirmed.add('typed');
    journal.pay('typed', 'agency', 100n, { on: '2026-03-05' });
    journal.pay('april', 'agency', 100n, { on: '2026-04-10' });
    journal.refund('refund', 'agency', 100n, '2026-03-20');

    expect(atEndOfMarch('Bank')).toBe(100n);
  });

  test('rests on the next confirmed credit, and March is right whether an unconfirmed payment is true or not', () => {
    journal.unconfirmed.add('march');
    journal.pay('march', 'agency', 100n, { on: '2026-03-01' });
    journal.pay('late', 'agency', 200n, { on: '2026-04-25' });
    journal.pay('april', 'agency', 200n, { on: '2026-04-10' });

    expect(journal.refund('refund', 'agency', 100n, '2026-03-20')).toMatchObject([{ creditId: 'april' }]);
    expect(atEndOfMarch('Credit')).toBe(0n);
    journal.reverse('march');
    expect(atEndOfMarch('Credit')).toBe(100n);
  });

  /** Only the bank's word can leave a debt less repaid. */
  function refundByLine(amountMinor: bigint) {
    const refund = () => journal.refund('refund', 'agency', amountMinor, '2026-03-20');
    expect(refund).toThrow('match its line as a refund');
    journal.inStatements.add('refund');
    refund();
  }

  test('that the bank shows leaves a disputed debt the rest of what had met it, and no other credit', () => {
    journal.pay('march', 'agency', 150n, { on: '2026-03-01' });
    journal.correct('correction', 'flat', 'agency', 1000n, '2026-04-05');
    journal.setDisputed('flat', true);
    journal.pay('april', 'agency', 800n, { on: '2026-04-10' });
    refundByLine(100n);

    expect([atEndOfMarch('Bank'), journal.debt('flat').repaidMinor]).toEqual([50n, 50n]);
  });

  test('that the bank shows undoes the recovery of a loss, until it is reversed', () => {
    journal.correct('correction', 'flat', 'agency', 100n, '2026-03-01');
    journal.writeOff('write-off', 'flat', 100n, '2026-03-03');
    repay('false', 100n, '2026-03-05');
    repay('true', 100n, '2026-03-10');
    journal.reverse('false');
    journal.pay('april', 'agency', 100n, { on: '2026-04-10' });
    refundByLine(40n);
    expect([atEndOfMarch('Bank'), atEndOfMarch('Losses'), atEndOfMarch('Receivable')]).toEqual([60n, 40n, 0n]);

    journal.reverse('refund');
    expect([atEndOfMarch('Bank'), atEndOfMarch('Losses'), atEndOfMarch('Credit')]).toEqual([100n, 0n, 0n]);
  });
});
