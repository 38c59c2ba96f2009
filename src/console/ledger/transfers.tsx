import type { JSX } from 'preact';
import type { PaymentView } from '../../contracts/ledger/views.js';
import { call } from '../api/call.js';
import { Badge } from '../parts/badge.js';
import { Card } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import type { Column } from '../parts/table.js';
import { amountColumn, Day, DealLink } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { isZero, money } from '../words/amounts.js';
import { plain, plainActor } from '../words/names.js';
import { dayInWords } from '../words/times.js';
import { TransferButtons, type Transfer } from './transfer-buttons.js';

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
  { heading: 'Confirmed by', cell: (row) => <Confirmation of={row} /> },
];

function Confirmation({
  of: { confirmed, confirmedBy, bankLineIds, reversedBy },
}: {
  of: Transfer;
}): JSX.Element | null {
  if (!confirmed) return reversedBy ? null : <Badge tone="warning">Unconfirmed</Badge>;
  return (
    <>
      {confirmedBy && plainActor(confirmedBy)}
      {bankLineIds.map((id, index) => (
        <a key={id} class="line" href={linkTo(`/bank/${id}`)}>
          Bank line {bankLineIds.length > 1 && index + 1}
        </a>
      ))}
    </>
  );
}

const WENT_TO: Column<PaymentView> = {
  heading: 'Went to',
  cell: ({ allocations, recovered, credit, refunded, currency }) => (
    <ul class="plain">
      {allocations.map(({ code, dealId, amount }, index) => (
        <li key={index}>
          {code},{' '}
          {dealId ? (
            <>
              deal <DealLink id={dealId} />
            </>
          ) : (
            'an opening debt'
          )}
          : {money(amount, currency)}
        </li>
      ))}
      {!isZero(recovered) && <li>Of that, written off before: {money(recovered, currency)}</li>}
      {!isZero(credit) && <li>Credit: {money(credit, currency)}</li>}
      {!isZero(refunded) && <li>Refunded: {money(refunded, currency)}</li>}
    </ul>
  ),
};

export function Transfers({ partyId }: { partyId: string }): JSX.Element {
  return (
    <>
      <Card title="Payments" subtitle="Newest first">
        <PagedTable
          label="Payments"
          list={call('GET /v1/payments', { query: { payerId: partyId, limit: 20 } })}
          empty="No payment has come."
          columns={[...COLUMNS, WENT_TO]}
          actions={(row) => <TransferButtons of={row} />}
        />
      </Card>
      <Card title="Refunds" subtitle="Newest first">
        <PagedTable
          label="Refunds"
          list={call('GET /v1/refunds', { query: { partyId, limit: 20 } })}
          empty="Nothing has been refunded."
          columns={[...COLUMNS, { heading: 'Out of', cell: ({ of }) => plain(of) }]}
          actions={(row) => <TransferButtons of={row} />}
        />
      </Card>
    </>
  );
}
