import type { JSX } from 'preact';
import { call, type Query } from '../../../console/api/call.js';
import { Badge, Status } from '../../../console/parts/badge.js';
import { CompanyById } from '../../../console/parts/company.js';
import { filtersOf } from '../../../console/parts/filters.js';
import { Card, Page } from '../../../console/parts/page.js';
import { PagedTable } from '../../../console/parts/paged.js';
import { Amount, amountColumn, timeColumn } from '../../../console/parts/values.js';
import { linkTo } from '../../../console/shell/location.js';
import { isPlatform, useSession } from '../../../console/shell/session.js';
import type { DepositView } from '../../contracts/deposit.js';

const STATUSES: Record<DepositView['status'] | '', string> = {
  '': 'Any',
  PENDING: 'Pending',
  COMPLETED: 'Completed',
  REJECTED: 'Rejected',
  FAILED: 'Failed',
  CANCELED: 'Canceled',
};

export function DepositsPage({ query }: { query: Query }): JSX.Element {
  const { choice, typed, company, clear } = filtersOf('/deposits', query);
  const namesMerchants = isPlatform(useSession());
  return (
    <Page title="Deposits" subtitle="Payments that come in under the limits.">
      <Card title="Payments" subtitle="Newest first">
        <div class="filters">
          {typed('Reference or ID', 'search', 'text')}
          {namesMerchants && company('Merchant')}
          {choice('Status', 'status', STATUSES)}
          {clear}
        </div>
        <PagedTable
          label="Deposits"
          list={call('GET /v1/deposits', { typedIn: query })}
          empty="There are no such deposits."
          columns={[
            { heading: 'Reference', cell: ({ id, reference }) => <a href={linkTo(`/deposits/${id}`)}>{reference}</a> },
            namesMerchants && { heading: 'Merchant', cell: ({ companyId }) => <CompanyById id={companyId} /> },
            amountColumn('Amount', 'amount'),
            {
              heading: 'Counted as',
              kind: 'number',
              cell: ({ eurAmount }) => <Amount of={eurAmount} currency="EUR" />,
            },
            timeColumn('Created', 'createdAt'),
            {
              heading: 'Status',
              cell: ({ status, description, contradicted }) => (
                <>
                  <Status of={status} /> {contradicted && <Badge tone="bad">Contradicted</Badge>}{' '}
                  <small>{description}</small>
                </>
              ),
            },
          ]}
        />
      </Card>
    </Page>
  );
}
