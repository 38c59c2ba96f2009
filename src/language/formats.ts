// Amounts stay text from end to end: a float would round them.
import type { Language } from './message.js';

const NO_BREAK_SPACE = '\u00a0';

/** Such as `1 234.56` or `1 234,56`. Spaces between thousands read the same whichever the decimal mark. */
export function grouped(language: Language, quantity: string | number): string {
  const spaced = String(quantity).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, NO_BREAK_SPACE));
  return language === 'ru' ? spaced.replace('.', ',') : spaced;
}

export function currencySign(language: Language, currency: string): string {
  return language === 'ru' && currency === 'RUB' ? '₽' : currency;
}

/** Such as `1 234.56 RUB` or `1 234,56 ₽`. */
export function money(language: Language, amount: string, currency: string): string {
  return grouped(language, amount) + NO_BREAK_SPACE + currencySign(language, currency);
}

export const LOCALES = { en: 'en-GB', ru: 'ru-RU' };
export const DATE_STYLES = { en: 'medium', ru: 'short' } as const;

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Setting a format up costs far more than using it. */
export function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  dateFormats.set(key, format);
  return format;
}

/** A day of the books, which no time zone moves: `31 Dec 2026` or `31.12.2026`. */
export function day(language: Language, isoDay: string): string {
  const time = Date.parse(isoDay);
  // Someone may have typed it.
  if (Number.isNaN(time)) return isoDay;
  return dateFormat(LOCALES[language], { dateStyle: DATE_STYLES[language], timeZone: 'UTC' }).format(time);
}

/** `2026-12` as `December 2026` or `декабрь 2026`, without the «г.» that would double a full stop. */
export function month(language: Language, isoMonth: string, style: 'long' | 'short' = 'long'): string {
  const name = new Date(isoMonth).toLocaleDateString(LOCALES[language], { month: style, timeZone: 'UTC' });
  return `${name} ${isoMonth.slice(0, 4)}`;
}
