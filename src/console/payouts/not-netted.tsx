import type { JSX } from 'preact';
import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import { PartyLink } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { terms } from '../words/terms.words.js';
import { words } from './payouts.words.js';

/** What the order's recipients owe, and no order withholds. */
export function NotNetted({ of: { notNetted } }: { of: PayoutOrderView }): JSX.Element {
  return (
    <Table
      label={words.notNetted}
      rows={notNetted}
      columns={[
        {
          heading: terms.recipient,
          cell: ({ recipientId, currency }) => <PartyLink to={recipientId} currency={currency} />,
        },
        amountColumn(words.owesNotNetted, 'amount'),
      ]}
    />
  );
}
