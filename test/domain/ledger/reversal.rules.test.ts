import { beforeEach, describe, expect, test } from '@jest/globals';
import { codeOf, refusalOf } from '../refusal.js';
import { days, DEVELOPER, Journal, lines } from './journal.js';

let journal: Journal;
beforeEach(() => {
  journal = new Journal('2026-03-10');
  journal.correct('correction', 'flat', 'agency', 1000n);
});

const remaining = () => journal.creditsOf('agency').map(({ remainingMinor }) => remainingMinor);

describe('reversing a payment', () => {
  test('makes the debt that it met outstanding again, by new entries of its own day that name the old ones', () => {
    const [received, applied] = journal.pay('payment', 'agency', 1200n);
    journal.today = '2026-04-02';
    const entries = journal.reverse('payment');

    expect(lines(entries)).toEqual(['Receivable/Credit 1000 flat', 'Credit/Bank 1200']);
    expect(entries.map(({ reversesId }) => reversesId)).toEqual([applied!.id, received!.id]);
    expect(days(entries)).toEqual(['2026-03-10', '2026-03-10']);
    expect([journal.debt('flat').repaidMinor, remaining()]).toEqual([0n, [0n]]);
  });

  test('undoes each allocation on the day of that allocation', () => {
    journal.pay('payment', 'agency', 1200n);
    journal.today = '2026-03-20';
    journal.correct('second', 'house', 'agency', 200n);
    journal.today = '2026-04-02';
    expect(days(journal.reverse('payment'))).toEqual(['2026-03-20', '2026-03-10', '2026-03-10']);
  });

  test('of a closed month is posted on the first open day', () => {
    journal.pay('payment', 'agency', 1200n);
    [journal.firstOpenDay, journal.today] = ['2026-04-01', '2026-04-09'];
    expect(days(journal.reverse('payment'))).toEqual(['2026-04-01', '2026-04-01']);
  });

  test("lets another payment's credit meet the debt", () => {
    journal.pay('mistaken', 'agency', 1000n);
    journal.pay('real', 'agency', 400n);
    expect(journal.reverse('mistaken').at(-1)).toMatchObject({ creditId: 'real', amountMinor: 400n });
  });

  test('lets a backdated payment meet the debt on its own day, since the debt was owed all along', () => {
    journal.today = '2026-04-02';
    journal.pay('mistaken', 'agency', 1000n, { on: '2026-03-25' });
    journal.reverse('mistaken');
    expect(days(journal.pay('real', 'agency', 1000n, { on: '2026-03-20' }))).toEqual(['2026-03-20', '2026-03-20']);
  });

  test('that recovered a write-off brings the loss back, and only then can the write-off be reversed', () => {
    journal.writeOff('write-off', 'flat', 1000n);
    journal.pay('payment', 'agency', 400n, { deals: ['flat'] });
    expect(codeOf(() => journal.reverse('write-off'))).toBe('REWARDS_RECOVERED_SINCE');

    expect(lines(journal.reverse('payment'))).toEqual([
      'Receivable/Credit 400 flat',
      'Losses/Receivable 400 flat',
      'Credit/Bank 400 flat',
    ]);
    expect(journal.debt('flat')).toMatchObject({ repaidMinor: 0n, writtenOffMinor: 1000n });
    expect(codeOf(() => journal.reverse('write-off'))).toBe('allowed');
  });

  test('that recovered a write-off lets another payment for that debt recover it', () => {
    journal.writeOff('write-off', 'flat', 1000n);
    for (const id of ['mistaken', 'real']) journal.pay(id, 'agency', 1000n, { deals: ['flat'] });
    journal.reverse('mistaken');

    expect(journal.debt('flat')).toMatchObject({ repaidMinor: 1000n, writtenOffMinor: 0n });
    expect(remaining()).toEqual([0n, 0n]);
  });

  test('waits until a refund of its money has been reversed', () => {
    journal.pay('payment', 'agency', 1200n);
    journal.refund('PP-9', 'agency', 200n);
    expect(refusalOf(() => journal.reverse('payment'))).toMatchObject({
      code: 'REWARDS_REFUNDED_SINCE',
      message: expect.stringContaining('refund PP-9'),
    });

    expect(lines(journal.reverse('PP-9'))).toEqual(['Bank/Credit 200']);
    expect(lines(journal.reverse('payment'))).toContain('Credit/Bank 1200');
  });
});

test('a refund is reversed on its own day, and a correction today', () => {
  journal.refund('refund', DEVELOPER, 1000n);
  journal.today = '2026-04-02';
  expect(days(journal.reverse('refund'))).toEqual(['2026-03-10']);
  expect(days(journal.reverse('correction'))).toEqual(['2026-04-02', '2026-04-02']);
});

describe('reversing a correction', () => {
  test('ends the debt, and what was due back to the developer', () => {
    expect(lines(journal.reverse('correction'))).toEqual([
      'DueBack/Corrections 1000 flat',
      'Corrections/Receivable 1000 flat',
    ]);
    expect(journal.debt('flat').owedMinor).toBe(0n);
  });

  test('gives back as credit both what was repaid and what was withheld from a payout', () => {
    journal.pay('payment', 'agency', 300n);
    journal.payOrder('agency', journal.net('item', 'agency', 450n));
    journal.reverse('correction');

    expect(journal.debt('flat')).toMatchObject({ owedMinor: 0n, repaidMinor: 0n });
    expect(remaining()).toEqual([300n, 450n]);
  });

  test('of 200, beside one of 1000, frees only its own part of a repayment for an older debt', () => {
    journal.correct('first', 'house', 'agency', 1000n);
    journal.correct('second', 'house', 'agency', 200n);
    journal.pay('payment', 'agency', 1200n, { deals: ['house'] });
    journal.reverse('second');

    expect(journal.debt('house')).toMatchObject({ owedMinor: 1000n, repaidMinor: 1000n });
    expect(journal.debt('flat').repaidMinor).toBe(200n);
  });

  test('takes back the newest repayments, and no more of them than it needs', () => {
    journal.correct('second', 'flat', 'agency', 200n);
    for (const id of ['oldest', 'middle', 'newest']) journal.pay(id, 'agency', id === 'newest' ? 200n : 500n);

    expect(lines(journal.reverse('second'))).toEqual([
      'DueBack/Corrections 200 flat',
      'Receivable/Credit 200 flat',
      'Corrections/Receivable 200 flat',
    ]);
    expect(remaining()).toEqual([0n, 0n, 200n]);
  });

  test('waits until a write-off of its debt has been reversed', () => {
    journal.writeOff('write-off', 'flat', 1n);
    expect(codeOf(() => journal.reverse('correction'))).toBe('REWARDS_WRITTEN_OFF_SINCE');

    expect(lines(journal.reverse('write-off'))).toEqual(['Receivable/Losses 1 flat']);
    expect(codeOf(() => journal.reverse('correction'))).toBe('allowed');
  });

  test('leaves standing a write-off that the other corrections cover', () => {
    journal.correct('second', 'flat', 'agency', 200n);
    journal.writeOff('write-off', 'flat', 1000n);
    journal.reverse('second');
    expect(journal.debt('flat')).toMatchObject({ owedMinor: 1000n, writtenOffMinor: 1000n });
  });

  test('waits while a payout order has reserved a part of its debt', () => {
    const withholdings = journal.net('item', 'agency', 1n);
    expect(codeOf(() => journal.reverse('correction'))).toBe('REWARDS_DEBT_RESERVED');

    journal.free('agency', withholdings);
    expect(codeOf(() => journal.reverse('correction'))).toBe('allowed');
  });

  test('is refused once the developer has had a kopeck of it back', () => {
    journal.refund('refund', DEVELOPER, 1n);
    expect(codeOf(() => journal.reverse('correction'))).toBe('REWARDS_REFUNDED_SINCE');
  });
});
