import { sumMinor } from '../money.js';

/**
 * Splits an amount in proportion to the parts, to the last minor unit. What rounding down leaves over goes to the parts
 * that lost most by it, the earlier first. No share exceeds its part, so splitting the whole returns the parts.
 */
export function split<Part extends { amountMinor: bigint }>(amountMinor: bigint, parts: readonly Part[]): Part[] {
  const whole = sumMinor(parts);
  if (amountMinor <= 0n || amountMinor > whole) throw new RangeError('The amount does not fit the parts');
  const shares = parts.map((part) => ({
    part,
    amountMinor: (amountMinor * part.amountMinor) / whole,
    lost: (amountMinor * part.amountMinor) % whole,
  }));
  const leftOver = Number(amountMinor - sumMinor(shares));
  for (const share of shares.toSorted((a, b) => Number(b.lost - a.lost)).slice(0, leftOver)) share.amountMinor += 1n;
  return shares.map((share) => ({ ...share.part, amountMinor: share.amountMinor }));
}
