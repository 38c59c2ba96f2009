import { fractionDigits, type Money } from '../../domain/money.js';
import { Refusal } from '../../domain/refusal.js';
import { depositText } from '../messages/deposits.js';

export const EUR = 'EUR';
export const RATE_DECIMALS = 10;

/** The rate for a new deposit. Without a fresh one no amount could be counted, so the deposit is refused. */
export function usableRate(
  currency: string,
  latest: { rate: string; setAt: Date } | null,
  { now, maxAgeMs }: { now: Date; maxAgeMs: number },
): string {
  if (currency === EUR) return '1';
  if (!latest) throw new Refusal('conflict', 'REWARDS_EUR_RATE_MISSING', depositText.noRate({ currency }));
  if (isStale(latest, { now, maxAgeMs }))
    throw new Refusal('conflict', 'REWARDS_EUR_RATE_STALE', depositText.staleRate({ currency }));
  return latest.rate;
}

export function isStale({ setAt }: { setAt: Date }, { now, maxAgeMs }: { now: Date; maxAgeMs: number }): boolean {
  return now.getTime() - setAt.getTime() > maxAgeMs;
}

/** Rounds up, so that splitting a payment never makes it count for less. */
export function toEurCents({ amountMinor, currency }: Money, rate: string): bigint {
  const [whole = '', fraction = ''] = rate.split('.');
  const numerator = amountMinor * BigInt(whole + fraction) * 100n;
  const denominator = 10n ** BigInt(fraction.length + fractionDigits(currency));
  return (numerator + denominator - 1n) / denominator;
}
