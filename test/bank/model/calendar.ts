/** As in `2025-01-20`, so days compare as text. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Later than any day of a run. */
export const NEVER = new Date('2999-01-01');

export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const latest = (...days: Day[]): Day => days.toSorted().at(-1)!;
export const earliest = (...days: Day[]): Day => days.toSorted()[0]!;

export const monthOf = (day: Day) => day.slice(0, 7);
export const endOfMonth = (day: Day): Day => addDays(`${monthOf(addDays(`${monthOf(day)}-01`, 31))}-01`, -1);

/** Meanwhile it is `today()` for this whole process, and so for a service that runs in it. Time goes on from 09:00 UTC. */
export async function onCalendar<T>(today: () => Day, action: () => Promise<T>): Promise<T> {
  const RealDate = Date;
  const startedAt = RealDate.now();
  const now = () => RealDate.parse(`${today()}T09:00:00Z`) + RealDate.now() - startedAt;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, given, newTarget) => Reflect.construct(target, given.length > 0 ? given : [now()], newTarget),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  });
  try {
    return await action();
  } finally {
    globalThis.Date = RealDate;
  }
}
