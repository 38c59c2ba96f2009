import { describe, expect, test } from '@jest/globals';
import {
  pairLines,
  requireLinesAmendable,
  requireLinesFit,
  requireMendable,
} from '../../../src/domain/accrual/amendment.js';
import { codeOf } from '../refusal.js';

type Accrual = Parameters<typeof requireMendable>[0];

const free = { payoutOrderItemId: null, paid: false };
const commission = (fields = {}): Accrual => ({
  id: 'c',
  status: 'Confirmed',
  lines: [free],
  receipt: null,
  ...fields,
});
const referral = (fields = {}): Accrual => ({ id: 'r', status: 'Approved', payoutOrderItemId: null, ...fields });
const line = (recipientId: string, amountMinor: bigint) => ({ recipientId, amountMinor });

describe('one person mends', () => {
  const ordered = { payoutOrderItemId: 'item' };

  test.each([
    ['a confirmed commission', commission(), 'allowed'],
    ['a commission whose receipt was cancelled', commission({ receipt: { status: 'Cancelled' } }), 'allowed'],
    ['an approved referral', referral(), 'allowed'],
    ['no commission in a draft receipt', commission({ receipt: { status: 'Draft' } }), 'REWARDS_ALREADY_IN_RECEIPT'],
    ['no commission with a line in an order', commission({ lines: [free, ordered] }), 'REWARDS_ALREADY_IN_PAYOUT'],
    ['no referral in an order', referral(ordered), 'REWARDS_ALREADY_IN_PAYOUT'],
    ['no commission with a paid line', commission({ lines: [free, { ...free, paid: true }] }), 'REWARDS_WRONG_STATUS'],
    ['no commission whose money has come', commission({ status: 'MoneyReceived' }), 'REWARDS_WRONG_STATUS'],
    ['no paid referral', referral({ status: 'Paid' }), 'REWARDS_WRONG_STATUS'],
    ['nothing that is cancelled', referral({ status: 'Cancelled' }), 'REWARDS_WRONG_STATUS'],
  ])('%s', (_, accrual, code) => {
    expect(codeOf(() => requireMendable(accrual))).toBe(code);
  });
});

describe('the lines', () => {
  test('of a commission of 1000 may add up to 1000, and to no more', () => {
    const code = (second: bigint) =>
      codeOf(() => requireLinesFit({ id: 'c', amountMinor: 1000n }, [line('anna', 600n), line('boris', second)]));
    expect([399n, 400n, 401n].map(code)).toEqual(['allowed', 'allowed', 'REWARDS_EXCEEDS_ACCRUAL']);
  });

  test.each([
    ['are amended once the commission is confirmed', commission({ lines: [] }), 'allowed'],
    ['are amended earlier if they were imported', commission({ status: 'PendingConfirmation' }), 'allowed'],
    ['are not given earlier', commission({ status: 'PendingConfirmation', lines: [] }), 'REWARDS_WRONG_STATUS'],
    ['are not given to a referral', referral(), 'REWARDS_REQUEST_INVALID'],
  ])('%s', (_, accrual, code) => {
    expect(codeOf(() => requireLinesAmendable(accrual))).toBe(code);
  });

  test('stay with the recipients who stay, one for one', () => {
    const stored = [line('anna', 1n), line('anna', 2n), line('boris', 3n)];
    const wanted = [line('vera', 4n), line('boris', 5n), line('anna', 6n)];

    expect(pairLines(stored, wanted)).toEqual([
      { before: line('anna', 1n), after: line('anna', 6n) },
      { before: line('anna', 2n), after: null },
      { before: line('boris', 3n), after: line('boris', 5n) },
      { before: null, after: line('vera', 4n) },
    ]);
  });
});
