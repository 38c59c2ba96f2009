import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useBulk } from '../bulk/use-selection.js';
import { sheetDownloads, Downloads } from '../parts/downloads.js';
import { filtersOf } from '../parts/filters.js';
import { Answered } from '../parts/loaded.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { may, useSession } from '../shell/session.js';
import { IgnoredPayers } from './ignored-payers.js';
import { actionsOnLines } from './line-actions.js';
import { LineTable } from './line-table.js';
import { uploadStatement } from './upload-statement.js';

export function BankPage({ query }: { query: Query }): JSX.Element {
  const { choice, days, clear } = filtersOf('/bank', query);
  const { from, to } = query;
  const waiting = call('GET /v1/bank-lines', { query: { from, to } });
  const { selection, bar } = useBulk(waiting, actionsOnLines);
  const decided = call('GET /v1/bank-lines', {
    typedIn: { status: 'Matched', ...query },
    query: { sort: 'newest', limit: 20 },
  });
  const keys = 'In the list, ↑ and ↓ move, M matches, L links and D dismisses. Ctrl+Enter confirms';
  return (
    <Page
      title="Bank"
      subtitle="The lines of the bank's statements, and what each one is."
      actions={
        <>
          <Downloads
            of={sheetDownloads(
              call('GET /v1/exports/bank-lines.xlsx', { query: { status: 'All', from, to } }),
              call('GET /v1/exports/bank-lines.csv', { query: { status: 'All', from, to } }),
            )}
          />
          <ActionButton primary action={uploadStatement} />
        </>
      }
    >
      <div class="filters flush">
        {days}
        {clear}
      </div>
      <Card title="To match" subtitle={may(useSession(), 'POST /v1/bank-lines/{id}/match') ? keys : 'Oldest first'}>
        <Paged list={waiting} empty="No line waits to be matched.">
          {(lines) => (
            <>
              {bar?.({
                'Select those that can be accepted': lines.filter(({ acceptable }) => acceptable),
                'Select those with no suggestion': lines.filter(
                  ({ suggestions, mayBe }) => suggestions.length + mayBe.length === 0,
                ),
              })}
              <LineTable label="To match" lines={lines} selection={selection} />
            </>
          )}
        </Paged>
      </Card>
      <Card title="Decided" subtitle="Newest first">
        <div class="filters">
          {choice('Show', 'status', { '': 'Matched', Dismissed: 'Dismissed' })}
          {choice('Direction', 'direction', { '': 'Incoming', Out: 'Outgoing' })}
        </div>
        <Paged list={decided} empty="There are no such lines.">
          {(lines) => <LineTable label="Decided" lines={lines} />}
        </Paged>
      </Card>
      <IgnoredPayers />
    </Page>
  );
}

/** Where a search for its number leads. */
export function BankLinePage({ id }: { id: string }): JSX.Element {
  return (
    <Page title="Bank line">
      <Card title="From the statement">
        <Answered to={call('GET /v1/bank-lines/{id}', { params: { id } })}>
          {(line) => <LineTable label="Bank line" lines={[line]} />}
        </Answered>
      </Card>
    </Page>
  );
}
