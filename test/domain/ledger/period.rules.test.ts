import { describe, expect, test } from '@jest/globals';
import { dayAt, lastDayOf } from '../../../src/domain/ledger/days.js';
import { monthsToClose } from '../../../src/domain/ledger/period.js';
import { codeOf } from '../refusal.js';

test('at 21:00 UTC on 31 March, it is April in books that are kept in Moscow', () => {
  expect(dayAt(new Date('2026-03-31T20:59:59.999Z'), 'Europe/Moscow')).toBe('2026-03-31');
  expect(dayAt(new Date('2026-03-31T21:00:00Z'), 'Europe/Moscow')).toBe('2026-04-01');
  expect(dayAt(new Date('2026-03-31T21:00:00Z'), 'UTC')).toBe('2026-03-31');
});

test.each(['2026-02-28', '2028-02-29', '2026-04-30', '2026-12-31'])('%s is the last day of its month', (day) => {
  expect(lastDayOf(day.slice(0, 7))).toBe(day);
});

describe('closing February 2026', () => {
  const books = { today: '2026-03-01', closedThrough: null, firstEntryOn: '2025-11-20' };

  test('closes every month since the first entry', () => {
    expect(monthsToClose('2026-02', books)).toEqual(['2025-11', '2025-12', '2026-01', '2026-02']);
  });

  test('closes only the months since the last close', () => {
    expect(monthsToClose('2026-02', { ...books, closedThrough: '2025-12-31' })).toEqual(['2026-01', '2026-02']);
  });

  test('closes that month alone in books with no entry', () => {
    expect(monthsToClose('2026-02', { ...books, firstEntryOn: null })).toEqual(['2026-02']);
  });

  test('is refused on its last day', () => {
    expect(codeOf(() => monthsToClose('2026-02', { ...books, today: '2026-02-28' }))).toBe('REWARDS_PERIOD_NOT_OVER');
  });

  test('is refused a second time', () => {
    const closed = { ...books, closedThrough: '2026-02-28' };
    expect(codeOf(() => monthsToClose('2026-02', closed))).toBe('REWARDS_PERIOD_CLOSED');
  });
});
