import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import { describeTotals, tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';

const COLUMNS = {
  Item: '{id}',
  Deal: '{dealId}',
  Recipient: '{recipientId}',
  Amount: '{amount} {currency}',
  Withheld: '{withheld}',
  Payable: '{payable}',
  'Blocked by': '{causes}',
};

export const renderPayoutOrder: Render<PayoutOrderView> = ({ id, status, totals, items }) => {
  const rows = items.map((item) => ({ ...item, causes: item.blockedBy.map(({ cause }) => cause).join(' ') }));
  const heading = `Payout order ${id}: ${status}, ${describeTotals(totals)}`;
  return `${heading}\n\n${rows.length > 0 ? tableOf(COLUMNS, rows) : 'It has no items.'}`;
};
