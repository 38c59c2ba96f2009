import type { JSX } from 'preact';
import type { CommissionView } from '../../contracts/accrual/views.js';
import type { DealStory } from '../../contracts/cancellation/deal-story.js';
import { ActionButton } from '../actions/action-button.js';
import type { Action } from '../actions/action.js';
import { MoneySubject } from '../actions/subject.js';
import { Company, companyIn } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { Amount, OrderLink } from '../parts/values.js';
import { releaseFromOrder } from '../payouts/order-actions.js';
import { linkTo } from '../shell/location.js';
import { money } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { releaseFromReceipt } from './task-actions.js';

// The payout orders and receipts that keep an accrual from being cancelled.

type Payable = Pick<CommissionView['lines'][number], 'id' | 'payoutOrderItemId' | 'paid'>;

export function LineTable({ story, commission }: { story: DealStory; commission: CommissionView }): JSX.Element {
  const { lines, currency } = commission;
  return (
    <Table
      label="Distribution lines"
      rows={lines}
      columns={[
        { heading: 'Recipient', cell: ({ recipientId }) => <Company of={companyIn(story.companies, recipientId)} /> },
        {
          heading: 'Share',
          kind: 'number',
          cell: ({ amount, payable }) => (
            <>
              <Amount of={amount} currency={currency} />
              {payable !== amount && <small>{money(payable, currency)} after corrections</small>}
            </>
          ),
        },
        {
          heading: 'Payout',
          cell: (line) => (
            <PayoutState
              story={story}
              payable={line}
              subject={
                <MoneySubject
                  what="Line"
                  sum={{ amount: line.payable, currency }}
                  companyId={line.recipientId}
                  dealId={story.dealId}
                />
              }
            />
          ),
        },
      ]}
    />
  );
}

export function PayoutState({
  story,
  payable,
  subject,
}: { story: DealStory; payable: Payable } & Pick<Action, 'subject'>): JSX.Element {
  if (payable.paid) return <>Paid out</>;
  if (!payable.payoutOrderItemId) return <span class="muted">In no order</span>;
  const order = story.payoutOrders.find(({ itemId }) => itemId === payable.payoutOrderItemId);
  if (order?.status === 'Sent')
    return (
      <>
        At the bank, in order <OrderLink id={order.orderId} />
      </>
    );
  return (
    <span class="spread">
      <span>In order {order && <OrderLink id={order.orderId} />}</span>
      <ActionButton action={releaseFromOrder(payable.id, subject)} />
    </span>
  );
}

export function ReceiptState({
  commission: { id, receipt },
  subject,
}: { commission: CommissionView } & Pick<Action, 'subject'>): JSX.Element | null {
  return (
    receipt && (
      <span class="spread">
        <span>
          {receipt.status}{' '}
          <a class="id" href={linkTo('/deals', { id: receipt.id })} title={receipt.id}>
            {shortId(receipt.id)}
          </a>
        </span>
        {receipt.status === 'Draft' && <ActionButton action={releaseFromReceipt(id, subject)} />}
      </span>
    )
  );
}
