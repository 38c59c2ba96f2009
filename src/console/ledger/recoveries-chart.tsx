import type { JSX } from 'preact';
import type { RecoveriesView } from '../../contracts/ledger/views.js';
import { Table } from '../parts/table.js';
import { amountColumnIn } from '../parts/values.js';
import { money } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { monthInWords } from '../words/times.js';
import { words } from './debtors.words.js';

const HEIGHT = 110;
const SERIES = [
  ['raised', words.raised],
  ['recovered', words.recovered],
  ['writtenOff', terms.writtenOff],
] as const;

/** The table under it has the exact sums. A month that reversals took below zero has no bar. */
export function RecoveriesChart({ of: { months, currency } }: { of: RecoveriesView }): JSX.Element {
  const most = Math.max(1, ...months.flatMap((month) => SERIES.map(([name]) => Number(month[name]))));
  const heightOf = (amount: string): number => (Number(amount) > 0 ? Math.max(1, (Number(amount) / most) * HEIGHT) : 0);
  return (
    <>
      <div class="months" aria-hidden="true">
        {months.map((month) => (
          <div key={month.month}>
            <svg width="100%" height={HEIGHT}>
              {SERIES.map(([name, label], index) => (
                <rect
                  key={name}
                  class={name}
                  x={`${14 + index * 25}%`}
                  width="22%"
                  y={HEIGHT - heightOf(month[name])}
                  height={heightOf(month[name])}
                >
                  <title>{`${label}: ${money(month[name], currency)}`}</title>
                </rect>
              ))}
            </svg>
            <small>{monthInWords(month.month, 'short')}</small>
          </div>
        ))}
      </div>
      <details class="legend">
        <summary>
          {SERIES.map(([name, label]) => (
            <span key={name} class={`key ${name}`}>
              {label}
            </span>
          ))}
          <span class="muted">{words.showSums}</span>
        </summary>
        <Table
          label={words.byMonth}
          rows={months}
          keyOf={({ month }) => month}
          columns={[
            { heading: words.month, cell: ({ month }) => monthInWords(month) },
            ...SERIES.map(([name, label]) => amountColumnIn(currency, label, name)),
          ]}
        />
      </details>
    </>
  );
}
