import type { JSX } from 'preact';
import { OrderPapers } from '../../collection/console/paper/paper-cards.js';
import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import { ActionButton } from '../actions/action-button.js';
import { MoneySubject } from '../actions/subject.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Status } from '../parts/badge.js';
import { PartyLink } from '../parts/company.js';
import { Explained } from '../parts/explained.js';
import { Facts } from '../parts/facts.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { amountColumn, OrderLink, Time } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { moneys } from '../words/amounts.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { MARKED_DEAL_COLUMN } from './deal-mark.js';
import { FormerMembers } from './former-members.js';
import { NotNetted } from './not-netted.js';
import { cancelOrder, exportOrder, net, payOrder, releaseFromOrder, returnItem, sendOrder } from './order-actions.js';
import { OrderParties } from './order-parties.js';
import { words as payables } from './payables.words.js';
import { PaymentFile } from './payment-file.js';
import { words } from './payouts.words.js';

type Item = PayoutOrderView['items'][number];

export function OrderPage({ id }: { id: string }): JSX.Element {
  const resource = useResource(call('GET /v1/payout-orders/{id}', { params: { id } }));
  const order = resource.data;
  const { permissions } = useSession().user;
  const mayOverride = permissions.includes('payouts:override');
  const isUnpaid = order?.status === 'Open' || order?.status === 'Sent';
  return (
    <Page
      title={terms.payoutOrder}
      subtitle={<span class="id">{id}</span>}
      actions={
        <>
          {order?.status === 'Open' && (
            <>
              <ActionButton action={cancelOrder(order)} />
              <ActionButton action={net(order)} />
              <ActionButton primary action={sendOrder(order, mayOverride)} />
            </>
          )}
          {isUnpaid && order.documents.length === 0 && permissions.includes('parties:read') && (
            <ActionButton action={exportOrder(order, mayOverride)} />
          )}
          {isUnpaid && (
            <ActionButton
              primary={order.status === 'Sent' && order.documents.length === 0}
              action={payOrder(order, mayOverride)}
            />
          )}
        </>
      }
    >
      <Loaded resource={resource}>{(data) => <Order of={data} />}</Loaded>
    </Page>
  );
}

function Order({ of: order }: { of: PayoutOrderView }): JSX.Element {
  const {
    status,
    items,
    totals,
    payableTotals,
    notNetted,
    formerMembers,
    returnedTotals,
    cancelledTotals,
    createdAt,
    sentAt,
    paidAt,
  } = order;
  const session = useSession();
  const hasSetOffs =
    (status === 'Sent' || status === 'Paid') && items.some(({ withholdings }) => withholdings.length > 0);
  const blocked = items.filter(({ blockedBy }) => blockedBy.length > 0);
  const cancelled = items.filter(({ dealCancelledAt }) => dealCancelledAt !== null);
  const troubled = new Set([...blocked, ...cancelled]);
  return (
    <>
      {status === 'Sent' && cancelled.length > 0 && (
        <Notice tone="warning">
          <span>{payables.cancelledAtBank({ count: cancelled.length })}</span>
        </Notice>
      )}
      {blocked.length > 0 && (
        <Notice tone="warning">
          <span>{words.blocked({ count: blocked.length })}</span>
        </Notice>
      )}
      <Card title={words.totals} actions={<Status of={status} />}>
        <Facts
          figures
          of={[
            [words.items, moneys(totals)],
            [words.toTheBank, moneys(payableTotals)],
            [payables.howReturned, moneys(returnedTotals)],
            [payables.howCancelled, moneys(cancelledTotals)],
          ]}
        />
        <Facts
          of={[
            [terms.created, <Time at={createdAt} />],
            [words.sent, sentAt && <Time at={sentAt} />],
            [words.paid, paidAt && <Time at={paidAt} />],
          ]}
        />
      </Card>
      <PaymentFile of={order} />
      {notNetted.length > 0 && (status === 'Open' || status === 'Sent') && (
        <Card title={words.notNetted} subtitle={words.notNettedHint}>
          <NotNetted of={order} />
        </Card>
      )}
      {(items.length > 0 || status !== 'Cancelled') && (
        <Card
          title={words.items}
          subtitle={blocked.length > 0 && words.blockedFirst}
          actions={
            status === 'Open' &&
            may(session, 'POST /v1/payout-orders/{id}/fill') && (
              <a class="button" href={linkTo('/payables', { order: order.id })}>
                {payables.addItems}
              </a>
            )
          }
        >
          <ItemTable items={[...troubled, ...items.filter((item) => !troubled.has(item))]} status={status} />
        </Card>
      )}
      <FormerMembers of={formerMembers} link={OrderLink} />
      {hasSetOffs && may(session, 'GET /v1/papers') && <OrderPapers orderId={order.id} />}
      <OrderParties id={order.id} />
    </>
  );
}

function ItemTable({ items, status }: { items: Item[] } & Pick<PayoutOrderView, 'status'>): JSX.Element {
  const takeOut = status === 'Open' ? releaseFromOrder : status === 'Sent' && returnItem;
  return (
    <Table
      label={words.items}
      rows={items}
      empty={words.noItems}
      columns={[
        {
          heading: terms.recipient,
          cell: ({ recipientId, currency, blockedBy }) => (
            <>
              <PartyLink to={recipientId} currency={currency} />
              {blockedBy.map(({ cause }) => (
                <small key={cause} class="late">
                  <Explained message={cause} />
                </small>
              ))}
            </>
          ),
        },
        MARKED_DEAL_COLUMN,
        amountColumn(terms.amount, 'amount'),
        amountColumn(NAMES.Withheld, 'withheld'),
        amountColumn(words.payable, 'payable'),
      ]}
      actions={
        takeOut &&
        ((item) => (
          <ActionButton
            action={takeOut(
              item.id,
              <MoneySubject what={words.item} sum={item} companyId={item.recipientId} dealId={item.dealId} />,
            )}
          />
        ))
      }
    />
  );
}
