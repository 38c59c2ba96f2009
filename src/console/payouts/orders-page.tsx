import type { JSX } from 'preact';
import type { PayoutOrderSummary } from '../../contracts/accrual/views.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Status } from '../parts/badge.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { OrderLink, timeColumn } from '../parts/values.js';
import { grouped, moneys } from '../words/amounts.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { words } from './payouts.words.js';

const STATUSES = { '': terms.any, Open: NAMES.Open, Sent: NAMES.Sent, Paid: NAMES.Paid, Cancelled: NAMES.Cancelled };

const COLUMNS: Column<PayoutOrderSummary>[] = [
  { heading: words.order, kind: 'tight', cell: ({ id }) => <OrderLink id={id} /> },
  { heading: terms.status, kind: 'tight', cell: ({ status }) => <Status of={status} /> },
  {
    heading: words.items,
    kind: 'number',
    cell: ({ totals }) => grouped(totals.reduce((sum, { count }) => sum + count, 0)),
  },
  { heading: terms.amount, kind: 'number', cell: ({ totals }) => moneys(totals) },
  timeColumn(terms.created, 'createdAt'),
  timeColumn(words.paid, 'paidAt'),
];

export function OrdersPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, days, clear } = filtersOf('/orders', query);
  // The totals read every matching item, so the list does not wait for them.
  const { totals } = useResource(call('GET /v1/payout-orders', { typedIn: query, query: { limit: 1 } })).data ?? {};
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <Card title={words.orders} subtitle={[terms.newestFirst, totals && moneys(totals)].filter(Boolean).join(' · ')}>
        <div class="filters">
          {company(terms.company)}
          {choice(terms.status, 'status', STATUSES)}
          {days}
          {clear}
        </div>
        <PagedTable
          label={words.title}
          list={call('GET /v1/payout-orders', { typedIn: query, query: { totals: 'false' } })}
          empty={words.empty}
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
