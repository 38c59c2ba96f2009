import type { JSX } from 'preact';
import type { PaymentView, RefundView } from '../../contracts/ledger/views.js';
import { ActionButton } from '../actions/action-button.js';
import { MoneySubject } from '../actions/subject.js';
import { call } from '../api/call.js';
import { Badge } from '../parts/badge.js';
import { Card } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { amountColumn, Day, DealLink } from '../parts/values.js';
import { isZero, money } from '../words/amounts.js';
import { plain, plainActor } from '../words/names.js';
import { dayInWords } from '../words/times.js';
import { reverse } from './transfer-actions.js';

type Transfer = PaymentView | RefundView;

const COLUMNS: Column<Transfer>[] = [
  {
    heading: 'Paid on',
    kind: 'tight',
    cell: ({ paidOn, postedOn }) => (
      <>
        <Day of={paidOn} />
        {postedOn !== paidOn && <small>Posted on {dayInWords(postedOn)}</small>}
      </>
    ),
  },
  {
    heading: 'Reference',
    cell: ({ reference, recordedBy }) => (
      <>
        {reference}
        <small>{plainActor(recordedBy)}</small>
      </>
    ),
  },
  amountColumn('Amount', 'amount'),
];

const WENT_TO: Column<PaymentView> = {
  heading: 'Went to',
  cell: ({ allocations, credit, refunded, currency }) => (
    <ul class="plain">
      {allocations.map(({ dealId, amount }, index) => (
        <li key={index}>
          Deal <DealLink id={dealId} />: {money(amount, currency)}
        </li>
      ))}
      {!isZero(credit) && <li>Credit: {money(credit, currency)}</li>}
      {!isZero(refunded) && <li>Refunded: {money(refunded, currency)}</li>}
    </ul>
  ),
};

function reversalOf(thing: 'payment' | 'refund', row: Transfer, partyId: string): JSX.Element {
  if (row.reversedBy) return <Badge tone="neutral">Reversed</Badge>;
  const what = `${plain(thing)} ${row.reference} of ${dayInWords(row.paidOn)}`;
  return <ActionButton action={reverse(thing, row.id, <MoneySubject what={what} sum={row} companyId={partyId} />)} />;
}

export function Transfers({ partyId }: { partyId: string }): JSX.Element {
  return (
    <>
      <Card title="Payments" subtitle="Newest first">
        <PagedTable
          label="Payments"
          list={call('GET /v1/payments', { query: { payerId: partyId, limit: 20 } })}
          empty="No payment has come."
          columns={[...COLUMNS, WENT_TO]}
          actions={(row) => reversalOf('payment', row, partyId)}
        />
      </Card>
      <Card title="Refunds" subtitle="Newest first">
        <PagedTable
          label="Refunds"
          list={call('GET /v1/refunds', { query: { partyId, limit: 20 } })}
          empty="Nothing has been refunded."
          columns={[...COLUMNS, { heading: 'Out of', cell: ({ of }) => plain(of) }]}
          actions={(row) => reversalOf('refund', row, partyId)}
        />
      </Card>
    </>
  );
}
