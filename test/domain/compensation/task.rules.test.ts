import { describe, expect, test } from '@jest/globals';
import { accrualBalance, type Books } from '../../../src/domain/compensation/accrual-balance.js';
import { nextStep } from '../../../src/domain/compensation/next-step.js';
import { reopens, requireCorrectable, requireWaivable, resolutionBy } from '../../../src/domain/compensation/task.js';
import { codeOf } from '../refusal.js';
import { books, correction, debt, PLANNED, waiver, writeOff } from './books.js';
import { inEnglish } from '../../support/english.js';

const PAID = 'cancel-forbidden-paid';
const balanceOf = (fields: Partial<Books> = {}) => accrualBalance(books(fields), 'commission');
const repaidUnconfirmed = (branch: 'commission' | 'referral'): Partial<Books> => ({
  adjustments: [correction(1000n)],
  debts: [debt(600n, { repaidMinor: 600n })],
  unconfirmed: [{ paymentId: 'payment', branch }],
});
const accrual = (status: Parameters<typeof requireWaivable>[0]['status'] = 'Paid') => ({ id: 'commission', status });

describe('a correction of a commission of 1000, of which 100 is corrected and 300 waits', () => {
  const balance = balanceOf({ adjustments: [correction(100n), correction(300n, PLANNED)] });

  test.each([
    [600n, 'allowed'],
    [601n, 'REWARDS_EXCEEDS_ACCRUAL'],
    [0n, 'REWARDS_EXCEEDS_ACCRUAL'],
  ])('for %s: %s', (amount, code) => {
    expect(codeOf(() => requireCorrectable(PAID, accrual(), balance, amount))).toBe(code);
  });

  test.each([
    ['MoneyReceived', 'allowed'],
    ['Confirmed', 'REWARDS_NO_MONEY_MOVED'],
    ['Cancelled', 'REWARDS_NO_MONEY_MOVED'],
  ] as const)('when it is %s: %s', (status, code) => {
    expect(codeOf(() => requireCorrectable(null, accrual(status), balance, 1n))).toBe(code);
  });

  test('is refused when only a stranger has cancelled the deal', () => {
    expect(codeOf(() => requireCorrectable('tenant-mismatch', accrual(), balance, 1n))).toBe('REWARDS_TENANT_MISMATCH');
  });
});

describe('a waiver', () => {
  test.each([
    ['covers the rest after a correction', [correction(990n)], 'allowed'],
    ['waits for an undecided correction', [correction(10n, PLANNED)], 'REWARDS_UNDECIDED'],
    ['has nothing to cover after a correction of everything', [correction(1000n)], 'REWARDS_EXCEEDS_ACCRUAL'],
    ['is not given twice', [waiver(1000n)], 'REWARDS_EXCEEDS_ACCRUAL'],
  ])('%s', (_, adjustments, code) => {
    expect(codeOf(() => requireWaivable(accrual(), balanceOf({ adjustments })))).toBe(code);
  });

  test('does not bring back a cancelled accrual', () => {
    expect(codeOf(() => requireWaivable(accrual('Cancelled'), balanceOf()))).toBe('REWARDS_NO_MONEY_MOVED');
  });
});

describe('the task of a commission of 1000', () => {
  const all = [correction(1000n)];

  test.each<[string, Partial<Books>, string | null]>([
    ['is open at first', {}, null],
    ['is open while 10 is uncorrected', { adjustments: [correction(990n)] }, null],
    ['is open while its correction waits', { adjustments: [correction(990n), correction(10n, PLANNED)] }, null],
    ['is open while a kopeck is owed', { adjustments: all, debts: [debt(600n, { repaidMinor: 599n })] }, null],
    [
      'is corrected when the debt is repaid or written off',
      { adjustments: all, debts: [debt(600n, { repaidMinor: 599n, writtenOffMinor: 1n })] },
      'Corrected',
    ],
    ['is open while the payment that met its debt is unconfirmed', repaidUnconfirmed('commission'), null],
    ["is corrected though a payment of the referral's debt is unconfirmed", repaidUnconfirmed('referral'), 'Corrected'],
    ['is waived when the rest is', { adjustments: [correction(100n), waiver(900n)] }, 'Waived'],
    [
      'is open after a waiver, while a debt is',
      { adjustments: [correction(100n), waiver(900n)], debts: [debt(60n)] },
      null,
    ],
  ])('%s', (_, fields, resolution) => {
    expect(resolutionBy(balanceOf(fields))).toBe(resolution);
  });
});

describe('another cancellation', () => {
  const STRANGER = 'tenant-mismatch';
  const [NONE, STANDS] = [false, true].map((stands) => ({ stands, lapsedNow: false }));
  const LAPSED = { stands: false, lapsedNow: true };

  test.each([
    ['reopens a task whose waiver has lapsed', PAID, 'Waived', PAID, LAPSED, true],
    ['leaves a task whose waiver stands', PAID, 'Waived', PAID, STANDS, false],
    ['leaves a corrected task', PAID, 'Corrected', PAID, NONE, false],
    ['leaves a settled task', PAID, 'Settled', PAID, NONE, false],
    ["by the developer reopens what was settled after a stranger's", STRANGER, 'Settled', PAID, NONE, true],
    ['by a stranger reopens nothing', PAID, 'Waived', STRANGER, LAPSED, false],
  ] as const)('%s', (_, earlier, resolution, reason, waiver, isReopened) => {
    expect(reopens({ reason: earlier, resolution }, reason, waiver!)).toBe(isReopened);
  });
});

describe('the next step', () => {
  const free = { receipt: undefined, sentOrderId: null };

  test.each<[string, Partial<Books>]>([
    ['Propose a correction to take the money back', {}],
    ['approve or reject the correction', { adjustments: [correction(10n, PLANNED)] }],
    ['Wait for the approval service', { adjustments: [correction(10n, { status: 'InApproval' })] }],
    ['adopt the correction', { adjustments: [correction(10n, { ...PLANNED, proposedBy: null })] }],
    ['Correct the rest', { adjustments: [correction(10n)] }],
    ['Record the repayments', { adjustments: [correction(1000n)], debts: [debt(600n)] }],
    ['have an approver confirm it', repaidUnconfirmed('commission')],
    ['reject the write-off', { adjustments: [correction(1000n), writeOff(600n, PLANNED)], debts: [debt(600n)] }],
  ])('for a paid commission says "%s"', (words, fields) => {
    expect(inEnglish(nextStep({ reason: PAID, ready: false }, balanceOf(fields), free))).toContain(words);
  });

  test.each([
    ['Release the lines', 'cancel-forbidden-in-payout', false, {}],
    ['Retry to cancel it', 'cancel-forbidden-in-payout', true, {}],
    ['order-7 is at the bank', 'cancel-forbidden-in-payout', false, { sentOrderId: 'order-7' }],
    ['out of the draft receipt', 'cancel-forbidden-in-receipt', false, { receipt: 'Draft' }],
    ['Import the commission as MoneyReceived', 'cancel-forbidden-in-receipt', false, { receipt: 'Registered' }],
  ] as const)('for an unpaid one says "%s"', (words, reason, ready, where) => {
    expect(inEnglish(nextStep({ reason, ready }, balanceOf(), { ...free, ...where }))).toContain(words);
  });
});
