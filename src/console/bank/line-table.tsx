import type { JSX } from 'preact';
import type { BankLineView } from '../../contracts/bank.js';
import { ActionButton } from '../actions/action-button.js';
import { Status } from '../parts/badge.js';
import { Company, PartyLink } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { amountColumn, Day } from '../parts/values.js';
import { plainActor } from '../words/names.js';
import { dismissLine, GROUNDS, matchLine } from './line-actions.js';
import { RowKeys } from './row-keys.js';

export function LineTable({ label, lines }: { label: string; lines: BankLineView[] }): JSX.Element {
  return (
    <RowKeys>
      <Table
        label={label}
        rows={lines}
        columns={[
          {
            heading: 'Received on',
            kind: 'tight',
            cell: ({ receivedOn, number }) => (
              <>
                <Day of={receivedOn} />
                <small>№ {number}</small>
              </>
            ),
          },
          {
            heading: 'Payer and purpose',
            cell: ({ payerName, payerInn, purpose }) => (
              <>
                <bdi>{payerName}</bdi> {payerInn && <span class="muted">INN {payerInn}</span>}
                <small>{purpose}</small>
              </>
            ),
          },
          amountColumn('Amount', 'amount'),
          {
            heading: 'Match',
            cell: (line) => (line.status === 'Waiting' ? <Suggestions of={line} /> : <Decision of={line} />),
          },
        ]}
        actions={(line) => (
          <>
            {line.status !== 'Matched' && <ActionButton shortcut="M" action={matchLine(line)} />}
            {line.status === 'Waiting' && <ActionButton shortcut="D" action={dismissLine(line)} />}
          </>
        )}
      />
    </RowKeys>
  );
}

function Suggestions({ of: { suggestions } }: { of: BankLineView }): JSX.Element {
  if (suggestions.length === 0) return <span class="muted">No suggestion</span>;
  return (
    <ul class="plain">
      {suggestions.map(({ payer, ground, bookedAs }) => (
        <li key={payer.id}>
          <Company of={payer} />
          <small>By {GROUNDS[ground]}</small>
          {bookedAs.length > 0 && <small class="late">May be booked by hand already</small>}
        </li>
      ))}
    </ul>
  );
}

function Decision({ of: { status, payerId, currency, decidedBy, decisionNote } }: { of: BankLineView }): JSX.Element {
  return (
    <>
      <Status of={status} /> {payerId && <PartyLink to={payerId} currency={currency} />}
      <small>{[decidedBy && plainActor(decidedBy), decisionNote].filter(Boolean).join(' · ')}</small>
    </>
  );
}
