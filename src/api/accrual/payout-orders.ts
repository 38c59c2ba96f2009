import {
  newPayoutItem,
  orderExport,
  orderPayment,
  payoutOrderFilter,
  payoutOverride,
  withReason,
} from '../../contracts/accrual/requests.js';
import {
  currencyTotals,
  payableTotals,
  payoutOrderSummary,
  payoutOrderView,
  type PayoutOrderView,
} from '../../contracts/accrual/views.js';
import { totalledPageOf, totalledPageQuery } from '../../contracts/http.js';
import { netting } from '../../contracts/ledger/requests.js';
import { requireAccess, type Principal } from '../../domain/access.js';
import type { Tail } from '../../domain/accrual/objections.js';
import { readTail } from '../../ingest/tail.js';
import type { TopicHandler } from '../../ingest/topic-handler.js';
import type { Unworded } from '../../language/worded.js';
import { showPayoutOrder, summarizePayoutOrders } from '../../operations/accrual/order-views.js';
import { addToPayoutOrder, releaseFromPayoutOrder } from '../../operations/accrual/payout-items.js';
import { cancelOrder, netOrder, payOrder, sendOrder } from '../../operations/accrual/payout.js';
import { requireDayWithinOrder } from '../../operations/ledger/typed-days.js';
import { isPayoutSource } from '../../operations/accrual/payout-sources.js';
import { exportOrder } from '../../operations/bank/payment-file.js';
import { requireNoReturnWaits, returnPayout } from '../../operations/bank/payout-lines.js';
import { COMPANY_REPLICA } from '../../operations/company/lineage.js';
import type { Context } from '../../operations/context.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { findPayoutOrders, membersOfOrder } from '../../store/accrual/orders.js';
import { inSnapshot } from '../../store/database.js';
import { idParams } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';
import { readDocumentPage } from './document-page.js';
import { paymentFileRoute } from './payment-file.js';

const order = { params: idParams, response: payoutOrderView };
const write = {
  ...order,
  permission: 'payouts:write',
  render: showPayoutOrder,
  shown: ({ items }: Unworded<PayoutOrderView>) =>
    items.map(({ id, payable, bankDetailsId }) => `${id} ${payable} ${bankDetailsId}`).sort(),
} as const;

const unpayable = [
  'IN_SHADOW',
  'ALREADY_PAID',
  'DEAL_ON_HOLD',
  'WRONG_STATUS',
  'COMPANY_UNKNOWN',
  'COMPANY_NOT_ACTIVE',
  'COMPANY_REPLICA_STALE',
  'IN_CONFLICT',
  'DEAL_IN_DOUBT',
  'CANCELLATIONS_BEHIND',
  'CANCELLATIONS_LOST',
] as const;

/** Sending an open order, and paying one. */
const leaving = {
  ...write,
  body: payoutOverride,
  shown: (view: Unworded<PayoutOrderView>) => [write.shown(view), view.notNetted],
} as const;
const leavingCommand = { flags: { overrideReason: 'override' }, notes: 'not-netted' };
const uncleared = [
  'ORDER_CANCELLED',
  'NOT_FOUND',
  'EMPTY',
  'FULL',
  'UNDECIDED',
  'NETTING_FREED',
  'OWN_RETURN',
  'CANCELLATION_DELAYED',
  'PAYMENT_UNCONFIRMED',
  'BANK_LINE_WAITING',
  ...unpayable,
] as const;

function permittedOverride(principal: Principal, { overrideReason }: { overrideReason?: string }): string | undefined {
  if (overrideReason) requireAccess(principal, { permission: 'payouts:override' });
  return overrideReason;
}

/** What is yet to be handled by the consumers that can change a payout. An order that has left needs none of it. */
async function tailsFor(
  context: Context,
  handlers: readonly TopicHandler[],
  orderId: string,
  notYetAtBank = false,
): Promise<Tail[]> {
  const [stored] = await findPayoutOrders(context.db, [orderId]);
  if (stored?.status !== 'Open' && !notYetAtBank) return [];
  const members = await membersOfOrder(context.db, orderId);
  const dealIds = members.map(({ dealId }) => dealId);
  const partyIds = [...new Set(members.flatMap(({ partyId, agencyId }) => [partyId, agencyId ?? partyId]))];
  return Promise.all(
    handlers.flatMap((handler) => {
      if (handler.name === COMPANY_REPLICA.fedBy) return readTail(context, handler, partyIds);
      return isPayoutSource(handler.name) ? readTail(context, handler, dealIds) : [];
    }),
  );
}

export const payoutOrderRoutes = (handlers: readonly TopicHandler[]): Route[] => [
  readRoute({
    name: 'listPayoutOrders',
    summary: 'Lists payout orders, newest first, with the totals of the matching items',
    path: '/v1/payout-orders',
    command: {
      usage: 'payout list',
      empty: 'No payout orders.',
      columns: {
        Order: '{id}',
        Status: '{status}',
        Created: '{createdAt}',
        Paid: '{paidAt}',
        Total: '{totals}',
        'To the bank': '{payableTotals}',
        Returned: '{returnedTotals}',
        Cancelled: '{cancelledTotals}',
      },
    },
    lineage: reportLineage('payout-orders'),
    permission: 'deals:read',
    query: totalledPageQuery.extend(payoutOrderFilter.shape),
    response: totalledPageOf(payoutOrderSummary, {
      totals: currencyTotals.optional(),
      payableTotals: payableTotals.optional(),
    }),
    read: ({ context, query }) => readDocumentPage(context, 'payoutOrder', query, summarizePayoutOrders),
  }),
  readRoute({
    ...order,
    name: 'getPayoutOrder',
    summary: 'Reads a payout order, with what it pays to whom, and what blocks each item',
    path: '/v1/payout-orders/:id',
    command: { usage: 'payout show <order>', render: 'payout-order', notes: 'not-netted' },
    refuses: ['NOT_FOUND'],
    permission: 'deals:read',
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showPayoutOrder(tx, params.id)),
  }),
  writeRoute({
    ...write,
    name: 'addToPayoutOrder',
    summary: 'Puts a distribution line or a referral into a payout order, which is created if it is new',
    path: '/v1/payout-orders/:id/items',
    command: {
      usage: 'payout add <id>',
      newUnless: 'order',
      flags: { overrideReason: 'override' },
      makes: { Order: '{id}' },
    },
    refuses: [
      'NOTHING_TO_PAY',
      'ORDER_CANCELLED',
      'ORDER_SENT',
      'NOT_FOUND',
      'ALREADY_IN_PAYOUT',
      'FULL',
      ...unpayable,
    ],
    body: newPayoutItem,
    act: (work, { principal, params, body }) =>
      addToPayoutOrder(work, { id: body.id, orderId: params.id, overrideReason: permittedOverride(principal, body) }),
  }),
  writeRoute({
    ...write,
    name: 'releaseFromPayoutOrder',
    summary: 'Takes a distribution line or a referral out of its payout order, and answers with the order',
    path: '/v1/payables/:id/release',
    command: { usage: 'payout release <id>' },
    refuses: ['ORDER_SENT', 'NOT_FOUND', 'ALREADY_PAID', 'NOT_IN_PAYOUT'],
    act: (work, { params }) => releaseFromPayoutOrder(work, params.id),
  }),
  writeRoute({
    ...write,
    name: 'cancelOrder',
    summary: 'Cancels an open order, and frees its items',
    path: '/v1/payout-orders/:id/cancel',
    command: { usage: 'payout cancel <order>' },
    refuses: ['ALREADY_PAID', 'NOT_FOUND', 'ORDER_CANCELLED', 'ORDER_SENT'],
    body: withReason,
    act: (work, { params: { id }, body }) => cancelOrder(work, id, body.reason),
  }),
  writeRoute({
    ...write,
    name: 'netOrder',
    summary: "Withholds each recipient's debts from an open order's items, in place of its earlier netting",
    path: '/v1/payout-orders/:id/net',
    command: { usage: 'payout net <order>' },
    refuses: ['ALREADY_PAID', 'FULL', 'NOT_FOUND', 'ORDER_CANCELLED', 'ORDER_SENT'],
    body: netting,
    act: (work, { params: { id }, body }) => netOrder(work, id, body.maxPercent),
  }),
  writeRoute({
    ...leaving,
    name: 'sendOrder',
    summary: 'Runs every guard of paying, and fixes the amounts: the order goes to the bank',
    path: '/v1/payout-orders/:id/send',
    command: { usage: 'payout send <order>', ...leavingCommand },
    refuses: ['ORDER_SENT', ...uncleared],
    prepare: ({ context, params }) => tailsFor(context, handlers, params.id),
    act: async (work, { principal, params, body, prepared }) => {
      await sendOrder(work, params.id, permittedOverride(principal, body), prepared);
    },
  }),
  writeRoute({
    ...leaving,
    name: 'exportOrder',
    summary:
      'Sends an order, and makes its payment file for the bank. If it has one, nothing changes. Needs parties:read too',
    path: '/v1/payout-orders/:id/payment-file',
    command: { usage: 'payout export <order>', ...leavingCommand, notes: 'payment-file', saves: 'getPaymentFile' },
    refuses: [
      'ALREADY_BOOKED',
      'DETAILS_MISSING',
      'FILE_USED',
      'NOTHING_TO_PAY',
      'ORDER_SENT',
      'ROUBLES_ONLY',
      ...uncleared,
    ],
    body: orderExport,
    prepare: ({ context, params, body }) => tailsFor(context, handlers, params.id, body.notYetAtBank),
    act: (work, { principal, params, body, prepared: tails }) => {
      requireAccess(principal, { permission: 'parties:read' });
      return exportOrder(work, params.id, { ...body, overrideReason: permittedOverride(principal, body), tails });
    },
  }),
  paymentFileRoute,
  writeRoute({
    ...write,
    name: 'returnItem',
    summary: 'Records that the bank has returned an item of a sent order, and answers with the order',
    path: '/v1/payables/:id/return',
    command: { usage: 'payout return <id>' },
    refuses: [
      'ALREADY_PAID',
      'BANK_LINE_WAITING',
      'NOT_FOUND',
      'NOT_IN_PAYOUT',
      'ORDER_CANCELLED',
      'ORDER_NOT_SENT',
      'ORDER_SENT',
    ],
    body: withReason,
    act: (work, { params, body }) => returnPayout(work, params.id, body.reason),
  }),
  writeRoute({
    ...leaving,
    name: 'payOrder',
    summary: 'Records that an order has been paid. It cannot be undone. Only a waiting return holds a sent order',
    path: '/v1/payout-orders/:id/pay',
    command: { usage: 'payout pay <order>', ...leavingCommand },
    refuses: uncleared,
    body: orderPayment,
    prepare: ({ context, params }) => tailsFor(context, handlers, params.id),
    act: async (work, { principal, params, body, prepared }) => {
      if (body.documentDate && !body.enteredLate) await requireDayWithinOrder(work, params.id, body.documentDate);
      await requireNoReturnWaits(work, params.id);
      await payOrder(work, params.id, permittedOverride(principal, body), prepared, body.documentDate);
    },
  }),
];
