import type { JSX } from 'preact';
import type { CancellationRow } from '../../contracts/cancellation/register.js';
import { call, type Query } from '../api/call.js';
import { Company } from '../parts/company.js';
import { sheetDownloads, Downloads } from '../parts/downloads.js';
import { Facts, type Fact } from '../parts/facts.js';
import { filtersOf } from '../parts/filters.js';
import { Answered } from '../parts/loaded.js';
import { Card, Empty, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { Amount, amountColumn, DEAL_COLUMN, timeColumn } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { grouped } from '../words/amounts.js';
import { plain, plainOutcome } from '../words/names.js';

const OUTCOMES = { '': 'Any', cancelled: 'Cancelled', blocked: 'Blocked', skipped: 'Skipped', rejected: 'Rejected' };

const COLUMNS: Column<CancellationRow>[] = [
  timeColumn('Cancelled on', 'cancelledAt'),
  DEAL_COLUMN,
  { heading: 'Cancelled by', cell: ({ cancelledBy }) => cancelledBy && <Company of={cancelledBy} /> },
  { heading: 'Earned by', cell: ({ company }) => company && <Company of={company} /> },
  amountColumn('Amount', 'amount'),
  {
    heading: 'Outcome',
    cell: ({ outcome, resolution, code, deadLetterId }) => (
      <>
        {deadLetterId === null ? plainOutcome(outcome) : <a href={linkTo(`/dead-letters/${deadLetterId}`)}>Rejected</a>}
        <small>{resolution ? `Since resolved: ${plain(resolution).toLowerCase()}` : code && plain(code)}</small>
      </>
    ),
  },
];

export function CancellationsPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, days, clear } = filtersOf('/cancellations', query);

  return (
    <Page
      title="Cancellations"
      subtitle="What each cancellation did to each accrual."
      actions={
        <Downloads
          of={sheetDownloads(
            call('GET /v1/exports/cancellations.xlsx', { typedIn: query }),
            call('GET /v1/exports/cancellations.csv', { typedIn: query }),
          )}
        />
      }
    >
      <Card title="Totals by outcome">
        {/* The totals read every matching row, so the list does not wait for them. */}
        <Answered to={call('GET /v1/cancellations', { typedIn: query, query: { limit: 1 } })}>
          {({ outcomes = [] }) =>
            outcomes.length === 0 ? (
              <Empty>There is nothing to sum.</Empty>
            ) : (
              <Facts
                figures
                of={outcomes.map(({ outcome, count, amount, currency }): Fact =>
                  amount && currency
                    ? [
                        `${plainOutcome(outcome)}, ${currency} · ${grouped(count)}`,
                        <Amount of={amount} currency={currency} />,
                      ]
                    : [plainOutcome(outcome), grouped(count)],
                )}
              />
            )
          }
        </Answered>
      </Card>
      <Card title="Register" subtitle="Oldest first">
        <div class="filters">
          {company('Company')}
          {choice('Outcome', 'outcome', OUTCOMES)}
          {choice('Accrual', 'branch', { '': 'Any', commission: 'Commission', referral: 'Referral' })}
          {days}
          {clear}
        </div>
        <PagedTable
          label="Cancellations"
          list={call('GET /v1/cancellations', { typedIn: query, query: { totals: 'false' } })}
          empty="No cancellation matches these filters."
          keyOf={({ key }) => key}
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
