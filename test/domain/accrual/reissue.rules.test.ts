import { describe, expect, test } from '@jest/globals';
import { reissuableBranches, requireNotReissued, requireRoomForCopies } from '../../../src/domain/accrual/reissue.js';
import { codeOf } from '../refusal.js';

type Deal = Parameters<typeof reissuableBranches>[0];

const deal = (fields: Partial<Deal> = {}): Deal => ({
  id: 'flat',
  commission: { status: 'Cancelled', lines: [{ paid: false }] },
  referral: { status: 'Cancelled' },
  markers: [],
  tasks: [],
  ...fields,
});
const OPEN_TASK = { tasks: [{ branch: 'referral', status: 'Open' }] } as const;

describe('a reissue', () => {
  test.each<[string, Partial<Deal>, string[]]>([
    ['both cancelled accruals', {}, ['commission', 'referral']],
    ['no paid referral, whose task may stay open', { referral: { status: 'Paid' }, ...OPEN_TASK }, ['commission']],
    ['no commission with a paid line', { commission: { status: 'Cancelled', lines: [{ paid: true }] } }, ['referral']],
  ])('copies %s', (_, fields, branches) => {
    expect(reissuableBranches(deal(fields))).toEqual(branches);
  });

  test.each<[string, Partial<Deal>, string]>([
    ['an accrual may yet be cancelled', { referral: { status: 'Approved' }, ...OPEN_TASK }, 'REWARDS_UNDECIDED'],
    ['nothing was cancelled', { commission: null, referral: { status: 'Paid' } }, 'REWARDS_NOTHING_TO_REISSUE'],
  ])('is refused when %s', (_, fields, code) => {
    expect(codeOf(() => reissuableBranches(deal(fields)))).toBe(code);
  });

  test.each([
    ['Planned', 'REWARDS_ALREADY_REISSUED'],
    ['Approved', 'REWARDS_ALREADY_REISSUED'],
    ['Rejected', 'allowed'],
    ['Cancelled', 'allowed'],
  ])('after one that is %s: %s', (status, code) => {
    expect(codeOf(() => requireNotReissued('flat', [{ id: 'earlier', status, newDealId: 'new' }]))).toBe(code);
  });

  test('needs a new deal that stands, and has no accrual of the kind', () => {
    const code = (fields: Partial<Deal>) => codeOf(() => requireRoomForCopies(deal(fields), ['commission']));

    expect(code({ commission: null })).toBe('allowed');
    expect(code({ commission: null, markers: [{}] })).toBe('REWARDS_DEAL_ON_HOLD');
    expect(code({})).toBe('REWARDS_ALREADY_RECORDED');
  });
});
