import type { JSX } from 'preact';
import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import { call } from '../api/call.js';
import { PartyLink } from '../parts/company.js';
import { Downloads } from '../parts/downloads.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { amountColumn, Day } from '../parts/values.js';
import { terms } from '../words/terms.words.js';
import { words } from './payment-file.words.js';

export function FileLink({ of: { id, status, documents } }: { of: PayoutOrderView }): JSX.Element {
  const isUnused = status === 'Sent' && documents.every((document) => document.status === 'AtBank');
  const file = call('GET /v1/payout-orders/{id}/payment-file.txt', {
    params: { id },
    query: isUnused ? {} : { copy: 'true' },
  });
  return <Downloads of={{ [isUnused ? words.download : words.copy]: file }} />;
}

export function PaymentFile({ of: order }: { of: PayoutOrderView }): JSX.Element | null {
  if (order.documents.length === 0) return null;
  return (
    <Card title={words.title} subtitle={order.status === 'Sent' && words.subtitle} actions={<FileLink of={order} />}>
      <Table
        label={words.title}
        rows={order.documents}
        columns={[
          { heading: words.document, kind: 'tight', cell: ({ number }) => `№ ${number}` },
          {
            heading: terms.recipient,
            cell: ({ recipientId, currency }) => <PartyLink to={recipientId} currency={currency} />,
          },
          amountColumn(terms.amount, 'amount'),
          {
            heading: words.state,
            cell: ({ status, debitedOn }) => (
              <>
                {words[status]} {status === 'Debited' && debitedOn && <Day of={debitedOn} />}
              </>
            ),
          },
        ]}
      />
    </Card>
  );
}
