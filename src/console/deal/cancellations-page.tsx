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
import { currencySign, grouped } from '../words/amounts.js';
import { lowered, named, plain, plainOutcome } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { timeZoneInWords } from '../words/times.js';
import { words } from './cancellations.words.js';

const OUTCOMES = {
  '': terms.any,
  cancelled: NAMES.Cancelled,
  blocked: words.blocked,
  skipped: words.skipped,
  rejected: NAMES.rejected,
};

const COLUMNS: Column<CancellationRow>[] = [
  timeColumn(words.cancelledOn, 'cancelledAt'),
  DEAL_COLUMN,
  { heading: words.cancelledBy, cell: ({ cancelledBy }) => cancelledBy && <Company of={cancelledBy} /> },
  { heading: terms.earnedBy, cell: ({ company }) => company && <Company of={company} /> },
  amountColumn(terms.amount, 'amount'),
  {
    heading: terms.outcome,
    cell: ({ outcome, resolution, code, deadLetterId }) => (
      <>
        {deadLetterId === null ? (
          plainOutcome(outcome)
        ) : (
          <a href={linkTo(`/dead-letters/${deadLetterId}`)}>{NAMES.rejected}</a>
        )}
        <small>
          {resolution ? words.sinceResolved({ resolution: lowered(plain(resolution)) }) : code && named(code)}
        </small>
      </>
    ),
  },
];

export function CancellationsPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, days, clear } = filtersOf('/cancellations', query);

  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        <Downloads
          of={sheetDownloads(
            call('GET /v1/exports/cancellations.xlsx', { typedIn: query }),
            call('GET /v1/exports/cancellations.csv', { typedIn: query }),
          )}
        />
      }
    >
      <Card title={words.totals}>
        {/* The totals read every matching row, so the list does not wait for them. */}
        <Answered to={call('GET /v1/cancellations', { typedIn: query, query: { limit: 1 } })}>
          {({ outcomes = [] }) =>
            outcomes.length === 0 ? (
              <Empty>{words.nothingToSum}</Empty>
            ) : (
              <Facts
                figures
                of={outcomes.map(({ outcome, count, amount, currency }): Fact =>
                  amount && currency
                    ? [
                        `${plainOutcome(outcome)}, ${currencySign(currency)} · ${grouped(count)}`,
                        <Amount of={amount} currency={currency} />,
                      ]
                    : [plainOutcome(outcome), grouped(count)],
                )}
              />
            )
          }
        </Answered>
      </Card>
      <Card title={words.register} subtitle={words.registerHint({ zone: timeZoneInWords() })}>
        <div class="filters">
          {company(terms.company)}
          {choice(terms.outcome, 'outcome', OUTCOMES)}
          {choice(terms.accrual, 'branch', { '': terms.any, commission: NAMES.commission, referral: NAMES.referral })}
          {days}
          {clear}
        </div>
        <PagedTable
          label={words.title}
          list={call('GET /v1/cancellations', { typedIn: query, query: { totals: 'false' } })}
          empty={words.empty}
          keyOf={({ key }) => key}
          columns={COLUMNS}
        />
      </Card>
    </Page>
  );
}
