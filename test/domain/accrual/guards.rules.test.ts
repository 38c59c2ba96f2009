import { describe, expect, test } from '@jest/globals';
import { PAYOUT_ORDER_STATUSES } from '../../../src/domain/accrual/accrual.js';
import {
  requireAmount,
  requireNoHold,
  requireOneDeveloper,
  requireOrderStatus,
  requireRoom,
  requireStatus,
  whyAtTheBank,
  whyUndecided,
} from '../../../src/domain/accrual/guards.js';
import { AT_THE_BANK, books, correction, PLANNED, waiver } from '../compensation/books.js';
import { codeOf } from '../refusal.js';

test("a cancelled deal's money does not move, but for the accrual that has been waived", () => {
  const deal = books({ adjustments: [waiver(1000n)] });
  expect(codeOf(() => requireNoHold(deal, 'referral'))).toBe('REWARDS_DEAL_ON_HOLD');
  expect(codeOf(() => requireNoHold(deal, 'commission'))).toBe('allowed');
});

test('an accrual is not paid while a correction of it waits for a decision', () => {
  const waiting = books({ markers: [], adjustments: [correction(100n, PLANNED)] });
  expect(whyUndecided(waiting, 'commission')?.code).toBe('REWARDS_UNDECIDED');
  expect(whyUndecided(waiting, 'referral')).toBeNull();
  expect(whyUndecided(books({ adjustments: [correction(100n)] }), 'commission')).toBeNull();
});

test('an accrual does not change while its order is at the bank', () => {
  expect(whyAtTheBank(books(AT_THE_BANK), 'commission')).toMatchObject({
    code: 'REWARDS_ORDER_SENT',
    message: expect.stringContaining('order-7'),
  });
  expect(whyAtTheBank(books(AT_THE_BANK), 'referral')).toBeNull();
});

test('a step out of turn is told which statuses it needs', () => {
  const accrual = { id: 'c-1', status: 'PendingConfirmation' } as const;
  expect(() => requireStatus(accrual, 'Confirmed', 'MoneyReceived')).toThrow(
    'Accrual c-1 is PendingConfirmation, and must be Confirmed or MoneyReceived.',
  );
  expect(codeOf(() => requireStatus(accrual, 'Confirmed', 'PendingConfirmation'))).toBe('allowed');
});

describe('a payout order that is open, sent, paid or cancelled', () => {
  const codes = (needed: 'Open' | 'Sent') =>
    PAYOUT_ORDER_STATUSES.map((status) => codeOf(() => requireOrderStatus({ id: 'order-7', status }, needed)));

  test('is changed only while it is open', () => {
    expect(codes('Open')).toEqual(['allowed', 'REWARDS_ORDER_SENT', 'REWARDS_ALREADY_PAID', 'REWARDS_ORDER_CANCELLED']);
  });

  test('has an item returned only while it is sent', () => {
    expect(codes('Sent').slice(0, 2)).toEqual(['REWARDS_ORDER_NOT_SENT', 'allowed']);
  });
});

test('an order takes its 500th item, and no 501st', () => {
  expect([499, 500].map((items) => codeOf(() => requireRoom('The order', Array(items))))).toEqual([
    'allowed',
    'REWARDS_FULL',
  ]);
});

test("a receipt is one developer's payment", () => {
  const of = (...ids: string[]) => ids.map((developerCompanyId) => ({ developerCompanyId }));
  expect(codeOf(() => requireOneDeveloper('receipt', of('north', 'north')))).toBe('allowed');
  expect(codeOf(() => requireOneDeveloper('receipt', of('north', 'north', 'south')))).toBe('REWARDS_OTHER_DEVELOPER');
});

test('an amount of 1.005 is one in dinars, and is not rounded to one in roubles', () => {
  expect(requireAmount('1.005', 'KWD')).toEqual({ amountMinor: 1005n, currency: 'KWD' });
  expect(codeOf(() => requireAmount('1.005', 'RUB'))).toBe('REWARDS_AMOUNT_INVALID');
});
