import type { JSX } from 'preact';
import type { FilledOrder, OrderFilling, PayableView } from '../../contracts/accrual/payables.js';
import { actionWithBody, type Action } from '../actions/action.js';
import { MoneySubject } from '../actions/subject.js';
import { Table } from '../parts/table.js';
import { goTo } from '../shell/location.js';
import { moneys } from '../words/amounts.js';
import { plain, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { overrideField } from './order-actions.js';
import { payableColumns } from './payable-table.js';
import { words } from './payables.words.js';

// Without `orderId`, each of these starts an order.

const nameOf = (orderId: string | undefined): string =>
  orderId ? terms.theOrder({ id: shortId(orderId) }) : words.newOrder;

function filled({ result: { items, totals, leftOut, leftOutCount } }: { result: FilledOrder }): JSX.Element {
  return (
    <>
      <p>{words.orderPays({ count: items.length, sum: moneys(totals) })}</p>
      {leftOutCount > 0 && (
        <>
          <p>
            <strong>{words.leftOutCount({ count: leftOutCount })}</strong>{' '}
            {leftOutCount > leftOut.length && words.firstShown({ count: leftOut.length })}
          </p>
          <div class="scrolling wide" role="group" aria-label={terms.eachItem} tabIndex={0}>
            <Table label={words.leftOut} rows={leftOut} columns={payableColumns(words.didNotFit)} />
          </div>
        </>
      )}
    </>
  );
}

export function fillOrder(orderId: string | undefined, filling: OrderFilling): Action {
  const id = orderId ?? crypto.randomUUID();
  return actionWithBody('POST /v1/payout-orders/{id}/fill', {
    label: filling.ids ? words.orderSelected : words.orderAll,
    subject: nameOf(orderId),
    explanation: filling.ids ? words.orderSelectedHint : words.orderAllHint,
    params: { id },
    body: () => filling,
    effect: filled,
    done: words.isFilled,
    onDone: () => goTo(`/orders/${id}`),
  });
}

/** Unlike filling, it takes a line that is not due yet, and can override a doubt. */
export function addItem(orderId: string | undefined, item: PayableView, mayOverride: boolean): Action {
  const id = orderId ?? crypto.randomUUID();
  return actionWithBody('POST /v1/payout-orders/{id}/items', {
    label: item.returned ? words.putBack : words.add,
    subject: (
      <>
        <MoneySubject what={plain(item.branch)} sum={item} companyId={item.recipientId} dealId={item.dealId} />
        <small>{nameOf(orderId)}</small>
      </>
    ),
    explanation: item.returned ? words.putBackHint : words.addHint,
    params: { id },
    fields: overrideField({ items: [item] }, mayOverride),
    body: ({ overrideReason }) => ({ id: item.id, overrideReason }),
    done: words.isInOrder,
    onDone: () => !orderId && goTo(`/orders/${id}`),
  });
}
