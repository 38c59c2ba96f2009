import type { JSX } from 'preact';
import type { StatementLine } from '../../contracts/ledger/views.js';
import { call, type Query } from '../api/call.js';
import { Downloads } from '../parts/downloads.js';
import { Facts } from '../parts/facts.js';
import { filtersOf } from '../parts/filters.js';
import { Answered } from '../parts/loaded.js';
import { Card } from '../parts/page.js';
import { Table, type Column } from '../parts/table.js';
import { Amount, amountColumnIn, Day, DEAL_COLUMN } from '../parts/values.js';
import { plain } from '../words/names.js';
import { describeStored } from '../words/stored-text.js';
import { words } from './books.words.js';

interface Props {
  partyId: string;
  currency: string;
  today: string;
  path: string;
  query: Query;
}

/** From the start of the year, unless other days are chosen. */
export function Statement({ partyId, currency, today, path, query }: Props): JSX.Element {
  const { to } = query;
  const from = query.from ?? `${(to ?? today).slice(0, 4)}-01-01`;
  const { days } = filtersOf(path, { ...query, from });
  const period = { currency, from, to };
  const exported = { query: { ...period, partyId } };
  const downloads = {
    Excel: call('GET /v1/exports/statement.xlsx', exported),
    CSV: call('GET /v1/exports/statement.csv', exported),
    [words.act]: call('GET /v1/exports/statement.html', exported),
    PDF: call('GET /v1/exports/statement.pdf', exported),
  };
  return (
    <Card title={words.statement} subtitle={words.aboveZero} actions={<Downloads of={downloads} />}>
      <div class="filters">{days}</div>
      <Answered to={call('GET /v1/ledger/statements/{partyId}', { params: { partyId }, query: period })}>
        {({ opening, closing, lines }) => (
          <>
            <Facts
              figures
              of={[
                [words.openingBalance, <Amount of={opening} currency={currency} />],
                [words.closingBalance, <Amount of={closing} currency={currency} />],
              ]}
            />
            <Table label={words.statement} rows={lines} empty={words.noEntries} columns={columnsIn(currency)} />
          </>
        )}
      </Answered>
    </Card>
  );
}

function columnsIn(currency: string): Column<StatementLine>[] {
  return [
    { heading: words.postedOn, kind: 'tight', cell: ({ postedOn }) => <Day of={postedOn} /> },
    {
      heading: words.entry,
      cell: ({ kind, reference, code }) => (
        <>
          {plain(kind)}
          <small>{[code, describeStored(reference)].filter(Boolean).join(' · ')}</small>
        </>
      ),
    },
    DEAL_COLUMN,
    amountColumnIn(currency, words.debit, 'debit'),
    amountColumnIn(currency, words.credit, 'credit'),
    amountColumnIn(currency, words.balance, 'balance'),
  ];
}
