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
import { terms } from '../words/terms.words.js';
import { dayInWords } from '../words/times.js';
import { TransferButtons, type Transfer } from './transfer-buttons.js';
import { words } from './transfers.words.js';

const COLUMNS: Column<Transfer>[] = [
  {
    heading: words.paidOn,
    kind: 'tight',
    cell: ({ paidOn, postedOn }) => (
      <>
        <Day of={paidOn} />
        {postedOn !== paidOn && <small>{words.postedOn({ day: dayInWords(postedOn) })}</small>}
      </>
    ),
  },
  {
    heading: terms.reference,
    cell: ({ reference, recordedBy }) => (
      <>
        {reference}
        <small>{plainActor(recordedBy)}</small>
      </>
    ),
  },
  amountColumn(terms.amount, 'amount'),
  { heading: words.confirmedBy, cell: (row) => <Confirmation of={row} /> },
];

function Confirmation({
  of: { confirmed, confirmedBy, bankLineIds, reversedBy },
}: {
  of: Transfer;
}): JSX.Element | null {
  if (!confirmed) return reversedBy ? null : <Badge tone="warning">{words.unconfirmed}</Badge>;
  return (
    <>
      {confirmedBy && plainActor(confirmedBy)}
      {bankLineIds.map((id, index) => (
        <a key={id} class="line" href={linkTo(`/bank/${id}`)}>
          {terms.bankLine} {bankLineIds.length > 1 && index + 1}
        </a>
      ))}
    </>
  );
}

const WENT_TO: Column<PaymentView> = {
  heading: words.wentTo,
  cell: ({ allocations, recovered, credit, refunded, currency }) => (
    <ul class="plain">
      {allocations.map(({ code, dealId, amount }, index) => (
        <li key={index}>
          {dealId
            ? words.toDebtOfDeal({ code, deal: <DealLink id={dealId} />, sum: money(amount, currency) })
            : words.toOpeningDebt({ code, sum: money(amount, currency) })}
        </li>
      ))}
      {!isZero(recovered) && <li>{words.toWrittenOff({ sum: money(recovered, currency) })}</li>}
      {!isZero(credit) && <li>{words.toCredit({ sum: money(credit, currency) })}</li>}
      {!isZero(refunded) && <li>{words.refunded({ sum: money(refunded, currency) })}</li>}
    </ul>
  ),
};

export function Transfers({ partyId }: { partyId: string }): JSX.Element {
  return (
    <>
      <Card title={terms.payments} subtitle={terms.newestFirst}>
        <PagedTable
          label={terms.payments}
          list={call('GET /v1/payments', { query: { payerId: partyId, limit: 20 } })}
          empty={words.noPayments}
          columns={[...COLUMNS, WENT_TO]}
          actions={(row) => <TransferButtons of={row} />}
        />
      </Card>
      <Card title={words.refunds} subtitle={terms.newestFirst}>
        <PagedTable
          label={words.refunds}
          list={call('GET /v1/refunds', { query: { partyId, limit: 20 } })}
          empty={words.noRefunds}
          columns={[...COLUMNS, { heading: words.outOf, cell: ({ of }) => plain(of) }]}
          actions={(row) => <TransferButtons of={row} />}
        />
      </Card>
    </>
  );
}
