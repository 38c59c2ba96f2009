export type Target = { atLeast: number } | { atMost: number } | { under: number };
export type Verdict = 'met' | 'missed' | 'undecided';

/** The median of some rounds, and a range for the true median. Fewer than six rounds give no range. */
export interface Interval {
  median: number;
  low: number | null;
  high: number | null;
  rounds: number;
}

/** How often the true median may lie beyond one end of the range, at one look. */
const RISK = 0.02;
/** The numbers of rounds after which a ratio is judged. Looking after every round would find a verdict by chance. */
export const LOOKS = [6, 12, 24, 48] as const;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The sign test's interval. It assumes only that each round falls on either side of the true median as a coin does. */
export function intervalOf(values: readonly number[]): Interval {
  const sorted = values.toSorted((a, b) => a - b);
  const rounds = sorted.length;
  let rank = -1;
  for (let chance = 0.5 ** rounds, tail = chance; tail <= RISK; tail += chance) {
    rank++;
    chance *= (rounds - rank) / (rank + 1);
  }
  return { median: median(sorted), low: sorted[rank] ?? null, high: sorted[rounds - 1 - rank] ?? null, rounds };
}

export function meets(target: Target, value: number): boolean {
  if ('atLeast' in target) return value >= target.atLeast;
  return 'atMost' in target ? value <= target.atMost : value < target.under;
}

export function verdictOf(target: Target, { low, high }: Interval): Verdict {
  if (low === null || high === null || meets(target, low) !== meets(target, high)) return 'undecided';
  return meets(target, low) ? 'met' : 'missed';
}

export function describeTarget(target: Target): string {
  if ('atLeast' in target) return `at least ${target.atLeast}`;
  return 'atMost' in target ? `at most ${target.atMost}` : `under ${target.under}`;
}

export function describeInterval({ median, low, high, rounds }: Interval): string {
  const range = low === null || high === null ? 'no range' : `${low.toFixed(2)} to ${high.toFixed(2)}`;
  return `${median.toFixed(2)} (${range}, ${rounds} rounds)`;
}

/** Prints a ratio. One that is not shown to meet its target makes the benchmark exit with 1. */
export function reportRatio(what: string, ratios: readonly number[], target: Target): void {
  const interval = intervalOf(ratios);
  const verdict = verdictOf(target, interval);
  if (verdict !== 'met') process.exitCode = 1;
  console.log(`${what}: ${describeInterval(interval)}; ${describeTarget(target)}: ${verdict}`);
}

export function isDecided(target: Target, ratios: readonly number[]): boolean {
  return LOOKS.some((look) => look === ratios.length) && verdictOf(target, intervalOf(ratios)) !== 'undecided';
}
