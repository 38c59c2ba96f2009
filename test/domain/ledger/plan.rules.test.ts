import { describe, expect, test } from '@jest/globals';
import {
  arrearsOf,
  dueBy,
  nettableUnder,
  requireAgreeable,
  standingOfInstalment,
  statusOfPlan,
} from '../../../src/domain/ledger/plan.js';
import { codeOf } from '../refusal.js';

const debt = { id: 'debt', owedMinor: 1000n, repaidMinor: 100n, writtenOffMinor: 0n, reservedMinor: 0n };
const instalmentsOf = (schedule: [string, bigint][]) =>
  schedule.map(([dueOn, amountMinor]) => ({ dueOn, amountMinor }));

describe('on 10 March 2026, a plan for an outstanding 900', () => {
  test.each<[string, string, Record<string, bigint>]>([
    ['may start today', 'allowed', { '2026-03-10': 400n, '2026-04-10': 500n }],
    ['may end in 30 years', 'allowed', { '2056-03-10': 900n }],
    ['cannot start yesterday', 'REWARDS_REQUEST_INVALID', { '2026-03-09': 900n }],
    ['cannot end in 31 years', 'REWARDS_REQUEST_INVALID', { '2057-03-10': 900n }],
    ['cannot have an instalment of nothing', 'REWARDS_AMOUNT_INVALID', { '2026-04-10': 0n, '2026-05-10': 900n }],
    ['cannot be a kopeck short', 'REWARDS_PLAN_MISMATCH', { '2026-04-10': 899n }],
    ['cannot count what has been repaid', 'REWARDS_PLAN_MISMATCH', { '2026-04-10': 1000n }],
  ])('%s', (_, code, schedule) => {
    expect(codeOf(() => requireAgreeable(debt, instalmentsOf(Object.entries(schedule)), '2026-03-10'))).toBe(code);
  });

  test('cannot have two instalments on one day', () => {
    const instalments = instalmentsOf(Array(2).fill(['2026-04-10', 450n]));
    expect(codeOf(() => requireAgreeable(debt, instalments, '2026-03-10'))).toBe('REWARDS_REQUEST_INVALID');
  });
});

describe('a plan of 400 by 10 April and 500 by 10 May, agreed when 100 of 1000 had been repaid', () => {
  const instalments = instalmentsOf(Object.entries({ '2026-04-10': 400n, '2026-05-10': 500n }));
  const plan = { instalments, settledBeforeMinor: 100n, endedAt: null };

  test.each([
    { today: '2026-04-09', since: 0n, status: 'Kept', due: 0n, nettable: 0n },
    { today: '2026-04-10', since: 0n, status: 'Kept', due: 400n, nettable: 400n },
    { today: '2026-04-11', since: 399n, status: 'Behind', due: 1n, nettable: 501n },
    { today: '2026-04-11', since: 400n, status: 'Kept', due: 0n, nettable: 0n },
    { today: '2026-04-11', since: 650n, status: 'Kept', due: 0n, nettable: 0n },
    { today: '2026-05-10', since: 650n, status: 'Kept', due: 250n, nettable: 250n },
    { today: '2026-04-01', since: 900n, status: 'Completed', due: 0n, nettable: 0n },
  ])('is $status on $today, with $since repaid since, and lets $nettable be netted', ({ today, since, ...wanted }) => {
    const now = { ...debt, repaidMinor: 100n + since };
    expect({
      status: statusOfPlan(plan, now, today),
      due: dueBy(plan, now, today),
      nettable: nettableUnder(plan, now, today),
    }).toEqual(wanted);
  });

  test.each<[string, Record<string, bigint>, bigint, string, bigint]>([
    ['2026-04-10', {}, 0n, 'Due 400, Upcoming 500', 0n],
    ['2026-05-10', { '2026-04-10': 100n }, 0n, 'Missed 300, Due 500', 300n],
    ['2026-05-11', { '2026-04-10': 450n }, 0n, 'Paid 0, Missed 450', 450n],
    ['2026-05-11', { '2026-04-10': 399n, '2026-04-11': 501n }, 0n, 'PaidLate 0, Paid 0', 0n],
    ['2026-05-11', { '2026-04-01': 400n }, 500n, 'Paid 0, WrittenOff 0', 0n],
  ])('on %s shows how each instalment stands, and the arrears (%#)', (today, paid, writtenOffMinor, shown, arrears) => {
    const repayments = Object.entries(paid).map(([paidOn, amountMinor]) => ({ paidOn, amountMinor }));
    const repaidMinor = Object.values(paid).reduce((sum, amount) => sum + amount, debt.repaidMinor);
    const now = { ...debt, repaidMinor, writtenOffMinor };
    const standings = instalments.map((one) => standingOfInstalment(one, plan, now, { repayments, today }));
    expect(standings.map(({ status, unpaidMinor }) => `${status} ${unpaidMinor}`).join(', ')).toBe(shown);
    expect(arrearsOf(plan, now, today)).toBe(arrears);
  });

  test('counts a write-off towards its earliest instalment', () => {
    expect(dueBy(plan, { ...debt, writtenOffMinor: 150n }, '2026-04-10')).toBe(250n);
  });

  test('never has more due than is outstanding', () => {
    expect(dueBy(plan, { ...debt, owedMinor: 300n }, '2026-04-10')).toBe(200n);
  });

  test('lets netting take only what is due and not reserved already', () => {
    const nettable = (reservedMinor: bigint) => nettableUnder(plan, { ...debt, reservedMinor }, '2026-04-10');
    expect([nettable(150n), nettable(450n)]).toEqual([250n, 0n]);
  });

  test('holds nothing back from netting once it has ended', () => {
    const ended = { ...plan, endedAt: new Date('2026-03-20') };
    expect([statusOfPlan(ended, debt, '2026-04-01'), nettableUnder(ended, debt, '2026-04-01')]).toEqual([
      'Ended',
      900n,
    ]);
  });
});
