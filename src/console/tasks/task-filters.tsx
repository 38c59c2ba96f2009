import type { JSX } from 'preact';
import type { Query } from '../api/call.js';
import { Choice, optionsOf } from '../parts/choice.js';
import { filtersOf } from '../parts/filters.js';
import { useSession } from '../shell/session.js';
import { TASK_REASONS } from '../words/names.js';
import { AGES } from './age-chart.js';

/** No user's ID ends in a space. */
const NOBODY = 'nobody ';

export function TaskFilters({ query, currencies }: { query: Query; currencies: string[] }): JSX.Element {
  const { user } = useSession();
  const { change, choice, typed, company, clear } = filtersOf('/tasks', query);
  return (
    <div class="filters">
      {company('Company')}
      {choice('Status', 'status', { '': 'Open', Resolved: 'Resolved', All: 'All' })}
      {choice('Reason', 'reason', { '': 'Any', ...TASK_REASONS })}
      {choice('Accrual', 'branch', { '': 'Any', commission: 'Commission', referral: 'Referral' })}
      <Choice
        label="Owner"
        value={query.unowned ? NOBODY : query.owner}
        options={{ '': 'Anyone', [user.id]: 'Me', [NOBODY]: 'Nobody' }}
        onChange={(owner) => change(owner === NOBODY ? { owner: '', unowned: 'true' } : { owner, unowned: '' })}
      />
      {choice('Age', 'age', { '': 'Any', ...AGES })}
      {choice('Currency', 'currency', { '': 'Any', ...optionsOf(currencies) })}
      {choice('Overdue', 'overdue', { '': 'Any', true: 'Yes', false: 'No' })}
      {choice('Free to cancel', 'ready', { '': 'Any', true: 'Yes', false: 'No' })}
      {typed('Amount from', 'minAmount', 'amount')}
      {typed('Amount up to', 'maxAmount', 'amount')}
      {choice('Sort', 'sort', { '': 'Oldest first', largest: 'Largest first', smallest: 'Smallest first' })}
      {clear}
    </div>
  );
}
