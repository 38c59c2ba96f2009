import { expect, test } from '@jest/globals';
import { intervalOf, verdictOf } from '../../bench/interval.js';

const ranks = (count: number) => Array.from({ length: count }, (_, index) => count - index);

test.each([
  [4, null, null],
  [5, 1, 5],
  [7, 1, 7],
  [8, 2, 7],
  [11, 3, 9],
  [20, 6, 15],
  [30, 11, 20],
])('%i rounds give the ranks of the sign test at 90%%', (rounds, low, high) => {
  expect(intervalOf(ranks(rounds))).toEqual({ median: (rounds + 1) / 2, low, high, rounds });
});

test.each([
  [{ atLeast: 1 }, 'met'],
  [{ atLeast: 3 }, 'undecided'],
  [{ atLeast: 6 }, 'missed'],
  [{ atMost: 5 }, 'met'],
  [{ under: 5 }, 'undecided'],
  [{ under: 1 }, 'missed'],
])('rounds of 1 to 5 against %j are %s', (target, verdict) => {
  expect(verdictOf(target, intervalOf(ranks(5)))).toBe(verdict);
});

test('too few rounds decide nothing', () => {
  expect(verdictOf({ atLeast: 0 }, intervalOf(ranks(4)))).toBe('undecided');
});
