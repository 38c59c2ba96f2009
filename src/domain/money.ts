import currencies from 'currency-codes';
import type { Phrase } from '../language/phrase.js';
import { fieldText } from '../messages/fields.js';

/** An exact amount, in the currency's minor units. */
export interface Money {
  amountMinor: bigint;
  currency: string;
}

const FRACTION_DIGITS = new Map(currencies.data.map(({ code, digits }) => [code, digits]));

/** Keeps every amount, in any currency, inside a 64-bit column. */
const MAX_WHOLE_DIGITS = 14;

export function isCurrency(code: string): boolean {
  return FRACTION_DIGITS.has(code);
}

export function fractionDigits(currency: string): number {
  const digits = FRACTION_DIGITS.get(currency);
  if (digits === undefined) throw new RangeError('Not an ISO 4217 currency');
  return digits;
}

/** Those whose minor unit is not a hundredth, by their number of decimals. */
export function currenciesWithDigits(digits: 0 | 3 | 4): string[] {
  return [...FRACTION_DIGITS].flatMap(([code, own]) => (own === digits ? code : []));
}

/** Reads a plain decimal such as `1500.5`. Never rounds: what does not fit comes back as a problem. */
export function parseAmount(text: string, currency: string): { amountMinor: bigint } | { problem: Phrase } {
  const match = /^(\d+)(?:\.(\d+))?$/.exec(text.trim());
  if (!match) return { problem: fieldText.decimal() };
  const whole = match[1] ?? '';
  const fraction = match[2] ?? '';
  const digits = fractionDigits(currency);
  if (whole.length > MAX_WHOLE_DIGITS) return { problem: fieldText.wholeDigits({ max: MAX_WHOLE_DIGITS }) };
  if (/[1-9]/.test(fraction.slice(digits))) return { problem: fieldText.decimals({ digits, currency }) };
  return { amountMinor: BigInt(whole + fraction.slice(0, digits).padEnd(digits, '0')) };
}

/** Writes all of the currency's decimals: `1500.50`. */
export function formatAmount({ amountMinor, currency }: Money): string {
  if (amountMinor < 0n) return `-${formatAmount({ amountMinor: -amountMinor, currency })}`;
  const digits = fractionDigits(currency);
  const text = amountMinor.toString().padStart(digits + 1, '0');
  return digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`;
}

/** Writes amounts of one currency. A sum may come as text, because it can outgrow 64 bits. */
export function amountsIn(currency: string): (minor: bigint | string) => string {
  return (minor) => formatAmount({ amountMinor: BigInt(minor), currency });
}

/** With its currency, as the audit log writes it: `1500.50 RUB`. */
export function formatMoney(money: Money): string {
  return `${formatAmount(money)} ${money.currency}`;
}

export function sumMinor(items: readonly { amountMinor: bigint }[]): bigint {
  return items.reduce((sum, item) => sum + item.amountMinor, 0n);
}

export function minMinor(one: bigint, other: bigint): bigint {
  return one < other ? one : other;
}

/** One sum for each currency, in the order of their codes. Currencies are never added up. */
export function sumByCurrency(items: readonly Money[]): Money[] {
  return [...new Set(items.map(({ currency }) => currency))].sort().map((currency) => ({
    currency,
    amountMinor: sumMinor(items.filter((item) => item.currency === currency)),
  }));
}

/** As answers show it. */
export function viewMoney(money: Money): { amount: string; currency: string } {
  return { amount: formatAmount(money), currency: money.currency };
}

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
