import { addDays, type Day } from '../ledger/days.js';

export interface Days {
  from: Day;
  to: Day;
}

/** A statement that was exported on its last day may lack the rest of that day, so only days that were over count. */
export function wholeDaysOf<Period extends Days>(periods: readonly Period[], today: Day): Period[] {
  const yesterday = addDays(today, -1);
  return periods
    .map((period) => ({ ...period, to: period.to < yesterday ? period.to : yesterday }))
    .filter(({ from, to }) => from <= to);
}

/** The stretches of these days that none of the periods covers. */
export function uncoveredDays({ from, to }: Days, periods: readonly Days[]): Days[] {
  const gaps: Days[] = [];
  for (let day = from; day <= to; day = addDays(day, 1)) {
    if (periods.some((period) => period.from <= day && day <= period.to)) continue;
    const last = gaps.at(-1);
    if (last?.to === addDays(day, -1)) last.to = day;
    else gaps.push({ from: day, to: day });
  }
  return gaps;
}
