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
import { named, namesOf, plain, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './conflicts.words.js';

const STATUSES = { ...namesOf(['Open', 'Kept', 'Accepted', 'Superseded']), All: terms.all };

function versionColumn(heading: string, side: 'stored' | 'record'): Column<ConflictView> {
  return {
    heading,
    kind: 'number',
    cell: ({ [side]: { amount, currency, status } }) => (
      <>
        <Amount of={amount} currency={currency} />
        <small>{named(status)}</small>
      </>
    ),
  };
}

const COLUMNS: Column<ConflictView>[] = [
  {
    heading: terms.accrual,
    cell: ({ id, branch, dealId }) => (
      <a href={linkTo(`/conflicts/${id}`)}>
        {terms.ofDeal({ what: <strong>{plain(branch)}</strong>, id: shortId(dealId) })}
      </a>
    ),
  },
  { heading: terms.earnedBy, cell: ({ stored }) => <CompanyById id={stored.earnerId} /> },
  versionColumn(words.stored, 'stored'),
  versionColumn(words.record, 'record'),
  timeColumn(words.came, 'openedAt'),
  { heading: terms.status, cell: ({ status }) => <Status of={status} /> },
];

export function ConflictsPage({ query: { status = 'Open' } }: { query: Query }): JSX.Element {
  const { choice } = filtersOf('/conflicts', { status });
  const chosen = status === 'All' ? undefined : (status as ConflictView['status']);
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <Card title={words.records} subtitle={words.recordsHint}>
        <div class="filters">{choice(terms.status, 'status', STATUSES)}</div>
        <PagedTable
          label={words.title}
          list={call('GET /v1/conflicts', { query: { status: chosen } })}
          empty={words.empty}
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
