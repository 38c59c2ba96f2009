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
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { grouped, moneys } from '../words/amounts.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { words as payables } from './payables.words.js';
import { words } from './payouts.words.js';

const STATUSES = { '': terms.any, Open: NAMES.Open, Sent: NAMES.Sent, Paid: NAMES.Paid, Cancelled: NAMES.Cancelled };

const COLUMNS: Column<PayoutOrderSummary>[] = [
  { heading: words.order, kind: 'tight', cell: ({ id }) => <OrderLink id={id} /> },
  { heading: terms.status, kind: 'tight', cell: ({ status }) => <Status of={status} /> },
  {
    heading: words.items,
    kind: 'number',
    cell: ({ totals, returnedTotals, cancelledTotals }) =>
      grouped([...totals, ...returnedTotals, ...cancelledTotals].reduce((sum, { count }) => sum + count, 0)),
  },
  { heading: words.toTheBank, kind: 'number', cell: (order) => <Sums of={order} /> },
  timeColumn(terms.created, 'createdAt'),
  timeColumn(words.paid, 'paidAt'),
];

export function OrdersPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, days, clear } = filtersOf('/orders', query);
  // The totals read every matching item, so the list does not wait for them.
  const { payableTotals } =
    useResource(call('GET /v1/payout-orders', { typedIn: query, query: { limit: 1 } })).data ?? {};
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        may(useSession(), 'POST /v1/payout-orders/{id}/fill') && (
          <a class="button" href={linkTo('/payables', { companyId: query.companyId })}>
            {payables.makeOrder}
          </a>
        )
      }
    >
      <Card
        title={words.orders}
        subtitle={[terms.newestFirst, payableTotals?.length && payables.sumToBank({ sum: moneys(payableTotals) })]
          .filter(Boolean)
          .join(' · ')}
      >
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

function Sums({
  of: { totals, payableTotals, returnedTotals, cancelledTotals },
}: {
  of: PayoutOrderSummary;
}): JSX.Element {
  const [gross, net] = [moneys(totals), moneys(payableTotals)];
  return (
    <>
      {net}
      {gross !== net && <small>{payables.beforeNetting({ sum: gross })}</small>}
      {returnedTotals.length > 0 && <small class="late">{payables.returnedSum({ sum: moneys(returnedTotals) })}</small>}
      {cancelledTotals.length > 0 && <small>{payables.cancelledSum({ sum: moneys(cancelledTotals) })}</small>}
    </>
  );
}
