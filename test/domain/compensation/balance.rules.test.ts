import { describe, expect, test } from '@jest/globals';
import {
  accrualBalance,
  isCorrectedAway,
  isOnHold,
  partsOf,
  payableOf,
  uncorrectedParts,
  type AdjustmentFacts,
  type Books,
  type Share,
} from '../../../src/domain/compensation/accrual-balance.js';
import { books, cancellationBy, commission, correction, debt, PLANNED, waiver, writeOff } from './books.js';

const REVERSED = { reversals: [{ status: 'Approved' }] } as const;

describe('a commission of 1000', () => {
  test.each<[string, AdjustmentFacts[], [corrected: bigint, undecided: bigint, waived: bigint, correctable: bigint]]>([
    ['can all be corrected at first', [], [0n, 0n, 0n, 1000n]],
    ['has 700 left after corrections of 100 and 200', [correction(100n), correction(200n)], [300n, 0n, 0n, 700n]],
    ['keeps 400 for a correction that waits for a person', [correction(400n, PLANNED)], [0n, 400n, 0n, 600n]],
    ['keeps it for the approval service too', [correction(400n, { status: 'InApproval' })], [0n, 400n, 0n, 600n]],
    ['gets back what is rejected', [correction(400n, { status: 'Rejected' })], [0n, 0n, 0n, 1000n]],
    ['gets back what is withdrawn', [correction(400n, { status: 'Cancelled' })], [0n, 0n, 0n, 1000n]],
    ['gets back what is reversed', [correction(400n, REVERSED)], [0n, 0n, 0n, 1000n]],
    ['stays corrected while a reversal waits', [correction(400n, { reversals: [PLANNED] })], [400n, 0n, 0n, 600n]],
    ['has nothing left once the rest is waived', [correction(400n), waiver(600n)], [400n, 0n, 600n, 0n]],
    ['gives no part to a write-off', [correction(400n), writeOff(240n)], [400n, 0n, 0n, 600n]],
    ["gives no part to the referral's correction", [correction(50n, { branch: 'referral' })], [0n, 0n, 0n, 1000n]],
  ])('%s', (_, adjustments, [correctedMinor, undecidedMinor, waivedMinor, correctableMinor]) => {
    expect(accrualBalance(books({ adjustments }), 'commission')).toMatchObject({
      correctedMinor,
      undecidedMinor,
      waivedMinor,
      correctableMinor,
    });
  });

  test('has outstanding what its own debts lack, reserved or not', () => {
    const debts = [
      debt(600n, { repaidMinor: 100n, writtenOffMinor: 20n, reservedMinor: 5n }),
      debt(300n),
      debt(50n, { branch: 'referral' }),
    ];
    expect(accrualBalance(books({ debts }), 'commission').outstandingMinor).toBe(780n);
  });
});

describe('the hold', () => {
  test.each<[string, AdjustmentFacts, boolean]>([
    ['is lifted by an approved waiver', waiver(1000n), false],
    ['stays while the waiver waits', waiver(1000n, PLANNED), true],
    ['returns when the waiver is reversed', waiver(1000n, REVERSED), true],
    ["stays after the referral's waiver", waiver(50n, { branch: 'referral' }), true],
    ['stays after a correction of everything', correction(1000n), true],
  ])('%s', (_, adjustment, isHeld) => {
    expect(isOnHold(books({ adjustments: [adjustment] }), 'commission')).toBe(isHeld);
  });

  test('is not on a deal that stands', () => {
    expect(isOnHold(books({ markers: [] }), 'commission')).toBe(false);
  });
});

describe('a waiver', () => {
  const [developer, stranger] = [cancellationBy('developer'), cancellationBy('stranger')];
  const again = { ...developer, cancelledAgainAt: new Date('2026-03-11T07:00:00Z') };

  test.each<[string, Partial<AdjustmentFacts>, Books['markers'], bigint]>([
    ['lapses when the deal is cancelled again', {}, [again], 0n],
    ['stands if it answered that cancellation too', { cancelledAt: again.cancelledAgainAt }, [again], 1000n],
    ["stands against a stranger's cancellation", { cancelledBy: 'stranger' }, [stranger], 1000n],
    ['lapses when the developer cancels after the stranger', { cancelledBy: 'stranger' }, [stranger, developer], 0n],
    ['lapses when an amendment has gone beyond it', { lapse: {} }, [developer], 0n],
    ['that was stored without a time stands', { cancelledAt: null }, [developer], 1000n],
    ['that was stored without a time lapses too', { cancelledAt: null }, [again], 0n],
  ])('%s', (_, fields, markers, waivedMinor) => {
    const deal = books({ markers, adjustments: [waiver(1000n, fields)] });
    expect(accrualBalance(deal, 'commission')).toMatchObject({ waivedMinor, correctableMinor: 1000n - waivedMinor });
  });
});

describe('who has the money', () => {
  const told = (parts: Share[]) =>
    parts.map(
      ({ recipientId, amountMinor, wasPaid }) => `${recipientId} ${amountMinor} ${wasPaid ? 'paid' : 'unpaid'}`,
    );
  const paid = (paidByLines: boolean) => {
    const lines = commission().lines.map((line) => ({ ...line, paid: true }));
    return told(partsOf(books({ commission: commission({ status: 'Paid', paidByLines, lines }) }), 'commission'));
  };

  test('of a commission that orders have paid: its recipients, and nobody has the rest', () => {
    expect(paid(true)).toEqual(['anna 600 paid', 'boris 300 paid', 'null 100 unpaid']);
  });

  test('of a commission that was imported as paid: the agency has the rest', () => {
    expect(paid(false)).toEqual(['anna 600 paid', 'boris 300 paid', 'agency 100 paid']);
  });

  test('of a referral: its partner, once it is paid', () => {
    const approved = books({ referral: { partnerId: 'partner', status: 'Approved', amountMinor: 50n } });
    expect(told(partsOf(books(), 'referral'))).toEqual(['partner 50 paid']);
    expect(told(partsOf(approved, 'referral'))).toEqual(['partner 50 unpaid']);
  });

  test('after an approved correction of 100 and a proposed one of 400: each has half left to correct', () => {
    const adjustments = [correction(100n), correction(400n, PLANNED), correction(200n, { status: 'Rejected' })];
    expect(told(uncorrectedParts(books({ adjustments }), 'commission'))).toEqual([
      'anna 300 paid',
      'boris 150 unpaid',
      'null 50 unpaid',
    ]);
  });
});

describe('a line', () => {
  const [paid, unpaid] = commission().lines;

  test('pays less by what was corrected before it was paid, and by nothing else', () => {
    const deal = books({ adjustments: [correction(100n), correction(400n, PLANNED), correction(200n, REVERSED)] });
    expect([payableOf(deal, paid!), payableOf(deal, unpaid!)]).toEqual([600n, 270n]);
  });

  test('is corrected away when nothing is left of it, unless it never had anything', () => {
    const after = (amount: bigint) => books({ adjustments: [correction(amount)] });
    expect(isCorrectedAway(after(1000n), unpaid!)).toBe(true);
    expect(isCorrectedAway(after(990n), unpaid!)).toBe(false);
    expect(isCorrectedAway(after(1000n), { id: 'line-c', amountMinor: 0n })).toBe(false);
  });
});
