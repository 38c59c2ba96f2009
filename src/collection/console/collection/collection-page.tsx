import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { call, type Query } from '../../../console/api/call.js';
import { useResource } from '../../../console/api/use-resource.js';
import { PartyLink } from '../../../console/parts/company.js';
import { filtersOf } from '../../../console/parts/filters.js';
import { Card, Notice, Page } from '../../../console/parts/page.js';
import { PagedTable } from '../../../console/parts/paged.js';
import { amountColumn, Day } from '../../../console/parts/values.js';
import { terms } from '../../../console/words/terms.words.js';
import { acknowledge, startAll } from './actions.js';
import { words } from './collection.words.js';

export function CollectionPage({ query }: { query: Query }): JSX.Element {
  const { choice } = filtersOf('/collection', query);
  const notStarted = useResource(call('GET /v1/collection/not-started')).data;
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      {notStarted && notStarted.debts > 0 && (
        <Notice tone="info">
          <span>{words.notStarted(notStarted)}</span>
          <ActionButton action={startAll} />
        </Notice>
      )}
      <Card title={words.lastDays} subtitle={words.lastDaysHint}>
        <div class="filters">{choice(terms.show, 'lastDay', { '': words.near, Past: words.past })}</div>
        <PagedTable
          list={call('GET /v1/collection/last-days', { typedIn: { lastDay: query.lastDay } })}
          label={words.lastDays}
          empty={words.noSuchDebts}
          columns={[
            { heading: words.debtor, cell: ({ party, currency }) => <PartyLink to={party} currency={currency} /> },
            { heading: words.debt, kind: 'tight', cell: ({ code }) => code },
            amountColumn(terms.outstanding, 'outstanding'),
            {
              heading: words.lastDay,
              kind: 'tight',
              cell: ({ lastDayToSue, daysLeft }) => (
                <>
                  <Day of={lastDayToSue} />
                  {daysLeft >= 0 && <small>{words.daysLeft({ count: daysLeft })}</small>}
                </>
              ),
            },
          ]}
          actions={(debt) => <ActionButton action={acknowledge(debt, debt.party.id)} />}
        />
      </Card>
    </Page>
  );
}
