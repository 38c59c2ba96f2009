import { describe, expect, test } from '@jest/globals';
import { availableOf, outstandingOf, requireWritableOff } from '../../../src/domain/compensation/debt.js';
import { codeOf } from '../refusal.js';
import { debt } from './books.js';

describe('a debt of 1000, with 300 repaid, 100 written off and 200 reserved', () => {
  const given = { ...debt(1000n, { repaidMinor: 300n, writtenOffMinor: 100n, reservedMinor: 200n }), currency: 'RUB' };

  test('has 600 outstanding, of which 400 is available', () => {
    expect([outstandingOf(given), availableOf(given)]).toEqual([600n, 400n]);
  });

  test.each([
    { waiting: 0n, amountMinor: 400n, currency: 'RUB', code: 'allowed' },
    { waiting: 0n, amountMinor: 401n, currency: 'RUB', code: 'REWARDS_EXCEEDS_DEBT' },
    { waiting: 0n, amountMinor: 0n, currency: 'RUB', code: 'REWARDS_EXCEEDS_DEBT' },
    { waiting: 0n, amountMinor: 1n, currency: 'USD', code: 'REWARDS_WRONG_CURRENCY' },
    { waiting: 150n, amountMinor: 250n, currency: 'RUB', code: 'allowed' },
    { waiting: 150n, amountMinor: 251n, currency: 'RUB', code: 'REWARDS_EXCEEDS_DEBT' },
  ])('a write-off of $amountMinor in $currency, while $waiting waits for a decision: $code', (each) => {
    expect(codeOf(() => requireWritableOff(given, each.waiting, each))).toBe(each.code);
  });
});
