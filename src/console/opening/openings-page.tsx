import type { JSX } from 'preact';
import type { OpeningView } from '../../contracts/ledger/opening.js';
import { ActionButton } from '../actions/action-button.js';
import { call, urlOf, type Query } from '../api/call.js';
import { useBulk, type Selection } from '../bulk/use-selection.js';
import { Status } from '../parts/badge.js';
import { PartyLink } from '../parts/company.js';
import { Facts } from '../parts/facts.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { dayInWords } from '../words/times.js';
import { reverseOpening, reverseOpenings, uploadOpenings } from './opening-actions.js';

const TYPES: Record<OpeningView['type'], string> = { Debt: 'Debt', Credit: 'Credit', DueBack: 'Due back' };

export function OpeningsPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, clear } = filtersOf('/openings', query);
  const filter = { proposalId: query.proposalId, partyId: query.companyId, type: query.type };
  const list = call('GET /v1/opening-balances', { typedIn: filter });
  const { selection, bar } = useBulk(list, (chosen) => [reverseOpenings(chosen, filter)]);
  const mayUpload = may(useSession(), uploadOpenings.endpoint);
  return (
    <Page
      title="Opening balances"
      subtitle="Debts, credits and amounts due back from before the ledger. They need no deal."
      actions={<ActionButton primary action={uploadOpenings} />}
    >
      <div class="filters flush">
        {company('Party')}
        {choice('Type', 'type', { '': 'Any', ...TYPES })}
        {clear}
      </div>
      <Card title={query.proposalId ? 'The rows of one proposal' : 'Balances'}>
        <Paged list={list} empty="There are no such opening balances.">
          {(balances) => (
            <>
              {bar?.()}
              <OpeningTable balances={balances} selection={selection} />
            </>
          )}
        </Paged>
      </Card>
      {mayUpload && <Preparing />}
    </Page>
  );
}

function OpeningTable({ balances, selection }: { balances: OpeningView[]; selection?: Selection }): JSX.Element {
  return (
    <Table
      label="Opening balances"
      rows={balances}
      columns={[
        selection?.column(balances, ({ reference }) => reference) ?? false,
        {
          heading: 'Party',
          cell: ({ party, currency }) => <PartyLink to={party} currency={currency} />,
        },
        {
          heading: 'Type',
          kind: 'tight',
          cell: ({ type, code }) => (
            <>
              {TYPES[type]}
              <small>{code}</small>
            </>
          ),
        },
        {
          heading: 'Reference',
          cell: ({ reference, documentDate }) => (
            <>
              {reference}
              <small>{dayInWords(documentDate)}</small>
            </>
          ),
        },
        amountColumn('Amount', 'amount'),
        {
          heading: 'Status',
          cell: ({ status, reversalId, row, proposalId }) => (
            <>
              <Status of={status} />
              <small>
                {status === 'Posted' && reversalId && 'Its reversal waits. '}
                <a href={linkTo('/openings', { proposalId })}>Row {row} of its file</a>
              </small>
            </>
          ),
        },
      ]}
      actions={(balance) =>
        balance.status === 'Posted' && !balance.reversalId && <ActionButton action={reverseOpening(balance)} />
      }
    />
  );
}

function Preparing(): JSX.Element {
  return (
    <Card title="Preparing a file">
      <Facts
        of={[
          ['Rows', "One for each balance, with the party's INN or ID, and the day on which it arose."],
          ['Types', 'Debt (Долг), Credit (Переплата) or DueBack (К возврату).'],
          ['Repeats', 'Uploading a file again changes nothing. To mend a row, reverse it first.'],
        ]}
      />
      <div class="filters">
        <a class="button" href={urlOf(call('GET /v1/opening-balances/template.xlsx'))} download>
          Excel template
        </a>
        <a class="button" href={urlOf(call('GET /v1/opening-balances/template.csv'))} download>
          CSV template
        </a>
      </div>
    </Card>
  );
}
