import type { JSX } from 'preact';
import type { DebtorTotals, DebtorView } from '../../contracts/ledger/parties.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Badge } from '../parts/badge.js';
import { optionsOf } from '../parts/choice.js';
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
  '31-60d': words.upTo60Days,
  '61-90d': words.upTo90Days,
  '91-180d': words.upTo180Days,
  'over-180d': words.over180Days,
};
const AGE_NAMES = Object.keys(AGES) as (keyof typeof AGES)[];

const ONLY = { '': terms.all, Behind: words.onlyBehind, Disputed: words.onlyDisputed };

export function DebtorsPage({ query }: { query: Query }): JSX.Element {
  const ledger = useResource(call('GET /v1/ledger'));
  const currencies = ledger.data?.currencies ?? [];
  const { only } = query;
  // A link from a count, which is of all currencies, names none.
  const currency = query.currency ?? (only ? undefined : currencies[0]);
  const { choice } = filtersOf('/debtors', { currency, only });
  const shown = currency ? [currency] : currencies;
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
          {choice(terms.show, 'only', ONLY)}
          {currencies.length > 1 &&
            choice(terms.currency, 'currency', { ...(only && { '': terms.all }), ...optionsOf(currencies) })}
        </div>
      }
    >
      <Loaded resource={ledger}>
        {() =>
          shown.length === 0 ? (
            <Empty>{words.emptyLedger}</Empty>
          ) : (
            <>
              {currency && !only && <Recoveries currency={currency} />}
              {shown.map((one) => (
                <Debtors key={one} currency={one} only={only} isOneOfMany={shown.length > 1} />
              ))}
              {!only && <DueBack />}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Recoveries({ currency }: { currency: string }): JSX.Element {
  return (
    <Card title={words.recoveries} subtitle={words.byMonthIn({ currency: currencySign(currency) })}>
      <Answered to={call('GET /v1/ledger/recoveries', { query: { currency } })}>
        {(data) => <RecoveriesChart of={data} />}
      </Answered>
    </Card>
  );
}

interface Props {
  currency: string;
  only: string | undefined;
  isOneOfMany: boolean;
}

function Debtors({ currency, only, isOneOfMany }: Props): JSX.Element {
  const filter = { typedIn: { only }, query: { currency } };
  const downloads = {
    [terms.exportToExcel]: call('GET /v1/exports/debtors.xlsx', filter),
    ...(!only && { [words.exportDebts]: call('GET /v1/exports/debts.xlsx') }),
  };
  return (
    <Card
      title={isOneOfMany ? words.owedIn({ currency }) : terms.owedBack}
      subtitle={words.largestFirst}
      actions={<Downloads of={downloads} />}
    >
      <Paged list={call('GET /v1/debtors', filter)} empty={only ? words.noSuchDebtors : words.nobodyOwes({ currency })}>
        {(debtors, { totals }) => <DebtorTable debtors={debtors} totals={totals} currency={currency} />}
      </Paged>
    </Card>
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
          [words.arrears, !isZero(totals.arrears) && figure(totals.arrears)],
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
            cell: ({ party, disputed, credit, arrears }) => (
              <>
                <PartyLink to={party} currency={currency} />{' '}
                {!isZero(arrears) && <Badge tone="bad">{words.behindBy({ sum: money(arrears, currency) })}</Badge>}{' '}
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

function DueBack(): JSX.Element | null {
  if (!may(useSession(), 'GET /v1/balances/developers')) return null;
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
