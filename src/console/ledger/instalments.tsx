import type { JSX } from 'preact';
import type { PlanView } from '../../contracts/ledger/views.js';
import { Amount, Day } from '../parts/values.js';
import { isZero, money } from '../words/amounts.js';
import { INSTALMENT_STATUSES, words } from './debts.words.js';

type Agreed = PlanView['instalments'][number];

/** One that is only proposed has no status. */
type Instalment = Pick<Agreed, 'dueOn' | 'amount'> & Partial<Agreed>;

export function Instalments({
  of: { instalments, currency },
}: {
  of: { instalments: Instalment[]; currency: string };
}): JSX.Element {
  return (
    <ul class="plain">
      {instalments.map(({ dueOn, amount, status = 'Upcoming', unpaid = amount }) => (
        <li key={dueOn}>
          <Day of={dueOn} />: <Amount of={amount} currency={currency} />{' '}
          {status !== 'Upcoming' && (
            <span class={status === 'Missed' ? 'late' : 'muted'}>{INSTALMENT_STATUSES[status]}</span>
          )}
          {unpaid !== amount && !isZero(unpaid) && <small>{words.leftToPay({ sum: money(unpaid, currency) })}</small>}
        </li>
      ))}
    </ul>
  );
}
