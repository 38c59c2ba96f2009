import { beforeEach, describe, expect, test } from '@jest/globals';
import { codeOf } from '../refusal.js';
import { days, DEVELOPER, Journal, lines } from './journal.js';

let journal: Journal;
beforeEach(() => void (journal = new Journal('2026-03-10')));

describe('a correction', () => {
  test('makes the agency owe what it was paid, and the same sum due back to the developer', () => {
    const entries = journal.correct('correction', 'flat', 'agency', 150_000_00n);

    expect(lines(entries)).toEqual(['Receivable/Corrections 15000000 flat', 'Corrections/DueBack 15000000 flat']);
    expect(entries).toMatchObject([
      { kind: 'DebtRaised', partyId: 'agency', postedOn: '2026-03-10', documentId: 'correction' },
      { kind: 'RefundDue', partyId: DEVELOPER, debtId: null },
    ]);
  });

  test('of the same accrual adds to its debt', () => {
    const [first] = journal.correct('first', 'flat', 'agency', 600n);
    const [second] = journal.correct('second', 'flat', 'agency', 401n);

    expect(second!.debtId).toBe(first!.debtId);
    expect(journal.debt('flat')).toMatchObject({ owedMinor: 1001n, repaidMinor: 0n });
  });

  test('is met at once from credit that the agency has, on the day of the debt', () => {
    journal.pay('advance', 'agency', 300n, { on: '2026-02-01' });
    const applied = journal.correct('correction', 'flat', 'agency', 1000n)[1];

    expect(applied).toMatchObject({ amountMinor: 300n, postedOn: '2026-03-10', documentId: 'advance' });
    expect(journal.debt('flat')).toMatchObject({ owedMinor: 1000n, repaidMinor: 300n });
  });
});

describe('a payment by an agency that owes 500 for an older deal and 300 for a newer', () => {
  beforeEach(() => {
    journal.correct('first', 'older', 'agency', 500n);
    journal.today = '2026-03-20';
    journal.correct('second', 'newer', 'agency', 300n);
    journal.today = '2026-04-10';
  });

  test('meets the older debt first', () => {
    expect(lines(journal.pay('payment', 'agency', 501n))).toEqual([
      'Bank/Credit 501',
      'Credit/Receivable 500 older',
      'Credit/Receivable 1 newer',
    ]);
  });

  test('meets first the debt that it names', () => {
    expect(lines(journal.pay('payment', 'agency', 400n, { deals: ['newer'] }))).toEqual([
      'Bank/Credit 400 newer',
      'Credit/Receivable 300 newer',
      'Credit/Receivable 100 older',
    ]);
  });

  test('of 850 leaves 50 to its credit', () => {
    journal.pay('payment', 'agency', 850n);
    expect(journal.creditsOf('agency')).toMatchObject([{ id: 'payment', remainingMinor: 50n }]);
  });

  test("meets no other party's debt", () => {
    expect(lines(journal.pay('payment', 'partner', 100n))).toEqual(['Bank/Credit 100']);
  });

  test('passes over a disputed debt, and meets it when it is upheld', () => {
    journal.setDisputed('older', true);
    expect(lines(journal.pay('payment', 'agency', 400n))).toEqual(['Bank/Credit 400', 'Credit/Receivable 300 newer']);
    expect(lines(journal.setDisputed('older', false))).toEqual(['Credit/Receivable 100 older']);
  });

  test('meets a disputed debt that it names', () => {
    journal.setDisputed('older', true);
    expect(lines(journal.pay('payment', 'agency', 400n, { deals: ['older'] }))).toContain(
      'Credit/Receivable 400 older',
    );
  });

  test('leaves alone what a payout order has reserved', () => {
    journal.net('item', 'agency', 450n);
    expect(lines(journal.pay('payment', 'agency', 100n)).slice(1)).toEqual([
      'Credit/Receivable 50 older',
      'Credit/Receivable 50 newer',
    ]);
  });

  test('is posted on the day of the transfer, and meets no debt before that was raised', () => {
    const entries = journal.pay('payment', 'agency', 800n, { on: '2026-03-15' });
    expect(days(entries)).toEqual(['2026-03-15', '2026-03-15', '2026-03-20']);
  });

  test('from a closed month is posted on the first open day, and keeps the date on its paper', () => {
    journal.firstOpenDay = '2026-04-01';
    expect(journal.pay('payment', 'agency', 1n, { on: '2026-03-31' })).toMatchObject(
      Array(2).fill({ postedOn: '2026-04-01', documentDate: '2026-03-31' }),
    );
  });

  test('is refused if it is of nothing, or dated tomorrow', () => {
    expect(codeOf(() => journal.pay('payment', 'agency', 0n))).toBe('REWARDS_AMOUNT_INVALID');
    expect(codeOf(() => journal.pay('payment', 'agency', 1n, { on: '2026-04-11' }))).toBe('REWARDS_REQUEST_INVALID');
  });
});

describe('a write-off of a debt of 1000, of which 300 is repaid and 200 reserved', () => {
  beforeEach(() => {
    journal.correct('correction', 'flat', 'agency', 1000n);
    journal.pay('payment', 'agency', 300n);
    journal.net('item', 'agency', 200n);
  });

  test('takes the other 500 as a loss', () => {
    expect(lines(journal.writeOff('write-off', 'flat', 500n))).toEqual(['Losses/Receivable 500 flat']);
    expect(journal.debt('flat')).toMatchObject({ owedMinor: 1000n, repaidMinor: 300n, writtenOffMinor: 500n });
  });

  test.each([501n, 0n])('cannot be of %s', (amount) => {
    expect(codeOf(() => journal.writeOff('write-off', 'flat', amount))).toBe('REWARDS_EXCEEDS_DEBT');
  });
});

describe('a payment of 1100, after 600 of a debt of 1000 was written off on 20 March', () => {
  beforeEach(() => {
    journal.correct('correction', 'flat', 'agency', 1000n);
    journal.today = '2026-03-20';
    journal.writeOff('write-off', 'flat', 600n);
  });

  test('meets the rest of the debt that it names, recovers the loss, and leaves only 100 as credit', () => {
    expect(lines(journal.pay('payment', 'agency', 1100n, { deals: ['flat'] }))).toEqual([
      'Bank/Credit 1100 flat',
      'Credit/Receivable 400 flat',
      'Receivable/Losses 600 flat',
      'Credit/Receivable 600 flat',
    ]);
    expect(journal.debt('flat')).toMatchObject({ repaidMinor: 1000n, writtenOffMinor: 0n });
    expect(journal.creditsOf('agency')).toMatchObject([{ remainingMinor: 100n }]);
  });

  test('recovers no loss before it arose', () => {
    const entries = journal.pay('payment', 'agency', 1100n, { on: '2026-03-15', deals: ['flat'] });
    expect(days(entries)).toEqual(['2026-03-15', '2026-03-15', '2026-03-20', '2026-03-20']);
  });

  test('recovers nothing unless it names the debt', () => {
    expect(lines(journal.pay('payment', 'agency', 1100n))).toEqual(['Bank/Credit 1100', 'Credit/Receivable 400 flat']);
  });
});

describe('a refund of credit, after payments of 100 in January and 200 in February', () => {
  beforeEach(() => {
    journal.pay('january', 'agency', 100n, { on: '2026-01-15' });
    journal.pay('february', 'agency', 200n, { on: '2026-02-15' });
  });

  test('takes what had come by its day, and the rest in advance', () => {
    const entries = journal.refund('refund', 'agency', 250n, '2026-02-01');

    expect(entries).toMatchObject([
      { id: 'refund', creditId: 'january', amountMinor: 100n, postedOn: '2026-02-01' },
      { id: expect.not.stringMatching(/^refund$/), creditId: 'february', amountMinor: 150n, postedOn: '2026-02-01' },
    ]);
    expect(journal.creditsOf('agency')).toMatchObject([{ remainingMinor: 0n }, { remainingMinor: 50n }]);
  });

  test('takes nothing of a payment that is unconfirmed', () => {
    journal.unconfirmed.add('january');
    expect(codeOf(() => journal.refund('refund', 'agency', 201n))).toBe('REWARDS_PAYMENT_UNCONFIRMED');
    expect(journal.refund('refund', 'agency', 200n)).toMatchObject([{ creditId: 'february', amountMinor: 200n }]);
  });

  test('takes nothing that is credit only because an unconfirmed payment has met a debt', () => {
    journal.unconfirmed.add('january');
    journal.correct('correction', 'flat', 'agency', 100n);
    expect(codeOf(() => journal.refund('refund', 'agency', 101n))).toBe('REWARDS_PAYMENT_UNCONFIRMED');
    expect(codeOf(() => journal.refund('refund', 'agency', 100n))).toBe('allowed');
  });

  test('may be of all 300, and no more', () => {
    expect(codeOf(() => journal.refund('refund', 'agency', 301n))).toBe('REWARDS_EXCEEDS_DUE');
    expect(lines(journal.refund('refund', 'agency', 300n))).toEqual(['Credit/Bank 200', 'Credit/Bank 100']);
  });
});

describe('a refund to a developer, who was due 100 in March and 100 more in April', () => {
  beforeEach(() => {
    for (const day of ['2026-03-01', '2026-04-20']) {
      journal.today = day;
      journal.correct(day, day, 'agency', 100n);
    }
  });

  test('keeps its day, also if so much was not due yet', () => {
    const postedOn = (id: string) => days(journal.refund(id, DEVELOPER, 80n, '2026-03-05'));
    expect([postedOn('first'), postedOn('second')]).toEqual([['2026-03-05'], ['2026-03-05']]);
  });

  test("does not put off the reversal of March's correction", () => {
    journal.refund('refund', DEVELOPER, 100n, '2026-03-05');
    expect(days(journal.reverse('2026-03-01', '2026-03-25'))).toEqual(['2026-03-25', '2026-03-25']);
  });

  test('may be of all 200, though nothing has been recovered, and no more', () => {
    expect(codeOf(() => journal.refund('refund', DEVELOPER, 201n))).toBe('REWARDS_EXCEEDS_DUE');
    expect(lines(journal.refund('refund', DEVELOPER, 200n))).toEqual(['DueBack/Bank 200']);
  });
});
