import type { FilledOrder, PayableView } from '../../contracts/accrual/payables.js';
import type { PayoutOrderView, ReceiptView } from '../../contracts/accrual/views.js';
import { describeTotals, tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { tableOfDocuments } from './payment-file.js';

const ITEM = { Item: '{id}', Deal: '{dealId}', Recipient: '{recipientId}', Amount: '{amount} {currency}' };

const ORDER_ITEM = {
  ...ITEM,
  Withheld: '{withheld}',
  Payable: '{payable}',
  'Deal cancelled': '{dealCancelledAt}',
  'Blocked by': '{causes}',
};

const FORMER = {
  Left: '{id}',
  Deal: '{dealId}',
  Amount: '{amount} {currency}',
  As: '{how}',
  At: '{at}',
  By: '{by}',
  'Now in': '{nowIn}',
  Reason: '{reason}',
};

function withCauses(item: Pick<PayableView, 'blockedBy'>): object {
  return { ...item, causes: item.blockedBy.map(({ cause }) => cause).join(' ') };
}

export const renderNotNetted: Render<PayoutOrderView> = ({ notNetted }) =>
  notNetted
    .map(({ recipientId, amount, currency }) => `${recipientId} owes ${amount} ${currency} that is not netted.`)
    .join('\n');

export const renderFormerMembers: Render<Pick<ReceiptView, 'formerMembers'>> = ({ formerMembers }) =>
  formerMembers.length > 0 ? tableOf(FORMER, formerMembers) : '';

export const renderPayoutOrder: Render<PayoutOrderView> = (order, values) => {
  const { id, status, totals, payableTotals, items, documents } = order;
  return [
    `Payout order ${id}: ${status}, ${describeTotals(payableTotals)} to the bank, of ${describeTotals(totals)}`,
    items.length > 0 ? tableOf(ORDER_ITEM, items.map(withCauses)) : 'It has no items.',
    tableOfDocuments(documents),
    renderFormerMembers(order, values),
  ]
    .filter(Boolean)
    .join('\n\n');
};

export const renderPayables: Render<PayableView[]> = (items) =>
  tableOf({ ...ITEM, 'Returned from': '{returned.orderId}', 'Held by': '{causes}' }, items.map(withCauses));

export const renderLeftOut: Render<FilledOrder> = ({ payableTotals, leftOut, leftOutCount }, values) => {
  const sum = `The order pays ${describeTotals(payableTotals)}.`;
  return leftOutCount === 0 ? sum : `${sum} Left out: ${leftOutCount}.\n${renderPayables(leftOut, values)}`;
};
