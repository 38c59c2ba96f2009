// Amounts stay text from end to end: a float would round them.

import * as formats from '../../language/formats.js';
import { currentLanguage } from './language.js';
import { words } from './values.words.js';

export function grouped(quantity: string | number): string {
  return formats.grouped(currentLanguage(), quantity);
}

export function money(amount: string, currency: string): string {
  return formats.money(currentLanguage(), amount, currency);
}

export function currencySign(currency: string): string {
  return formats.currencySign(currentLanguage(), currency);
}

/** The API writes all of a currency's decimals. */
export function decimalsOf(amount: string): number {
  return amount.split('.')[1]?.length ?? 0;
}

/** Of amounts in one currency, which all have the same number of decimals. */
export function sumOf(amounts: readonly string[]): string {
  return fromMinor(
    amounts.reduce((sum, amount) => sum + minorOf(amount), 0n),
    decimalsOf(amounts[0] ?? '0'),
  );
}

/** What is left of the first after the others, which have no more decimals than it. Below zero, it has a sign. */
export function lessAll(whole: string, parts: readonly string[]): string {
  const decimals = decimalsOf(whole);
  const rest = parts.reduce(
    (sum, part) => sum - minorOf(part + '0'.repeat(decimals - decimalsOf(part))),
    minorOf(whole),
  );
  return rest < 0n ? `-${fromMinor(-rest, decimals)}` : fromMinor(rest, decimals);
}

/** The last part takes what does not divide. */
export function equalParts(amount: string, count: number): string[] {
  const [whole, parts] = [minorOf(amount), BigInt(count)];
  return Array.from({ length: count }, (_, index) =>
    fromMinor(whole / parts + (index === count - 1 ? whole % parts : 0n), decimalsOf(amount)),
  );
}

function minorOf(amount: string): bigint {
  return BigInt(amount.replace('.', ''));
}

function fromMinor(minor: bigint, decimals: number): string {
  const digits = String(minor).padStart(decimals + 1, '0');
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** One sum for each currency. */
export function moneys(sums: readonly { amount: string; currency: string }[]): string {
  return sums.map(({ amount, currency }) => money(amount, currency)).join(' + ');
}

export function isZero(amount: string): boolean {
  return !/[1-9]/.test(amount);
}

/** Each gives the whole part and the decimals. */
const TYPED_FORMS = [
  /^(\d+|\d{1,3}(?:\s\d{3})+)(?:[.,](\d+))?$/,
  /^(\d{1,3}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^(\d{1,3}(?:\.\d{3})+)(?:,(\d+))?$/,
  // As a Russian payment order has it.
  /^(\d+|\d{1,3}(?:\s\d{3})+)-(\d\d)$/,
];

const ROUBLES = /\s*(₽|руб\.?|р\.?|RUB)$/i;

/** Reads `1 500,50`, `1,500.50` and `1.500,50` as `1500.50`. It throws rather than guess. */
export function typedAmount(typed: string, decimals = 2, currency?: string): string {
  const text = currency === 'RUB' ? typed.replace(ROUBLES, '') : typed;
  // In a currency with three decimals, `1.500` or `1,500` is how the console itself writes one and a half.
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  if (mark && !(decimals === 3 && grouped('0.5').includes(mark)))
    throw new Error(words.unclearAmount({ text, thousands: text.replace(mark, ' ') }));
  const [, whole, fraction] = TYPED_FORMS.map((form) => form.exec(text)).find(Boolean) ?? [];
  if (!whole) throw new Error(words.notAmount({ text: typed }));
  return whole.replace(/\D/g, '') + (fraction ? `.${fraction}` : '');
}
