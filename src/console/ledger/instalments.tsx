import type { JSX } from 'preact';
import { Amount, Day } from '../parts/values.js';
import { words } from './debts.words.js';

export function Instalments({
  of: { instalments, currency },
}: {
  of: { instalments: { dueOn: string; amount: string; missed?: boolean }[]; currency: string };
}): JSX.Element {
  return (
    <ul class="plain">
      {instalments.map(({ dueOn, amount, missed }) => (
        <li key={dueOn}>
          <Day of={dueOn} />: <Amount of={amount} currency={currency} />{' '}
          {missed && <span class="late">{words.missed}</span>}
        </li>
      ))}
    </ul>
  );
}
