import type { JSX } from 'preact';
import type { DebtorTotals, DebtorView } from '../../contracts/ledger/parties.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Badge } from '../parts/badge.js';
import { CompanyPicker } from '../parts/company-picker.js';
import { PartyLink } from '../parts/company.js';
import { Downloads } from '../parts/downloads.js';
import { Facts, type Fact } from '../parts/facts.js';
import { filtersOf } from '../parts/filters.js';
import { Answered, Loaded } from '../parts/loaded.js';
import { Card, Empty, Page } from '../parts/page.js';
import { Paged, PagedTable } from '../parts/paged.js';
import { Table, type Column } from '../parts/table.js';
import { Amount, amountColumn, amountColumnIn } from '../parts/values.js';
import { goTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { currencySign, grouped, isZero, money } from '../words/amounts.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { words } from './debtors.words.js';
import { RecoveriesChart } from './recoveries-chart.js';

const AGES: Record<keyof DebtorView['ages'], string> = {
  '0-30d': words.upTo30Days,
  '31-60d': '31 to 60 days',
  '61-90d': '61 to 90 days',
  '91-180d': '91 to 180 days',
  'over-180d': words.over180Days,
};
const AGE_NAMES = Object.keys(AGES) as (keyof typeof AGES)[];

export function DebtorsPage({ query }: { query: Query }): JSX.Element {
  const ledger = useResource(call('GET /v1/ledger'));
  const currencies = ledger.data?.currencies ?? [];
  const currency = query.currency ?? currencies[0];
  const { currencyAmong } = filtersOf('/debtors', { currency });
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        <div class="filters flush">
          <CompanyPicker
            label={words.openCompany}
            value={undefined}
            onChange={(id) => goTo(`/debtors/${id}`, { currency })}
          />
          {currencyAmong(currencies)}
        </div>
      }
    >
      <Loaded resource={ledger}>
        {() => (currency ? <Debtors currency={currency} /> : <Empty>{words.emptyLedger}</Empty>)}
      </Loaded>
    </Page>
  );
}

function Debtors({ currency }: { currency: string }): JSX.Element {
  const downloads = {
    [terms.exportToExcel]: call('GET /v1/exports/ageing.xlsx', { query: { currency } }),
    [words.exportDebts]: call('GET /v1/exports/debts.xlsx'),
  };
  return (
    <>
      <Card title={words.recoveries} subtitle={words.byMonthIn({ currency: currencySign(currency) })}>
        <Answered to={call('GET /v1/ledger/recoveries', { query: { currency } })}>
          {(data) => <RecoveriesChart of={data} />}
        </Answered>
      </Card>
      <Card title={terms.owedBack} subtitle={words.largestFirst} actions={<Downloads of={downloads} />}>
        <Paged list={call('GET /v1/debtors', { query: { currency } })} empty={words.nobodyOwes({ currency })}>
          {(debtors, { totals }) => <DebtorTable debtors={debtors} totals={totals} currency={currency} />}
        </Paged>
      </Card>
      {may(useSession(), 'GET /v1/balances/developers') && <DueBack />}
    </>
  );
}

function DebtorTable({
  debtors,
  totals,
  currency,
}: {
  debtors: DebtorView[];
  totals: DebtorTotals;
  currency: string;
}): JSX.Element {
  const figure = (amount: string): JSX.Element => <Amount of={amount} currency={currency} />;
  return (
    <>
      <Facts
        figures
        of={[
          [words.inAll, figure(totals.owed)],
          ...AGE_NAMES.map((age): Fact => [AGES[age], figure(totals.ages[age])]),
          [NAMES.Credit, !isZero(totals.credit) && figure(totals.credit)],
        ]}
      />
      <Table
        label={words.title}
        rows={debtors}
        keyOf={({ party }) => party.id}
        columns={[
          {
            heading: terms.party,
            cell: ({ party, disputed, credit }) => (
              <>
                <PartyLink to={party} currency={currency} />{' '}
                {disputed > 0 && <Badge tone="warning">{words.disputedCount({ count: disputed })}</Badge>}
                {!isZero(credit) && <small>{words.hasCredit({ sum: money(credit, currency) })}</small>}
              </>
            ),
          },
          amountColumnIn(currency, terms.owed, 'owed'),
          ...AGE_NAMES.map((age): Column<DebtorView> => ({
            heading: AGES[age],
            kind: 'number',
            cell: ({ ages }) => (isZero(ages[age]) ? <span class="muted">–</span> : grouped(ages[age])),
          })),
        ]}
      />
    </>
  );
}

function DueBack(): JSX.Element {
  return (
    <Card title={words.dueToDevelopers}>
      <PagedTable
        label={NAMES.DueBack}
        list={call('GET /v1/balances/developers', { query: { limit: 20 } })}
        empty={words.nothingDue}
        keyOf={({ developer, currency }) => developer.id + currency}
        columns={[
          {
            heading: terms.developer,
            cell: ({ developer, currency }) => <PartyLink to={developer} currency={currency} />,
          },
          { heading: terms.deals, kind: 'number', cell: ({ deals }) => grouped(deals) },
          amountColumn(NAMES.DueBack, 'dueBack'),
        ]}
      />
    </Card>
  );
}
