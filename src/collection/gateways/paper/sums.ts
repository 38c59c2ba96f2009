import numberToWords from 'number-to-words-ru';
import { formatAmount, type Money } from '../../../domain/money.js';
import { grouped, money } from '../../../language/formats.js';

const DECLINED: Partial<Record<string, 'rub' | 'usd' | 'eur'>> = { RUB: 'rub', USD: 'usd', EUR: 'eur' };

export function inFigures(sum: Money): string {
  return grouped('ru', formatAmount(sum));
}

/** Any currency but the three that have Russian names here is a number with its code: `сто 50/100 KZT`. */
export function inWords(sum: Money): string {
  const currency = DECLINED[sum.currency];
  if (currency) return numberToWords.convert(formatAmount(sum), { currency }).toLowerCase();
  const [whole = '', fraction] = formatAmount(sum).split('.');
  const words = numberToWords.convert(whole, {
    showNumberParts: { fractional: false },
    showCurrency: { integer: false },
  });
  return [words.toLowerCase(), fraction && `${fraction}/${10 ** fraction.length}`, sum.currency]
    .filter(Boolean)
    .join(' ');
}

export function inFiguresAndWords(sum: Money): string {
  return `${money('ru', formatAmount(sum), sum.currency)} (${inWords(sum)})`;
}
