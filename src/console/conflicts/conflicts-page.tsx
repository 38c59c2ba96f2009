import type { JSX } from 'preact';
import type { ConflictView } from '../../contracts/accrual/conflicts.js';
import { call, type Query } from '../api/call.js';
import { Status } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { Amount, timeColumn } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { plain, shortId } from '../words/names.js';

const STATUSES = { Open: 'Open', Kept: 'Kept', Accepted: 'Accepted', Superseded: 'Superseded', All: 'All' };

function versionColumn(heading: string, side: 'stored' | 'record'): Column<ConflictView> {
  return {
    heading,
    kind: 'number',
    cell: ({ [side]: { amount, currency, status } }) => (
      <>
        <Amount of={amount} currency={currency} />
        <small>{plain(status)}</small>
      </>
    ),
  };
}

const COLUMNS: Column<ConflictView>[] = [
  {
    heading: 'Accrual',
    cell: ({ id, branch, dealId }) => (
      <a href={linkTo(`/conflicts/${id}`)}>
        <strong>{plain(branch)}</strong> of deal {shortId(dealId)}
      </a>
    ),
  },
  { heading: 'Earned by', cell: ({ stored }) => <CompanyById id={stored.earnerId} /> },
  versionColumn('Stored', 'stored'),
  versionColumn('The record', 'record'),
  timeColumn('Came', 'openedAt'),
  { heading: 'Status', cell: ({ status }) => <Status of={status} /> },
];

export function ConflictsPage({ query: { status = 'Open' } }: { query: Query }): JSX.Element {
  const { choice } = filtersOf('/conflicts', { status });
  const chosen = status === 'All' ? undefined : (status as ConflictView['status']);
  return (
    <Page title="Conflicts" subtitle="Records of a file or of the feed that contradict a stored accrual.">
      <Card title="Records" subtitle="Oldest first. An accrual is not paid while its conflict is open.">
        <div class="filters">{choice('Status', 'status', STATUSES)}</div>
        <PagedTable
          label="Conflicts"
          list={call('GET /v1/conflicts', { query: { status: chosen } })}
          empty="No conflict matches this filter."
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
