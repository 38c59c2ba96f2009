import { filledOrder, orderFilling, payableFilter, payableView } from '../../contracts/accrual/payables.js';
import { currencyTotals } from '../../contracts/accrual/views.js';
import { totalledPageOf, totalledPageQuery } from '../../contracts/http.js';
import { MAX_MEMBERS } from '../../domain/accrual/guards.js';
import { fillOrder, showFilledOrder } from '../../operations/accrual/fill-order.js';
import { viewTotals } from '../../operations/accrual/order-views.js';
import { waitingItems } from '../../operations/accrual/waiting-items.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { totalPayables } from '../../store/accrual/payables.js';
import { inSnapshot } from '../../store/database.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

export const payableRoutes: Route[] = [
  readRoute({
    name: 'listPayables',
    summary: 'Lists the lines and referrals that wait to be paid and are in no order, with what holds each',
    path: '/v1/payables',
    command: { usage: 'payout waiting', empty: 'Nothing waits to be paid.', render: 'payables' },
    lineage: reportLineage('payables'),
    permission: 'deals:read',
    query: totalledPageQuery.extend(payableFilter.shape),
    response: totalledPageOf(payableView, { totals: currencyTotals.optional() }),
    read: ({ context, query }) =>
      inSnapshot(context.db, async (tx) => ({
        ...(await readPageById(query, (after, take) => waitingItems(tx, query, after, take))),
        ...(query.totals && { totals: viewTotals(await totalPayables(tx, query)) }),
      })),
  }),
  writeRoute({
    name: 'fillOrder',
    summary: `Puts all that can be paid now into an order, up to ${MAX_MEMBERS} items, and names what it leaves out`,
    path: '/v1/payout-orders/:id/fill',
    command: {
      usage: 'payout fill',
      newUnless: 'order',
      flags: { ids: 'item' },
      notes: 'left-out',
      makes: { Order: '{id}' },
    },
    refuses: ['NOT_FOUND', 'NOTHING_TO_PAY', 'FULL', 'ORDER_CANCELLED', 'ORDER_SENT', 'ALREADY_PAID', 'IN_SHADOW'],
    permission: 'payouts:write',
    params: idParams,
    body: orderFilling,
    response: filledOrder,
    shown: ({ items }) => items.map(({ id, payable }) => `${id} ${payable}`),
    act: (work, { params, body }) => fillOrder(work, params.id, body),
    render: (tx, id, { body }) => showFilledOrder(tx, id, body),
  }),
];
