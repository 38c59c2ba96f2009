import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { csvDownloads, Downloads } from '../parts/downloads.js';
import { filtersOf } from '../parts/filters.js';
import { Answered } from '../parts/loaded.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { may, useSession } from '../shell/session.js';
import { uploadStatement } from './line-actions.js';
import { LineTable } from './line-table.js';

export function BankPage({ query }: { query: Query }): JSX.Element {
  const { choice, days, clear } = filtersOf('/bank', query);
  const { from, to } = query;
  const decided = call('GET /v1/bank-lines', {
    typedIn: { status: 'Matched', ...query },
    query: { sort: 'newest', limit: 20 },
  });
  const keys = 'In the list, ↑ and ↓ move, M matches and D dismisses. Ctrl+Enter confirms';
  return (
    <Page
      title="Bank"
      subtitle="Money that has come, from the bank's statements."
      actions={
        <>
          <Downloads
            of={csvDownloads(call('GET /v1/exports/bank-lines.csv', { query: { status: 'All', from, to } }))}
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
        <Paged list={call('GET /v1/bank-lines', { query: { from, to } })} empty="No line waits to be matched.">
          {(lines) => <LineTable label="To match" lines={lines} />}
        </Paged>
      </Card>
      <Card title="Decided" subtitle="Newest first">
        <div class="filters">{choice('Show', 'status', { '': 'Matched', Dismissed: 'Dismissed' })}</div>
        <Paged list={decided} empty="There are no such lines.">
          {(lines) => <LineTable label="Decided" lines={lines} />}
        </Paged>
      </Card>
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
