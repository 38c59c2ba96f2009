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
import { namesOf } from '../../../console/words/names.js';
import { terms } from '../../../console/words/terms.words.js';
import type { DepositView } from '../../contracts/deposit.js';
import { words } from './deposits.words.js';

const STATUSES: Record<DepositView['status'] | '', string> = {
  '': terms.any,
  ...namesOf(['PENDING', 'COMPLETED', 'REJECTED', 'FAILED', 'CANCELED']),
};

export function DepositsPage({ query }: { query: Query }): JSX.Element {
  const { choice, typed, company, clear } = filtersOf('/deposits', query);
  const namesMerchants = isPlatform(useSession());
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <Card title={terms.payments} subtitle={terms.newestFirst}>
        <div class="filters">
          {typed(words.search, 'search', 'text')}
          {namesMerchants && company(words.merchant)}
          {choice(terms.status, 'status', STATUSES)}
          {clear}
        </div>
        <PagedTable
          label={words.title}
          list={call('GET /v1/deposits', { typedIn: query })}
          empty={words.empty}
          columns={[
            {
              heading: terms.reference,
              cell: ({ id, reference }) => <a href={linkTo(`/deposits/${id}`)}>{reference}</a>,
            },
            namesMerchants && { heading: words.merchant, cell: ({ companyId }) => <CompanyById id={companyId} /> },
            amountColumn(terms.amount, 'amount'),
            {
              heading: words.countedAs,
              kind: 'number',
              cell: ({ eurAmount }) => <Amount of={eurAmount} currency="EUR" />,
            },
            timeColumn(words.created, 'createdAt'),
            {
              heading: terms.status,
              cell: ({ status, description, contradicted }) => (
                <>
                  <Status of={status} /> {contradicted && <Badge tone="bad">{words.contradicted}</Badge>}{' '}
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
