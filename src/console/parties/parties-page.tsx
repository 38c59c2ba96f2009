import type { JSX } from 'preact';
import type { RecordView } from '../../contracts/party/views.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { Badge } from '../parts/badge.js';
import { Downloads, templateDownloads } from '../parts/downloads.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { contractOf, nameOf, vatOf } from '../words/parties.js';
import { terms } from '../words/terms.words.js';
import { words } from './parties.words.js';
import { addParty, uploadParties } from './party-actions.js';

const COLUMNS: Column<RecordView>[] = [
  {
    heading: terms.party,
    cell: (record) => (
      <a href={linkTo(`/parties/${record.id}`)}>
        <bdi>{nameOf(record)}</bdi>
      </a>
    ),
  },
  { heading: terms.inn, kind: 'tight', cell: ({ inn }) => inn },
  { heading: words.contract, cell: contractOf },
  { heading: words.vat, kind: 'tight', cell: vatOf },
  {
    heading: terms.account,
    kind: 'tight',
    cell: ({ bankDetails, proposedBankDetails }) => (
      <>
        {bankDetails?.account} {proposedBankDetails && <Badge tone="warning">{words.proposed}</Badge>}
      </>
    ),
  },
];

export function PartiesPage({ query }: { query: Query }): JSX.Element {
  const { typed, clear } = filtersOf('/parties', query);

  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        <>
          <a class="button" href={linkTo('/parties/us')}>
            {words.ours}
          </a>
          <ActionButton action={addParty} />
          <ActionButton primary action={uploadParties} />
        </>
      }
    >
      <Card title={words.byName} actions={<Downloads of={templateDownloads('party-imports')} />}>
        <div class="filters">
          {typed(terms.nameOrInn, 'search', 'text')}
          {clear}
        </div>
        <PagedTable
          label={words.title}
          list={call('GET /v1/parties', { typedIn: query })}
          empty={words.empty}
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
