import type { JSX } from 'preact';
import type { TurnoverFigures } from '../../contracts/ledger/views.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { PartyLink } from '../parts/company.js';
import { Downloads, sheetDownloads } from '../parts/downloads.js';
import { filtersOf } from '../parts/filters.js';
import { Answered, Loaded } from '../parts/loaded.js';
import { Card, Empty, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table, type Column } from '../parts/table.js';
import { amountColumnIn } from '../parts/values.js';
import { terms } from '../words/terms.words.js';
import { ACCOUNTS, words } from './books.words.js';
import { TrialBalance, type Period } from './trial-balance.js';

function figureColumns(currency: string): Column<TurnoverFigures>[] {
  return [
    amountColumnIn(currency, words.opening, 'opening'),
    amountColumnIn(currency, words.debit, 'debit'),
    amountColumnIn(currency, words.credit, 'credit'),
    amountColumnIn(currency, words.closing, 'closing'),
  ];
}

/** Of this month, unless other days are chosen. */
export function TurnoverPage({ query }: { query: Query }): JSX.Element {
  const ledger = useResource(call('GET /v1/ledger'));
  return (
    <Page title={words.turnover} subtitle={words.turnoverHint}>
      <Loaded resource={ledger}>
        {({ today, currencies }) => {
          const currency = query.currency ?? currencies[0];
          if (!currency) return <Empty>{words.emptyLedger}</Empty>;
          const to = query.to ?? today;
          const period = { currency, from: query.from ?? `${to.slice(0, 7)}-01`, to };
          const { days, currencyAmong, company } = filtersOf('/turnover', { ...query, ...period });
          return (
            <>
              <div class="filters flush">
                {days}
                {currencyAmong(currencies)}
              </div>
              <TrialBalance of={period} />
              <ByNumber of={period} />
              <ByParty of={{ ...period, partyId: query.companyId }} picker={company(terms.party)} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function ByNumber({ of: query }: { of: Period }): JSX.Element {
  const downloads = sheetDownloads(
    call('GET /v1/exports/turnover-by-number.xlsx', { query }),
    call('GET /v1/exports/turnover-by-number.csv', { query }),
  );
  return (
    <Card title={words.byNumber} subtitle={words.byNumberHint} actions={<Downloads of={downloads} />}>
      <Answered to={call('GET /v1/ledger/turnover-by-number', { query })}>
        {({ numbers }) => (
          <Table
            label={words.turnoverByNumber}
            rows={numbers}
            keyOf={({ number }) => number}
            empty={words.nothingPosted}
            columns={[
              { heading: words.number, kind: 'tight', cell: ({ number }) => number },
              {
                heading: words.accounts,
                cell: ({ accounts }) => accounts.map((account) => ACCOUNTS[account]).join(', '),
              },
              ...figureColumns(query.currency),
            ]}
          />
        )}
      </Answered>
    </Card>
  );
}

function ByParty({ of: query, picker }: { of: Period & Query; picker: JSX.Element }): JSX.Element {
  const { currency } = query;
  const downloads = sheetDownloads(
    call('GET /v1/exports/turnover-by-party.xlsx', { query }),
    call('GET /v1/exports/turnover-by-party.csv', { query }),
  );
  return (
    <Card title={words.byParty} subtitle={words.aboveZero} actions={<Downloads of={downloads} />}>
      <div class="filters">{picker}</div>
      <Paged list={call('GET /v1/ledger/turnover-by-party', { query })} empty={words.noTurnover}>
        {(parties) => (
          <Table
            label={words.turnoverByParty}
            rows={parties.flatMap(({ party, accounts }) => accounts.map((account) => ({ party, ...account })))}
            keyOf={({ party, account }) => party.id + account}
            columns={[
              { heading: terms.party, cell: ({ party }) => <PartyLink to={party} currency={currency} /> },
              { heading: terms.account, cell: ({ account }) => ACCOUNTS[account] },
              ...figureColumns(currency),
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
