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
import { terms } from '../words/terms.words.js';
import { paperOf, paperOfLine, TRANSFER_NAMES } from '../words/transfers.js';
import { words } from './bank.words.js';
import { dismissLine, divideLine, linkLine, matchLine, recordAsRefund, unlinkLine } from './line-actions.js';
import { LinePayouts, linkToPayout } from './line-payouts.js';
import { RowKeys } from './row-keys.js';

const GROUNDS: Record<BankLineView['suggestions'][number]['ground'], string> = {
  code: words.byCode,
  'amount-of-debt': words.byAmount,
  'sum-of-debts': words.bySum,
  inn: words.byInn,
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
            heading: terms.day,
            kind: 'tight',
            cell: ({ receivedOn, number }) => (
              <>
                <Day of={receivedOn} />
                <small>№ {number}</small>
              </>
            ),
          },
          {
            heading: words.payerAndPurpose,
            cell: ({ direction, payerName, payerInn, purpose }) => (
              <>
                {direction === 'Out' && <Badge tone="neutral">{words.outgoingLine}</Badge>}
                <bdi>{payerName}</bdi> {payerInn && <span class="muted tight">{terms.withInn({ inn: payerInn })}</span>}
                <small>{purpose}</small>
              </>
            ),
          },
          amountColumn(terms.amount, 'amount'),
          {
            heading: words.match,
            cell: (line) => (
              <>
                {line.status === 'Waiting' ? <Advice on={line} /> : <Decision of={line} />}
                <LinePayouts of={line} />
              </>
            ),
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
      {line.payouts.map((payout) => (
        <ActionButton key={payout.number} action={linkToPayout(line, payout)} />
      ))}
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
      {suggestions.length === 0 && <span class="muted">{words.noSuggestion}</span>}
      {suggestions.map(({ payer, ground }) => (
        <div key={payer.id}>
          <PartyLink to={payer} currency={currency} /> <span class="muted">{GROUNDS[ground]}</span>{' '}
          {acceptable && <Badge tone="good">{words.acceptable}</Badge>}
        </div>
      ))}
      <small>{cause}</small>
      {mayBe.map((transfer) => (
        <small key={transfer.id} class="late">
          {(transfer.confirmed ? words.mayBe : words.mayBeUnconfirmed)({
            transfer: TRANSFER_NAMES[direction],
            paper: paperOf(transfer),
          })}
          : {money(transfer.amount, currency)} · <PartyLink to={transfer.partyId} currency={currency} />
        </small>
      ))}
      {similarLineId && (
        <small class="late">
          {words.mayRepeat({ line: <Mention of={{ noun: 'bank line', id: similarLineId }} /> })}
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
      {!isZero(otherAmount) && <span class="line">{words.noRepayment({ sum: money(otherAmount, currency) })}</span>}
      <small>{[decidedBy && plainActor(decidedBy), decisionNote].filter(Boolean).join(' · ')}</small>
    </>
  );
}
