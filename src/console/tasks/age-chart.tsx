import type { JSX } from 'preact';
import type { TaskTotals } from '../../contracts/compensation/views.js';
import type { Query } from '../api/call.js';
import { Amount } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { money, sumOf } from '../words/amounts.js';
import { words } from './tasks.words.js';

type Total = TaskTotals['totals'][number];

export const AGES: Record<Total['age'], string> = {
  'under-1d': words.underOneDay,
  '1-3d': words.upToThreeDays,
  '3-7d': words.upToSevenDays,
  '7-30d': words.upToThirtyDays,
  'over-30d': words.overThirtyDays,
};

/** The number of tasks, and a sum for each currency. */
export function inAll(totals: readonly Total[]): string {
  const sums = [...new Set(totals.map(({ currency }) => currency))].map((code) =>
    money(sumOf(totals.filter(({ currency }) => currency === code).map(({ amount }) => amount)), code),
  );
  const count = totals.reduce((sum, { tasks }) => sum + tasks, 0);
  return [words.tasksInAll({ count }), ...sums].join(' · ');
}

const HEIGHT = 56;
const LEAST_HEIGHT = 2;

/** A bar for each age, which filters the queue. Bars count tasks, because amounts in different currencies do not add up. */
export function AgeChart({ totals, query }: { totals: Total[]; query: Query }): JSX.Element {
  const bars = Object.entries(AGES).map(([age, label]) => {
    const sums = totals.filter((total) => total.age === age);
    const count = (of: 'tasks' | 'overdue'): number => sums.reduce((sum, total) => sum + total[of], 0);
    return { age, label, sums, tasks: count('tasks'), overdue: count('overdue') };
  });
  const most = Math.max(...bars.map(({ tasks }) => tasks));
  const heightOf = (count: number): number => (count === 0 ? 0 : Math.max(LEAST_HEIGHT, (count / most) * HEIGHT));

  return (
    <div class="chart">
      {bars.map(({ age, label, sums, tasks, overdue }) => (
        <a
          key={age}
          href={linkTo('/tasks', { ...query, age: age === query.age ? undefined : age })}
          aria-current={age === query.age}
        >
          <svg width="100%" height={HEIGHT} aria-hidden="true">
            <rect class="bar" width="100%" y={HEIGHT - heightOf(tasks)} height={heightOf(tasks)} />
            <rect class="bar overdue" width="100%" y={HEIGHT - heightOf(overdue)} height={heightOf(overdue)} />
          </svg>
          <strong>{label}</strong>
          <span class="muted">
            {words.tasks({ count: tasks })}
            {overdue > 0 && <span class="late">, {words.overdue({ count: overdue })}</span>}
          </span>
          {sums.map(({ amount, currency }) => (
            <Amount key={currency} of={amount} currency={currency} />
          ))}
        </a>
      ))}
    </div>
  );
}
