import type { JSX } from 'preact';
import type { ReceiptSummary } from '../../contracts/accrual/views.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Status } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { timeColumn } from '../parts/values.js';
import { words as payables } from '../payouts/payables.words.js';
import { may, useSession } from '../shell/session.js';
import { grouped, moneys } from '../words/amounts.js';
import { namesOf } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { linkToCommissions, ReceiptLink } from './receipt-link.js';
import { words } from './receipts.words.js';

const STATUSES = { '': terms.any, ...namesOf(['Draft', 'Registered', 'Cancelled']) };

const COLUMNS: Column<ReceiptSummary>[] = [
  { heading: words.receipt, kind: 'tight', cell: ({ id }) => <ReceiptLink id={id} /> },
  { heading: terms.developer, cell: ({ developerCompanyId: id }) => id && <CompanyById id={id} /> },
  { heading: terms.status, kind: 'tight', cell: ({ status }) => <Status of={status} /> },
  {
    heading: words.commissions,
    kind: 'number',
    cell: ({ totals, cancelledTotals }) =>
      grouped([...totals, ...cancelledTotals].reduce((sum, { count }) => sum + count, 0)),
  },
  {
    heading: terms.amount,
    kind: 'number',
    cell: ({ totals, cancelledTotals }) => (
      <>
        {moneys(totals)}
        {cancelledTotals.length > 0 && <small>{payables.cancelledSum({ sum: moneys(cancelledTotals) })}</small>}
      </>
    ),
  },
  timeColumn(terms.created, 'createdAt'),
  timeColumn(words.registeredAt, 'registeredAt'),
];

export function ReceiptsPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, days, clear } = filtersOf('/receipts', query);
  const { totals } = useResource(call('GET /v1/receipts', { typedIn: query, query: { limit: 1 } })).data ?? {};
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        may(useSession(), 'POST /v1/receipts/{id}/fill') && (
          <a class="button" href={linkToCommissions({ companyId: query.companyId })}>
            {words.make}
          </a>
        )
      }
    >
      <Card title={words.list} subtitle={[terms.newestFirst, totals && moneys(totals)].filter(Boolean).join(' · ')}>
        <div class="filters">
          {company(terms.company)}
          {choice(terms.status, 'status', STATUSES)}
          {days}
          {clear}
        </div>
        <PagedTable
          label={words.title}
          list={call('GET /v1/receipts', { typedIn: query, query: { totals: 'false' } })}
          empty={words.empty}
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
