import { receiptFilling } from '../../contracts/accrual/payables.js';
import { newReceiptItem, receiptFilter, withReason } from '../../contracts/accrual/requests.js';
import { currencyTotals, receiptSummary, receiptView } from '../../contracts/accrual/views.js';
import { totalledPageOf, totalledPageQuery } from '../../contracts/http.js';
import { showReceipt, summarizeReceipts } from '../../operations/accrual/order-views.js';
import { addToReceipt, cancelReceipt, fillReceipt, registerReceipt } from '../../operations/accrual/receipt.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { inSnapshot } from '../../store/database.js';
import { idParams } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';
import { readDocumentPage } from './document-page.js';

const receipt = { params: idParams, response: receiptView };
const write = { ...receipt, permission: 'accruals:write', render: showReceipt } as const;

const unreceivable = [
  'OTHER_DEVELOPER',
  'NOT_FOUND',
  'RECEIPT_NOT_DRAFT',
  'ALREADY_IN_RECEIPT',
  'DEAL_ON_HOLD',
  'WRONG_STATUS',
  'FULL',
] as const;

export const receiptRoutes: Route[] = [
  readRoute({
    name: 'listReceipts',
    summary: 'Lists receipts, newest first, with the totals of the matching commissions',
    path: '/v1/receipts',
    command: {
      usage: 'receipt list',
      empty: 'No receipts.',
      columns: {
        Receipt: '{id}',
        Status: '{status}',
        Created: '{createdAt}',
        Registered: '{registeredAt}',
        Total: '{totals}',
        Cancelled: '{cancelledTotals}',
      },
    },
    lineage: reportLineage('receipts'),
    permission: 'deals:read',
    query: totalledPageQuery.extend(receiptFilter.shape),
    response: totalledPageOf(receiptSummary, { totals: currencyTotals.optional() }),
    read: ({ context, query }) => readDocumentPage(context, 'receipt', query, summarizeReceipts),
  }),
  readRoute({
    ...receipt,
    name: 'getReceipt',
    summary: 'Reads a receipt',
    path: '/v1/receipts/:id',
    command: {
      usage: 'receipt show <receipt>',
      rows: 'accruals',
      notes: 'former-members',
      columns: {
        Commission: '{id}',
        Deal: '{dealId}',
        Developer: '{developerCompanyId}',
        Amount: '{amount} {currency}',
        'Deal cancelled': '{dealCancelledAt}',
      },
    },
    refuses: ['NOT_FOUND'],
    permission: 'deals:read',
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showReceipt(tx, params.id)),
  }),
  writeRoute({
    ...write,
    name: 'addToReceipt',
    summary: 'Puts a commission into a draft receipt, which is created if it is new',
    path: '/v1/receipts/:id/accruals',
    command: { usage: 'receipt add <id>', newUnless: 'receipt', makes: { Receipt: '{id}' } },
    refuses: unreceivable,
    body: newReceiptItem,
    act: (work, { params: { id }, body }) => addToReceipt(work, { ...body, receiptId: id }),
  }),
  writeRoute({
    ...write,
    name: 'fillReceipt',
    summary: 'Puts several commissions into a draft receipt, which is created if it is new: all of them, or none',
    path: '/v1/receipts/:id/fill',
    command: { usage: 'receipt fill', newUnless: 'receipt', flags: { ids: 'commission' }, makes: { Receipt: '{id}' } },
    refuses: unreceivable,
    body: receiptFilling,
    act: (work, { params: { id }, body }) => fillReceipt(work, id, body.ids),
  }),
  writeRoute({
    ...write,
    name: 'cancelReceipt',
    summary: 'Cancels a draft receipt, and frees its commissions',
    path: '/v1/receipts/:id/cancel',
    command: { usage: 'receipt cancel <receipt>' },
    refuses: ['NOT_FOUND', 'RECEIPT_NOT_DRAFT'],
    body: withReason.partial(),
    act: (work, { params: { id }, body }) => cancelReceipt(work, id, body.reason),
  }),
  writeRoute({
    ...write,
    name: 'registerReceipt',
    summary: "Registers a receipt: the developer's money has come. It cannot be undone",
    path: '/v1/receipts/:id/register',
    command: { usage: 'receipt register <receipt>' },
    refuses: ['OTHER_DEVELOPER', 'NOT_FOUND', 'RECEIPT_NOT_DRAFT', 'DEAL_ON_HOLD', 'WRONG_STATUS', 'EMPTY'],
    act: (work, { params: { id } }) => registerReceipt(work, id),
  }),
];
