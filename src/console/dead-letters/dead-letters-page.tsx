import type { JSX } from 'preact';
import type { DeadLetterView } from '../../contracts/recovery.js';
import { call, type Query } from '../api/call.js';
import { Status } from '../parts/badge.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { timeColumn } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { plain } from '../words/names.js';
import { Subject } from './subject.js';

const STATUSES = { Open: 'Open', Redriven: 'Redriven', Handled: 'Handled', Dismissed: 'Dismissed', All: 'All' };
const CONSUMERS = { '': 'Any', deals: 'Deals', companies: 'Companies', approvals: 'Approvals' };

const COLUMNS: Column<DeadLetterView>[] = [
  { heading: 'No.', kind: 'tight', cell: ({ id }) => id },
  {
    heading: 'Cause',
    cell: ({ id, code, reason }) => (
      <>
        <a href={linkTo(`/dead-letters/${id}`)}>
          <strong>{plain(code)}</strong>
        </a>
        <small>{reason}</small>
      </>
    ),
  },
  { heading: 'About', kind: 'tight', cell: (letter) => <Subject of={letter} /> },
  timeColumn('Rejected', 'at'),
  {
    heading: 'Status',
    cell: ({ status, closedBy }) => (
      <>
        <Status of={status} /> <small>{closedBy}</small>
      </>
    ),
  },
];

export function DeadLettersPage({ query: { status = 'Open', consumer } }: { query: Query }): JSX.Element {
  const { choice } = filtersOf('/dead-letters', { status, consumer });
  const chosen = status === 'All' ? undefined : (status as DeadLetterView['status']);
  return (
    <Page title="Dead letters" subtitle="Messages that were rejected, and so changed nothing.">
      <Card title="Messages" subtitle="Oldest first">
        <div class="filters">
          {choice('Status', 'status', STATUSES)}
          {choice('About', 'consumer', CONSUMERS)}
        </div>
        <PagedTable
          label="Dead letters"
          list={call('GET /v1/dead-letters', { query: { status: chosen, consumer } })}
          empty="No dead letter matches these filters."
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
