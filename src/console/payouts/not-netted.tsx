import type { JSX } from 'preact';
import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import { PartyLink } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';

/** What the order's recipients owe, and no order withholds. */
export function NotNetted({ of: { notNetted } }: { of: PayoutOrderView }): JSX.Element {
  return (
    <Table
      label="Owed and not netted"
      rows={notNetted}
      columns={[
        {
          heading: 'Recipient',
          cell: ({ recipientId, currency }) => <PartyLink to={recipientId} currency={currency} />,
        },
        amountColumn('Owes, and is not netted', 'amount'),
      ]}
    />
  );
}
