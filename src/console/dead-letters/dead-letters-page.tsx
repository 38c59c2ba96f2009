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
import { named, namesOf } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { CONSUMERS, words } from './dead-letters.words.js';
import { Subject } from './subject.js';

const STATUSES = { ...namesOf(['Open', 'Redriven', 'Handled', 'Dismissed']), All: terms.all };

const COLUMNS: Column<DeadLetterView>[] = [
  { heading: words.number, kind: 'tight', cell: ({ id }) => id },
  {
    heading: terms.cause,
    cell: ({ id, code, reason }) => (
      <>
        <a href={linkTo(`/dead-letters/${id}`)}>
          <strong>{named(code)}</strong>
        </a>
        <small>{reason}</small>
      </>
    ),
  },
  { heading: words.about, kind: 'tight', cell: (letter) => <Subject of={letter} /> },
  timeColumn(NAMES.rejected, 'at'),
  {
    heading: terms.status,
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
    <Page title={words.title} subtitle={words.subtitle}>
      <Card title={words.messages} subtitle={terms.oldestFirst}>
        <div class="filters">
          {choice(terms.status, 'status', STATUSES)}
          {choice(words.about, 'consumer', { '': terms.any, ...CONSUMERS })}
        </div>
        <PagedTable
          label={words.title}
          list={call('GET /v1/dead-letters', { query: { status: chosen, consumer } })}
          empty={words.empty}
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
