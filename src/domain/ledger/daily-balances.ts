import { minMinor } from '../money.js';
import type { Day } from './days.js';

/** A balance at the end of each day on which an entry moved it, oldest first. */
export type DailyBalances = readonly { day: Day; amountMinor: bigint }[];

export function balanceOn(balances: DailyBalances, day: Day): bigint {
  return balances.findLast((balance) => balance.day <= day)?.amountMinor ?? 0n;
}

/** The first day on which the amount can be drawn, and leave no later day below zero. */
export function coveredSince(balances: DailyBalances, amountMinor: bigint): Day | undefined {
  return balances[balances.findLastIndex((balance) => balance.amountMinor < amountMinor) + 1]?.day;
}

/** The most that can be drawn on the day, and leave no later day below zero. */
export function drawableOn(balances: DailyBalances, day: Day): bigint {
  const leastMinor = balances
    .filter((later) => later.day > day)
    .reduce((least, later) => minMinor(least, later.amountMinor), balanceOn(balances, day));
  return leastMinor > 0n ? leastMinor : 0n;
}

/** The same, after an entry on the day has moved it. */
export function movedOn(balances: DailyBalances, day: Day, byMinor: bigint): DailyBalances {
  if (byMinor === 0n) return balances;
  const since = [{ day, amountMinor: balanceOn(balances, day) }, ...balances.filter((later) => later.day > day)];
  return [
    ...balances.filter((earlier) => earlier.day < day),
    ...since.map((balance) => ({ day: balance.day, amountMinor: balance.amountMinor + byMinor })),
  ];
}
