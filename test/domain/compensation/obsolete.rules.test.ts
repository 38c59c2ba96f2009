import { describe, expect, test } from '@jest/globals';
import type { AdjustmentFacts, Books } from '../../../src/domain/compensation/accrual-balance.js';
import { requireReversible, whyObsolete } from '../../../src/domain/compensation/obsolete.js';
import { codeOf } from '../refusal.js';
import {
  AT_THE_BANK,
  books,
  cancellationBy,
  commission,
  correction,
  debt,
  PLANNED,
  waiver,
  writeOff,
} from './books.js';

type Example = [string, AdjustmentFacts, Partial<Books>, string];

const BORIS_PAID = { commission: commission({ lines: commission().lines.map((line) => ({ ...line, paid: true })) }) };
const BY_STRANGER = { markers: [cancellationBy('stranger')] };
const CANCELLED = { commission: commission({ status: 'Cancelled' }) };

describe('by the time of its approval', () => {
  const proposed = correction(100n, PLANNED);
  const repaid = { debts: [debt(600n, { repaidMinor: 100n })] };

  test.each<Example>([
    ['a correction stands if nothing has changed', proposed, {}, 'allowed'],
    ['a correction is out of date if a line has been paid', proposed, BORIS_PAID, 'REWARDS_SHARES_CHANGED'],
    ['a correction cannot change what is at the bank', proposed, AT_THE_BANK, 'REWARDS_ORDER_SENT'],
    ["a correction cannot rest on a stranger's cancellation", proposed, BY_STRANGER, 'REWARDS_TENANT_MISMATCH'],
    ['a calculation error needs no cancellation', { ...proposed, reason: 'CalculationError' }, BY_STRANGER, 'allowed'],
    ['a waiver stands though its order is at the bank', waiver(1000n, PLANNED), AT_THE_BANK, 'allowed'],
    ['a waiver is too late for a cancelled accrual', waiver(1000n, PLANNED), CANCELLED, 'REWARDS_WRONG_STATUS'],
    ['a waiver of 400 cannot come to cover 1000', waiver(400n, PLANNED), {}, 'REWARDS_WAIVER_LAPSED'],
    ['a write-off of 500 stands while 500 is outstanding', writeOff(500n, PLANNED), repaid, 'allowed'],
    ['a write-off of 501 does not', writeOff(501n, PLANNED), repaid, 'REWARDS_EXCEEDS_DEBT'],
  ])('%s', (_, proposal, fields, code) => {
    expect(whyObsolete(books({ adjustments: [proposal], ...fields }), proposal)?.code ?? 'allowed').toBe(code);
  });
});

describe('reversing a correction', () => {
  const approved = correction(100n);
  const ofPaidLines = correction(60n, { shares: approved.shares.slice(0, 1) });

  test.each<Example>([
    ['is allowed while the line that it lowered can still be paid', approved, {}, 'allowed'],
    ['waits while that line is at the bank', approved, AT_THE_BANK, 'REWARDS_ORDER_SENT'],
    ['is refused once that line has been paid short', approved, BORIS_PAID, 'REWARDS_ALREADY_PAID'],
    ['is allowed at any time if it only raised a debt', ofPaidLines, { ...BORIS_PAID, ...AT_THE_BANK }, 'allowed'],
    ['is refused if it was never approved', correction(100n, PLANNED), {}, 'REWARDS_NOT_APPROVED'],
  ])('%s', (_, adjustment, fields, code) => {
    expect(codeOf(() => requireReversible(books({ adjustments: [adjustment], ...fields }), adjustment))).toBe(code);
  });
});
