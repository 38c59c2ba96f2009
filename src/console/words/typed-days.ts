import { currentLanguage } from './language.js';
import { words } from './values.words.js';

/** A Russian keypad has a comma in place of the point. Slashes are left out, since some put the month first. */
const FORMS = [
  /^(?<year>[12]\d{3})-(?<month>\d\d)-(?<day>\d\d)$/,
  /^(?<day>\d\d?)[.,](?<month>\d\d?)[.,](?<year>[12]\d{3}|\d\d)(\s*г\.?)?$/,
  /^(?<day>\d\d)(?<month>\d\d)(?<year>20\d\d)$/,
];

/** As `2026-12-31`, whether or not the calendar has it. */
export function dayIn(text: string): string | undefined {
  const { year, month, day } = FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  return year && month && day && [year.padStart(4, '20'), month.padStart(2, '0'), day.padStart(2, '0')].join('-');
}

/** Reads `31.12.2026`, `31.12.26` and `2026-12-31`. It throws rather than guess. */
export function typedDay(text: string): string {
  const day = dayIn(text);
  if (!day) throw new Error(words.notDay({ text }));
  const time = Date.parse(day);
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(day)) throw new Error(words.noSuchDay({ text }));
  return day;
}

/** As it stands in a field. */
export function dayAsTyped(day: string): string {
  return currentLanguage() === 'ru' ? day.replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$3.$2.$1') : day;
}
