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

const STATUSES = { '': 'Any', Open: 'Open', Sent: 'At the bank', Paid: 'Paid', Cancelled: 'Cancelled' };

const COLUMNS: Column<PayoutOrderSummary>[] = [
  { heading: 'Order', kind: 'tight', cell: ({ id }) => <OrderLink id={id} /> },
  { heading: 'Status', kind: 'tight', cell: ({ status }) => <Status of={status} /> },
  {
    heading: 'Items',
    kind: 'number',
    cell: ({ totals }) => grouped(totals.reduce((sum, { count }) => sum + count, 0)),
  },
  { heading: 'Amount', kind: 'number', cell: ({ totals }) => moneys(totals) },
  timeColumn('Created', 'createdAt'),
  timeColumn('Paid', 'paidAt'),
];

export function OrdersPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, days, clear } = filtersOf('/orders', query);
  // The totals read every matching item, so the list does not wait for them.
  const { totals } = useResource(call('GET /v1/payout-orders', { typedIn: query, query: { limit: 1 } })).data ?? {};
  return (
    <Page title="Payout orders" subtitle="What is paid to agencies and partners.">
      <Card title="Orders" subtitle={['Newest first', totals && moneys(totals)].filter(Boolean).join(' · ')}>
        <div class="filters">
          {company('Company')}
          {choice('Status', 'status', STATUSES)}
          {days}
          {clear}
        </div>
        <PagedTable
          label="Payout orders"
          list={call('GET /v1/payout-orders', { typedIn: query, query: { totals: 'false' } })}
          empty="No payout order matches these filters."
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
