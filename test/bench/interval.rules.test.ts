import { expect, test } from '@jest/globals';
import { intervalOf, isDecided, LOOKS, verdictOf } from '../../bench/interval.js';

const ranks = (count: number) => Array.from({ length: count }, (_, index) => count - index);

test.each([
  [5, null, null],
  [6, 1, 6],
  [12, 3, 10],
  [24, 7, 18],
  [48, 17, 32],
])('%i rounds give the ranks of the sign test at 96%%', (rounds, low, high) => {
  expect(intervalOf(ranks(rounds))).toEqual({ median: (rounds + 1) / 2, low, high, rounds });
});

test.each([
  [{ atLeast: 1 }, 'met'],
  [{ atLeast: 3 }, 'undecided'],
  [{ atLeast: 7 }, 'missed'],
  [{ atMost: 6 }, 'met'],
  [{ under: 6 }, 'undecided'],
  [{ under: 1 }, 'missed'],
])('rounds of 1 to 6 against %j are %s', (target, verdict) => {
  expect(verdictOf(target, intervalOf(ranks(6)))).toBe(verdict);
});

test('too few rounds decide nothing', () => {
  expect(verdictOf({ atLeast: 0 }, intervalOf(ranks(5)))).toBe('undecided');
});

test('a true median on the target gets a verdict by chance in fewer than one run in ten', () => {
  // By how many rounds were above it, the chance that a run has come so far with no verdict.
  let open = [1];
  for (let rounds = 1; rounds <= LOOKS.at(-1)!; rounds++)
    open = [...open, 0].map((chance, above) => {
      const ratios = Array.from({ length: rounds }, (_, round) => (round < above ? 2 : 0));
      return isDecided({ atLeast: 1 }, ratios) ? 0 : (chance + (open[above - 1] ?? 0)) / 2;
    });
  expect(open.reduce((a, b) => a + b)).toBeGreaterThan(0.9);
});
