import type { JSX } from 'preact';
import type { RecordView } from '../../contracts/party/views.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { Badge } from '../parts/badge.js';
import { Downloads } from '../parts/downloads.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { contractOf, nameOf, vatOf } from '../words/parties.js';
import { addParty, uploadParties } from './party-actions.js';

const COLUMNS: Column<RecordView>[] = [
  {
    heading: 'Party',
    cell: (record) => (
      <a href={linkTo(`/parties/${record.id}`)}>
        <bdi>{nameOf(record)}</bdi>
      </a>
    ),
  },
  { heading: 'INN', kind: 'tight', cell: ({ inn }) => inn },
  { heading: 'Contract', cell: contractOf },
  { heading: 'VAT', kind: 'tight', cell: vatOf },
  {
    heading: 'Account',
    kind: 'tight',
    cell: ({ bankDetails, proposedBankDetails }) => (
      <>
        {bankDetails?.account} {proposedBankDetails && <Badge tone="warning">Proposed</Badge>}
      </>
    ),
  },
];

export function PartiesPage({ query }: { query: Query }): JSX.Element {
  const { typed, clear } = filtersOf('/parties', query);
  const templates = {
    'Excel template': call('GET /v1/party-imports/template.xlsx'),
    'CSV template': call('GET /v1/party-imports/template.csv'),
  };
  return (
    <Page
      title="Parties"
      subtitle="Who we pay and who owes us: names, contracts and bank details."
      actions={
        <>
          <a class="button" href={linkTo('/parties/us')}>
            Our organisation
          </a>
          <ActionButton action={addParty} />
          <ActionButton primary action={uploadParties} />
        </>
      }
    >
      <Card title="By name" actions={<Downloads of={templates} />}>
        <div class="filters">
          {typed('Name or INN', 'search', 'text')}
          {clear}
        </div>
        <PagedTable
          label="Parties"
          list={call('GET /v1/parties', { typedIn: query })}
          empty="No party matches."
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
