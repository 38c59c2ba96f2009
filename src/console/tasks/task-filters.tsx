import type { JSX } from 'preact';
import type { Query } from '../api/call.js';
import { Choice, optionsOf } from '../parts/choice.js';
import { filtersOf } from '../parts/filters.js';
import { useSession } from '../shell/session.js';
import { namesOf, TASK_REASONS } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { AGES } from './age-chart.js';
import { words } from './tasks.words.js';

/** No user's ID ends in a space. */
const NOBODY = 'nobody ';

export function TaskFilters({ query, currencies }: { query: Query; currencies: string[] }): JSX.Element {
  const { user } = useSession();
  const { change, choice, typed, company, clear } = filtersOf('/tasks', query);
  return (
    <div class="filters">
      {company(terms.company)}
      {choice(terms.status, 'status', { '': words.open, Resolved: words.resolved, All: terms.all })}
      {choice(terms.reason, 'reason', { '': terms.any, ...namesOf(TASK_REASONS) })}
      {choice(terms.accrual, 'branch', { '': terms.any, commission: NAMES.commission, referral: NAMES.referral })}
      <Choice
        label={terms.owner}
        value={query.unowned ? NOBODY : query.owner}
        options={{ '': words.anyone, [user.id]: words.me, [NOBODY]: words.nobody }}
        onChange={(owner) => change(owner === NOBODY ? { owner: '', unowned: 'true' } : { owner, unowned: '' })}
      />
      {choice(words.age, 'age', { '': terms.any, ...AGES })}
      {choice(terms.currency, 'currency', { '': terms.any, ...optionsOf(currencies) })}
      {choice(terms.overdue, 'overdue', { '': terms.any, true: terms.yes, false: terms.no })}
      {choice(words.freeToCancel, 'ready', { '': terms.any, true: terms.yes, false: terms.no })}
      {typed(terms.amountFrom, 'minAmount', 'amount')}
      {typed(terms.amountUpTo, 'maxAmount', 'amount')}
      {choice(words.sort, 'sort', {
        '': terms.oldestFirst,
        largest: words.largestFirst,
        smallest: words.smallestFirst,
      })}
      {clear}
    </div>
  );
}
