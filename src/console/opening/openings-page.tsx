import type { JSX } from 'preact';
import type { OpeningView } from '../../contracts/ledger/opening.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useBulk, type Selection } from '../bulk/use-selection.js';
import { Status } from '../parts/badge.js';
import { PartyLink } from '../parts/company.js';
import { Downloads, templateDownloads } from '../parts/downloads.js';
import { Facts } from '../parts/facts.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { namesOf } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { dayInWords } from '../words/times.js';
import { reverseOpening, reverseOpenings, uploadOpenings } from './opening-actions.js';
import { words } from './opening.words.js';

const TYPES = namesOf(['Debt', 'Credit', 'DueBack']);

export function OpeningsPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, clear } = filtersOf('/openings', query);
  const filter = { proposalId: query.proposalId, partyId: query.companyId, type: query.type };
  const list = call('GET /v1/opening-balances', { typedIn: filter });
  const { selection, bar } = useBulk(list, (chosen) => [reverseOpenings(chosen, filter)]);
  const mayUpload = may(useSession(), uploadOpenings.endpoint);
  return (
    <Page title={words.title} subtitle={words.subtitle} actions={<ActionButton primary action={uploadOpenings} />}>
      <div class="filters flush">
        {company(terms.party)}
        {choice(terms.type, 'type', { '': terms.any, ...TYPES })}
        {clear}
      </div>
      <Card title={query.proposalId ? words.ofOneProposal : words.balances}>
        <Paged list={list} empty={words.empty}>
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
      label={words.title}
      rows={balances}
      columns={[
        selection?.column(balances, ({ reference }) => reference) ?? false,
        {
          heading: terms.party,
          cell: ({ party, currency }) => <PartyLink to={party} currency={currency} />,
        },
        {
          heading: terms.type,
          kind: 'tight',
          cell: ({ type, code }) => (
            <>
              {TYPES[type]}
              <small>{code}</small>
            </>
          ),
        },
        {
          heading: terms.grounds,
          cell: ({ reference, documentDate }) => (
            <>
              {reference}
              <small>{dayInWords(documentDate)}</small>
            </>
          ),
        },
        amountColumn(terms.amount, 'amount'),
        {
          heading: terms.status,
          cell: ({ status, reversalId, row, proposalId }) => (
            <>
              <Status of={status} />
              <small>
                {status === 'Posted' && reversalId && words.reversalWaits}{' '}
                <a href={linkTo('/openings', { proposalId })}>{words.rowOfFile({ row })}</a>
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
    <Card title={terms.preparingFile}>
      <Facts
        of={[
          [terms.rows, words.rowsRule],
          [words.types, words.typesRule],
          [terms.repeats, words.repeatsRule],
        ]}
      />
      <div class="filters">
        <Downloads of={templateDownloads('opening-balances')} />
      </div>
    </Card>
  );
}
