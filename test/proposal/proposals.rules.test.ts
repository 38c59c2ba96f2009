import { describe, expect, test } from '@jest/globals';
import { resolveCompensationSignal } from '../../src/contracts/index.js';
import { DECISION_BODIES } from '../../src/contracts/proposal.js';
import { goesBeyond } from '../../src/domain/accrual/amendment.js';
import { requireAdoptable, requireDecidable, type Proposal } from '../../src/domain/compensation/adjustment.js';
import { judgeApproval, type ApprovalFacts } from '../../src/domain/compensation/approval.js';
import { towardsDecision } from '../../src/domain/compensation/next-step.js';
import { requireSettleable } from '../../src/domain/compensation/settlement.js';
import { lastDayForOnePerson } from '../../src/domain/ledger/plan.js';
import { books, correction, debt } from '../domain/compensation/books.js';
import { inEnglish } from '../support/english.js';

const codeOf = (rule: () => void) => {
  try {
    rule();
    return null;
  } catch (error) {
    return (error as { code: string }).code;
  }
};

describe('a proposal that came by signal', () => {
  const bySignal: Proposal = { id: 'p', kind: 'Settlement', status: 'Planned', proposedBy: null };

  test('is approved only once it is adopted, and not by who adopted it', () => {
    const approve = (proposedBy: string | null) =>
      codeOf(() => requireDecidable({ ...bySignal, proposedBy }, 'Approved', { id: 'fin-4' }));
    expect([null, 'FIN-4', 'ops-17'].map(approve)).toEqual(['REWARDS_NOT_ADOPTED', 'REWARDS_OWN_APPROVAL', null]);
  });

  test('is adopted once, for as long as it is undecided', () => {
    const adopt = (fields: Partial<Proposal>) => codeOf(() => requireAdoptable({ ...bySignal, ...fields }));
    expect([adopt({}), adopt({ status: 'InApproval' })]).toEqual([null, null]);
    expect(adopt({ proposedBy: 'ops-17' })).toBe('REWARDS_ALREADY_ADOPTED');
    expect(adopt({ status: 'Cancelled' })).toBe('REWARDS_ALREADY_DECIDED');
  });
});

describe('an approval event', () => {
  const awaited = {
    ...({ id: 'c', kind: 'Correction', status: 'InApproval' } as const),
    ...{ dealId: 'd', amountMinor: 1000n, currency: 'RUB' },
  };
  const event: ApprovalFacts = {
    ...{ approvalId: 'DOC-1', verdict: 'Approved', dealId: 'd', amount: '10.00' },
    ...{ approverId: 'fin-4', editedBy: null },
  };

  test.each<[string, Partial<ApprovalFacts>, string | null, string, string]>([
    ['names nobody', { approverId: null }, 'ops-17', 'refused-without-two-people', 'names no approver'],
    ['names the proposer', { approverId: 'OPS-17' }, 'ops-17', 'refused-own-approval', 'proposer as its approver'],
    ['was changed', { editedBy: 'sre-2' }, 'ops-17', 'refused-changed-in-redrive', 'changed in a redrive'],
    [
      'was changed to reject',
      { editedBy: 'sre-2', verdict: 'Rejected' },
      null,
      'refused-changed-in-redrive',
      'redrive',
    ],
    ['finds no proposer', {}, null, 'kept-until-adopted', 'Its approval has come'],
  ])('that %s decides nothing, and the correction says why', (_, fields, proposedBy, outcome, words) => {
    const approvalOutcome = judgeApproval({ ...event, ...fields }, { ...awaited, proposedBy });
    expect(approvalOutcome).toBe(outcome);
    expect(inEnglish(towardsDecision({ ...awaited, proposedBy, approvalOutcome }))).toContain(words);
  });

  test('approves in the name of a second person, and turns down in any name or none', () => {
    expect(judgeApproval(event, { ...awaited, proposedBy: 'ops-17' })).toBe('correction-approved');
    const rejection = { ...event, verdict: 'Rejected', approverId: null } as const;
    expect(judgeApproval(rejection, { ...awaited, proposedBy: null })).toBe('correction-rejected');
  });
});

describe('a settlement', () => {
  const settle = (fields: Parameters<typeof books>[0]) =>
    codeOf(() => requireSettleable(books(fields), { branch: 'commission', amountMinor: 600n }));

  test('is refused for as long as a kopeck is outstanding', () => {
    const adjustments = [correction(400n)];
    expect(settle({ adjustments, debts: [debt(240n, { repaidMinor: 239n })] })).toBe('REWARDS_DEBT_OUTSTANDING');
    expect(settle({ adjustments, debts: [debt(240n, { repaidMinor: 239n, writtenOffMinor: 1n })] })).toBeNull();
  });

  test('never gives up more than it says', () => {
    const reversed = correction(400n, { reversals: [{ status: 'Approved' }] });
    expect(settle({ adjustments: [reversed] })).toBe('REWARDS_EXCEEDS_ACCRUAL');
  });
});

describe('one person agrees a plan that ends', () => {
  const plan = (agreedAt: string, dueOn: string, endedAt: Date | null = null) => ({
    ...{ agreedAt: new Date(agreedAt), endedAt },
    instalments: [{ dueOn, amountMinor: 1n }],
  });
  const lastDay = (...earlier: ReturnType<typeof plan>[]) =>
    lastDayForOnePerson(earlier, '2026-11-01', 'Europe/Moscow');

  test('within 12 months from today', () => {
    expect(lastDay()).toBe('2027-11-01');
    const inLeapYear = lastDayForOnePerson([], '2028-02-29', 'UTC');
    expect(['2029-02-28', '2029-03-01'].map((day) => day <= inLeapYear)).toEqual([true, false]);
  });

  test("within 12 months from the debt's first plan, so that short plans do not make a long one", () => {
    const first = plan('2026-01-09T22:00:00Z', '2026-06-01', new Date('2026-05-01'));
    expect(lastDay(plan('2026-05-01', '2026-12-01'), first)).toBe('2027-01-10');
  });

  test('no later than a long plan that it replaces', () => {
    expect(lastDay(plan('2025-01-01', '2027-06-01'))).toBe('2027-06-01');
    expect(lastDay(plan('2025-01-01', '2030-06-01'))).toBe('2027-11-01');
    expect(lastDay(plan('2025-01-01', '2030-06-01', new Date('2026-01-01')))).toBe('2026-01-01');
  });
});

test.each<[string, bigint, Record<string, bigint>, boolean]>([
  ['changes nothing', 100n, { a: 60n, b: 30n }, false],
  ['lowers the amount and a line', 90n, { a: 50n, b: 30n }, false],
  ['raises the amount', 101n, { a: 60n, b: 30n }, true],
  ['moves money between its lines', 100n, { a: 30n, b: 60n }, true],
  ['swaps a recipient', 100n, { a: 60n, c: 30n }, true],
  ['drops a recipient', 100n, { a: 60n }, true],
])('whether an amendment that %s goes beyond a waiver', (_, amountMinor, lines, lapses) => {
  const linesOf = (shares: Record<string, bigint>) =>
    Object.entries(shares).map(([recipientId, amountMinor]) => ({ recipientId, amountMinor }));
  const before = { amountMinor: 100n, lines: linesOf({ a: 60n, b: 30n }) };
  expect(goesBeyond(before, { amountMinor, lines: linesOf(lines) })).toBe(lapses);
});

describe('a reason', () => {
  test.each(['', '  ', '\u00a0', '\u200b', '\u2060 \u200d\ufeff', '\u3164', '\u2800', '\u00ad'])(
    'is not %j',
    (blank) => {
      expect(DECISION_BODIES.Rejected.safeParse({ note: blank }).error?.issues).toMatchObject([
        { message: 'is empty' },
      ]);
      const signal = { branch: 'referral', action: 'settled', operator: 'ops-17', reference: blank };
      expect(resolveCompensationSignal.safeParse(signal).error?.issues).toMatchObject([{ path: ['reference'] }]);
    },
  );

  test('keeps the invisible characters between its words', () => {
    const note = 'Акт\u00a012 👩\u200d💼';
    expect(DECISION_BODIES.Rejected.parse({ note })).toEqual({ note });
  });
});
