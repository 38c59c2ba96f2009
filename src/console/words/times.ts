import * as formats from '../../language/formats.js';
import { currentLanguage } from './language.js';
import { capitalised } from './names.js';
import { words } from './values.words.js';

export const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
type Unit = keyof typeof UNIT_SECONDS;

const UNITS = Object.entries(UNIT_SECONDS) as [Unit, number][];

let timeZone = 'UTC';

/** That of the books, whose days every filter and export goes by. Called before any page is shown. */
export function setTimeZone(name: string): void {
  timeZone = name;
}

export function todayInBooks(): string {
  // Swedish writes dates as ISO 8601 does.
  return new Date().toLocaleDateString('sv-SE', { timeZone });
}

/** Such as `Europe/Moscow, GMT+3`. */
export function timeZoneInWords(): string {
  const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'shortOffset' }).formatToParts();
  return `${timeZone}, ${parts.find(({ type }) => type === 'timeZoneName')?.value ?? ''}`;
}

export function dateAndTime(instant: string): string {
  const language = currentLanguage();
  const styles = { dateStyle: formats.DATE_STYLES[language], timeStyle: 'medium', timeZone } as const;
  return new Date(instant).toLocaleString(formats.LOCALES[language], styles);
}

/** A day of the books, which no time zone moves. */
export function dayInWords(day: string): string {
  return formats.day(currentLanguage(), day);
}

export function monthInWords(month: string, style?: 'long' | 'short'): string {
  return capitalised(formats.month(currentLanguage(), month, style));
}

/** Both as `2026-03`. */
export function addMonths(month: string, count: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

/** Rounded down to its largest unit. */
export function roughly(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds >= length) ?? ['second', 1];
  return words[unit]({ count: Math.floor(seconds / size) });
}

/** The largest unit that divides it. */
export function inWholeUnits(seconds: number): { count: number; unit: Unit } {
  const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return { count: seconds / size, unit };
}

export function exactly(seconds: number): string {
  const { count, unit } = inWholeUnits(seconds);
  return words[unit]({ count });
}
