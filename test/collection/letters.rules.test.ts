import { describe, expect, test } from '@jest/globals';
import { collectionSettings } from '../../src/collection/app/collection-settings.js';
import { firstDueDayAfterNotice, firstDueDayByHand } from '../../src/collection/domain/days.js';
import { isStillTrue, lettersDue, type Debtor } from '../../src/collection/domain/letters.js';
import { holdOf, type CollectedDebt } from '../../src/collection/domain/steps.js';
import { debtsMetBy } from '../../src/collection/domain/waiting-lines.js';
import { addDays } from '../../src/domain/ledger/days.js';

const { periods } = collectionSettings({});

const debt = (fields: Partial<CollectedDebt> = {}): CollectedDebt => ({
  ...{ id: 'a', currency: 'RUB', owedMinor: 100n, repaidMinor: 0n, writtenOffMinor: 0n, reservedMinor: 0n },
  ...{ isCollected: true, isDisputed: false, isMetByWaitingLine: false, plan: undefined, sent: [] },
  ...{ lastDayToSue: '2029-03-01', grewOn: '2026-03-01', noticedMinor: 0n, dueOn: null },
  ...fields,
});

/** Its notice went on 1 March, so it is due on the 11th. */
const noticed = (fields: Partial<CollectedDebt> = {}) =>
  debt({
    noticedMinor: 100n,
    dueOn: '2026-03-11',
    sent: [{ step: 'Notice', dueOn: null, sentOn: '2026-03-01' }],
    ...fields,
  });

const debtor = (today: string, debts: CollectedDebt[], fields: Partial<Debtor> = {}): Debtor => ({
  ...{ today, debts, pausedUntil: null, noticedToday: [], restoredOn: null, ...fields },
});

const due = (given: Debtor, through = given.today) =>
  lettersDue(given, periods, through).map(({ kind, currency, lines }) =>
    [kind, currency, ...lines.map(({ debtId, step, amountMinor }) => `${debtId}:${step}:${amountMinor}`)].join(' '),
  );

/** Sends each letter on the day when it is due, from the first day to the end of the year. */
function follow(given: CollectedDebt, firstDay: string, settings = periods) {
  const [one, sent] = [{ ...given }, [] as string[]];
  for (let today = firstDay; today < '2027'; today = addDays(today, 1))
    for (const { lines } of lettersDue(debtor(today, [one]), settings, today)) {
      const { step, dueOn } = lines[0]!;
      one.sent = [...one.sent, { step: step!, dueOn, sentOn: today }];
      if (step === 'Notice') Object.assign(one, { noticedMinor: one.owedMinor, dueOn: addDays(today, settings.toPay) });
      sent.push(`${today.slice(5)} ${step}`);
    }
  return sent;
}

const plan = (...days: string[]) => ({
  instalments: days.map((dueOn) => ({ dueOn, amountMinor: 50n })),
  ...{ settledBeforeMinor: 0n, endedAt: null },
});

describe('the steps of one debt', () => {
  test('a notice, a reminder 3 days before its due day and 7 after, and a claim after 30', () => {
    expect(follow(debt(), '2026-03-01')).toEqual([
      '03-01 Notice',
      '03-08 Reminder',
      '03-18 OverdueReminder',
      '04-10 Claim',
    ]);
  });

  test('after months without a review, one reminder goes, and the claim keeps its distance', () => {
    expect(follow(noticed(), '2026-06-01')).toEqual(['06-01 OverdueReminder', '06-24 Claim']);
  });

  test('a notice that gives no more days than a reminder would is the reminder', () => {
    expect(follow(debt(), '2026-03-01', { ...periods, toPay: 3 })).toEqual([
      '03-01 Notice',
      '03-11 OverdueReminder',
      '04-03 Claim',
    ]);
  });

  test('a part payment skips no step, and only lowers the sum', () => {
    expect(due(debtor('2026-03-08', [noticed({ repaidMinor: 99n })]))).toEqual(['Reminder RUB a:Reminder:1']);
  });

  test('a debt that has grown gets a new notice in place of a reminder', () => {
    expect(due(debtor('2026-03-18', [noticed({ owedMinor: 150n })]))).toEqual(['Notice RUB a:Notice:150']);
  });

  test('a missed plan is counted from the missed instalment, and only that is demanded', () => {
    const behind = debt({ plan: plan('2026-04-01', '2026-12-31') });
    expect(follow(behind, '2026-03-01')).toEqual(['04-08 OverdueReminder', '05-01 Claim']);
    expect(due(debtor('2026-04-08', [behind]))).toEqual(['Reminder RUB a:OverdueReminder:50']);
  });

  test('a reminder waits for its hour, and a notice does not', () => {
    expect(due(debtor('2026-03-08', [noticed(), debt({ id: 'b' })]), '2026-03-07')).toEqual([
      'Notice RUB b:Notice:100 a:null:100',
    ]);
  });
});

describe('what holds a letter', () => {
  test.each([
    ['NotStarted', { isCollected: false }],
    ['Disputed', { isDisputed: true }],
    ['PastLastDay', { lastDayToSue: '2026-03-17' }],
    ['KeptPlan', { plan: plan('2026-03-18', '2026-04-18') }],
    ['WaitingLine', { isMetByWaitingLine: true }],
    ['Reserved', { reservedMinor: 100n }],
  ])('%s keeps a debt out, and no other', (hold, fields) => {
    expect(holdOf(noticed(fields), '2026-03-18')).toBe(hold);
    expect(due(debtor('2026-03-18', [noticed(fields), noticed({ id: 'b' })]))).toEqual([
      'Reminder RUB b:OverdueReminder:100',
    ]);
  });

  test('of a debt that is netted in part, the rest is demanded', () => {
    expect(due(debtor('2026-03-01', [debt({ reservedMinor: 30n })]))).toEqual(['Notice RUB a:Notice:70']);
  });

  test('a pause includes its last day', () => {
    const on = (today: string) => due(debtor(today, [debt()], { pausedUntil: '2026-03-05' }));
    expect([on('2026-03-05'), on('2026-03-06')]).toEqual([[], ['Notice RUB a:Notice:100']]);
  });

  test('a waiting line meets the debts that it quotes, and then the oldest that are not disputed', () => {
    const owed = ['a', 'b', 'c', 'd'].map((id) => ({
      id,
      currency: 'RUB',
      outstandingMinor: 100n,
      isDisputed: id === 'a',
    }));
    const met = (...lines: [bigint, string[], string?][]) => {
      const money = lines.map(([amountMinor, quotedDebtIds, currency = 'RUB']) => ({
        amountMinor,
        quotedDebtIds,
        currency,
      }));
      return [...debtsMetBy(money, owed)].sort().join('');
    };
    expect([met([100n, []]), met([101n, ['d']]), met([100n, []], [1n, []])]).toEqual(['b', 'bd', 'bc']);
    expect([met([500n, [], 'USD']), met([1n, ['c'], 'USD'])]).toEqual(['', 'c']);
  });
});

describe('several debts', () => {
  const later = noticed({ id: 'b', dueOn: '2026-04-20' });

  test('a reminder lists them all, and leaves each its own steps', () => {
    expect(due(debtor('2026-03-18', [noticed(), later]))).toEqual(['Reminder RUB a:OverdueReminder:100 b:null:100']);
  });

  test('a claim leaves out what is not overdue', () => {
    const reminded = noticed({ sent: [{ step: 'OverdueReminder', dueOn: '2026-03-11', sentOn: '2026-03-18' }] });
    expect(due(debtor('2026-04-10', [reminded, later]))).toEqual(['Claim RUB a:Claim:100']);
  });

  test('of more debts than a letter holds, those that need it come first', () => {
    const many = Array.from({ length: 2000 }, (_, index) => noticed({ id: String(index) }));
    const { lines } = lettersDue(debtor('2026-03-02', [...many, debt()]), periods, '2026-03-02')[0]!;
    expect([lines.length, lines[0]]).toMatchObject([2000, { debtId: 'a', step: 'Notice' }]);
  });

  test('each currency has its own letter, and at most one notice a day', () => {
    const debts = [debt(), debt({ id: 'b', currency: 'USD' })];
    expect(due(debtor('2026-03-01', debts))).toEqual(['Notice RUB a:Notice:100', 'Notice USD b:Notice:100']);
    expect(due(debtor('2026-03-01', debts, { noticedToday: ['RUB'] }))).toEqual(['Notice USD b:Notice:100']);
  });
});

test('only a letter that was due by the end of a restore says that it may be a repeat', () => {
  const mayRepeat = (restoredOn: string) =>
    lettersDue(debtor('2026-03-20', [noticed()], { restoredOn }), periods, '2026-03-20')[0]!.mayRepeat;
  expect([mayRepeat('2026-03-17'), mayRepeat('2026-03-18')]).toEqual([false, true]);
});

test('a waiting reminder is true until the books change, its due day passes, or another takes its step', () => {
  const [letter] = lettersDue(debtor('2026-03-08', [noticed()]), periods, '2026-03-08');
  const holds = (today: string, ...debts: CollectedDebt[]) => isStillTrue(letter!, debtor(today, debts));
  expect(holds('2026-03-11', noticed())).toBe(true);
  expect([
    holds('2026-03-12', noticed()),
    holds('2026-03-09'),
    holds('2026-03-09', noticed({ repaidMinor: 1n })),
    holds('2026-03-09', noticed({ isMetByWaitingLine: true })),
    holds('2026-03-09', noticed({ sent: [{ step: 'Reminder', dueOn: '2026-03-11', sentOn: '2026-03-08' }] })),
  ]).not.toContain(true);
});

test('no demand makes the time to sue look longer than it is', () => {
  const old = { isOpening: false, raisedOn: '2024-02-29', firstDueOn: null, lastDayToSue: '2027-02-28' };
  const after = (fields: object, sentOn: string) =>
    firstDueDayAfterNotice({ ...old, ...fields }, { sentOn, dueOn: addDays(sentOn, 10) });
  expect(after({}, '2024-03-01')).toBe('2024-03-11');
  expect(after({ firstDueOn: '2024-03-11' }, '2025-01-01')).toBe('2024-03-11');
  expect([after({ isOpening: true }, '2026-01-01'), after({}, '2027-03-01')]).toEqual(['2024-02-29', '2024-02-29']);
  const byHand = (dueOn: string) => firstDueDayByHand({ raisedOn: '2024-02-29', limitationYears: 3 }, dueOn);
  expect([byHand('2027-02-28'), byHand('2027-03-01')]).toEqual(['2027-02-28', '2024-02-29']);
});

test('a claim cannot be set to come before its reminder', () => {
  expect(() => collectionSettings({ REWARDS_REMIND_DAYS_AFTER: '30' })).toThrow(
    /REWARDS_CLAIM_DAYS_AFTER must be more/,
  );
});
