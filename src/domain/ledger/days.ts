/** A day in the books, as `2026-03-01`. Days compare as text. */
export type Day = string;

/** As `2026-03`. */
export type Month = string;

/** The migrations assume the same. */
export const DEFAULT_TIME_ZONE = 'Europe/Moscow';

export const FIRST_DAY: Day = '2000-01-01';
/** No entry is posted after it. */
export const LAST_DAY: Day = '9999-12-31';

export function dayAt(time: Date, timeZone: string): Day {
  return daysIn(timeZone)(time);
}

/** Setting a zone up costs far more than using it. */
const calendars = new Map<string, Intl.DateTimeFormat>();

export function daysIn(timeZone: string): (time: Date) => Day {
  // Swedish writes dates as ISO 8601 does.
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  calendars.set(timeZone, calendar);
  return (time) => calendar.format(time);
}

/** One zone may have several names, such as Asia/Kolkata and Asia/Calcutta. */
export function isSameTimeZone(one: string, other: string): boolean {
  const resolved = (timeZone: string): string => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  return one === other || resolved(one) === resolved(other);
}

/** A day as PostgreSQL's driver gives it: its midnight in UTC. */
export function dayOf(date: Date): Day {
  return date.toISOString().slice(0, 10);
}

export function addDays(day: Day, days: number): Day {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return dayOf(date);
}

export function latestOf(...days: [Day, ...Day[]]): Day {
  return days.reduce((latest, day) => (day > latest ? day : latest));
}

export function earliestOf(...days: [Day, ...Day[]]): Day {
  return days.reduce((earliest, day) => (day < earliest ? day : earliest));
}

export function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

export function lastDayOf(month: Month): Day {
  const inNextMonth = addDays(`${month}-28`, 4);
  return addDays(`${monthOf(inNextMonth)}-01`, -1);
}
