import type { JSX } from 'preact';
import type { PayableView } from '../../contracts/accrual/payables.js';
import { PartyLink } from '../parts/company.js';
import { Explained } from '../parts/explained.js';
import type { Column } from '../parts/table.js';
import { amountColumn, DEAL_COLUMN, OrderLink } from '../parts/values.js';
import { plain } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './payables.words.js';

/** `otherwise` is said of an item that nothing holds. */
export function payableColumns(otherwise: JSX.Element | string): Column<PayableView>[] {
  return [
    {
      heading: terms.recipient,
      cell: ({ recipientId, currency, branch }) => (
        <>
          <PartyLink to={recipientId} currency={currency} />
          <small>{plain(branch)}</small>
        </>
      ),
    },
    DEAL_COLUMN,
    amountColumn(terms.amount, 'amount'),
    {
      heading: words.heldBy,
      cell: (item) => (item.returned || item.blockedBy.length > 0 ? <Holds of={item} /> : otherwise),
    },
  ];
}

function Holds({ of: { returned, blockedBy } }: { of: PayableView }): JSX.Element {
  return (
    <>
      {returned && (
        <small class="late">
          {words.returnedFrom({ order: <OrderLink id={returned.orderId} />, reason: <bdi>{returned.reason}</bdi> })}
        </small>
      )}
      {blockedBy.map(({ cause }) => (
        <small key={cause} class="late">
          <Explained message={cause} />
        </small>
      ))}
    </>
  );
}
