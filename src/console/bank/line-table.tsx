import type { JSX } from 'preact';
import type { BankLineView } from '../../contracts/bank.js';
import { ActionButton } from '../actions/action-button.js';
import type { Selection } from '../bulk/use-selection.js';
import { Badge, Status } from '../parts/badge.js';
import { PartyLink } from '../parts/company.js';
import { Mention } from '../parts/mention.js';
import { Table } from '../parts/table.js';
import { amountColumn, Day } from '../parts/values.js';
import { isZero, money } from '../words/amounts.js';
import { plainActor } from '../words/names.js';
import { paperOf, paperOfLine, TRANSFER_NAMES } from '../words/transfers.js';
import { dismissLine, divideLine, linkLine, matchLine, recordAsRefund, unlinkLine } from './line-actions.js';
import { RowKeys } from './row-keys.js';

const GROUNDS: Record<BankLineView['suggestions'][number]['ground'], string> = {
  code: "the debt's code",
  'amount-of-debt': "its INN, and a debt's amount",
  'sum-of-debts': 'its INN, and all that it owes',
  inn: 'its INN',
};

interface Props {
  label: string;
  lines: BankLineView[];
  selection?: Selection;
}

export function LineTable({ label, lines, selection }: Props): JSX.Element {
  return (
    <RowKeys>
      <Table
        label={label}
        rows={lines}
        columns={[
          selection?.column(lines, paperOfLine) ?? false,
          {
            heading: 'Day',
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
            cell: ({ direction, payerName, payerInn, purpose }) => (
              <>
                {direction === 'Out' && <Badge tone="neutral">Outgoing</Badge>}
                <bdi>{payerName}</bdi> {payerInn && <span class="muted tight">INN {payerInn}</span>}
                <small>{purpose}</small>
              </>
            ),
          },
          amountColumn('Amount', 'amount'),
          {
            heading: 'Match',
            cell: (line) => (line.status === 'Waiting' ? <Advice on={line} /> : <Decision of={line} />),
          },
        ]}
        actions={(line) => <Actions on={line} />}
      />
    </RowKeys>
  );
}

function Actions({ on: line }: { on: BankLineView }): JSX.Element {
  if (line.status === 'Matched') return <ActionButton action={unlinkLine(line)} />;
  const isIncoming = line.direction === 'In';
  return (
    <>
      <ActionButton shortcut="M" action={isIncoming ? matchLine(line) : recordAsRefund(line)} />
      <ActionButton shortcut="L" primary={line.mayBe.length > 0} action={linkLine(line)} />
      {isIncoming && <ActionButton action={divideLine(line)} />}
      {line.status === 'Waiting' && <ActionButton shortcut="D" action={dismissLine(line)} />}
    </>
  );
}

/** Whose it may be, why it waits, and what it may repeat. */
function Advice({ on: line }: { on: BankLineView }): JSX.Element {
  const { suggestions, acceptable, cause, mayBe, similarLineId, direction, currency } = line;
  return (
    <>
      {suggestions.length === 0 && <span class="muted">No suggestion</span>}
      {suggestions.map(({ payer, ground }) => (
        <div key={payer.id}>
          <PartyLink to={payer} currency={currency} /> <span class="muted">by {GROUNDS[ground]}</span>{' '}
          {acceptable && <Badge tone="good">Can be accepted</Badge>}
        </div>
      ))}
      <small>{cause}</small>
      {mayBe.map((transfer) => (
        <small key={transfer.id} class="late">
          May be {transfer.confirmed ? 'the' : 'the unconfirmed'} {TRANSFER_NAMES[direction]} {paperOf(transfer)}:{' '}
          {money(transfer.amount, currency)} · <PartyLink to={transfer.partyId} currency={currency} />
        </small>
      ))}
      {similarLineId && (
        <small class="late">
          May repeat line <Mention of={{ noun: 'bank line', id: similarLineId }} />
        </small>
      )}
    </>
  );
}

function Decision({ of: line }: { of: BankLineView }): JSX.Element {
  const { status, linked, amount, otherAmount, currency, decidedBy, decisionNote } = line;
  return (
    <>
      <Status of={status} />{' '}
      {linked.map((transfer) => (
        <span key={transfer.id} class={linked.length > 1 ? 'line' : undefined}>
          <PartyLink to={transfer.partyId} currency={currency} />
          {transfer.amount !== amount && ` ${money(transfer.amount, currency)}`}
        </span>
      ))}
      {!isZero(otherAmount) && <span class="line">No repayment: {money(otherAmount, currency)}</span>}
      <small>{[decidedBy && plainActor(decidedBy), decisionNote].filter(Boolean).join(' · ')}</small>
    </>
  );
}
