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
import { ReceiptLink } from '../receipts/receipt-link.js';
import { money } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { words } from './deal.words.js';
import { releaseFromReceipt } from './task-actions.js';

// The payout orders and receipts that keep an accrual from being cancelled.

type Payable = Pick<CommissionView['lines'][number], 'id' | 'payoutOrderItemId' | 'paid'>;

export function LineTable({ story, commission }: { story: DealStory; commission: CommissionView }): JSX.Element {
  const { lines, currency } = commission;
  return (
    <Table
      label={words.lines}
      rows={lines}
      columns={[
        {
          heading: terms.recipient,
          cell: ({ recipientId }) => <Company of={companyIn(story.companies, recipientId)} />,
        },
        {
          heading: terms.share,
          kind: 'number',
          cell: ({ amount, payable }) => (
            <>
              <Amount of={amount} currency={currency} />
              {payable !== amount && <small>{words.afterCorrections({ sum: money(payable, currency) })}</small>}
            </>
          ),
        },
        {
          heading: words.payout,
          cell: (line) => (
            <PayoutState
              story={story}
              payable={line}
              subject={
                <MoneySubject
                  what={words.line}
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
  if (payable.paid) return <>{NAMES.PaidOut}</>;
  if (!payable.payoutOrderItemId) return <span class="muted">{words.inNoOrder}</span>;
  const order = story.payoutOrders.find(({ itemId }) => itemId === payable.payoutOrderItemId);
  if (order?.status === 'Sent') return <>{words.atTheBank({ order: <OrderLink id={order.orderId} /> })}</>;
  return (
    <span class="spread">
      <span>{words.inOrder({ order: order ? <OrderLink id={order.orderId} /> : '' })}</span>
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
          {plain(receipt.status)} <ReceiptLink id={receipt.id} />
        </span>
        {receipt.status === 'Draft' && <ActionButton action={releaseFromReceipt(id, subject)} />}
      </span>
    )
  );
}
