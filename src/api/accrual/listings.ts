import type { AccrualFilter, PayoutOrderFilter, ReceiptFilter } from '../../contracts/accrual/requests.js';
import type { AccrualView, CurrencyTotals, PayoutOrderSummary, ReceiptSummary } from '../../contracts/accrual/views.js';
import { summarizePayoutOrders, summarizeReceipts, viewTotals } from '../../operations/accrual/order-views.js';
import { accrualsPage } from '../../operations/accrual/views.js';
import type { Context } from '../../operations/context.js';
import { listDocuments, totalDocuments, type DocumentKind } from '../../store/accrual/documents.js';
import { inSnapshot, type Queries } from '../../store/database.js';
import { inIdOrder, type Listing } from '../paging.js';

// The lists that are paged and printed.

/** `companyId` is that of the viewer; null for the platform. */
export function accrualListing(
  { db }: Context,
  companyId: string | null,
  filter: AccrualFilter,
): Listing<AccrualView, string> {
  return inIdOrder((after, take) => inSnapshot(db, (tx) => accrualsPage(tx, { companyId }, filter, after, take)));
}

export type DocumentListing<Row> = Listing<Row, string> & { totals: () => Promise<CurrencyTotals> };

function documentListing<Row extends { id: string }>(
  { db, timeZone }: Context,
  kind: DocumentKind,
  given: PayoutOrderFilter | ReceiptFilter,
  summarize: (db: Queries, ids: string[]) => Promise<Row[]>,
): DocumentListing<Row> {
  const filter = { ...given, timeZone };
  return {
    ...inIdOrder((after, take) =>
      inSnapshot(db, async (tx) => summarize(tx, await listDocuments(tx, kind, filter, after, take))),
    ),
    totals: async () => viewTotals(await totalDocuments(db, kind, filter)),
  };
}

export function payoutOrderListing(context: Context, filter: PayoutOrderFilter): DocumentListing<PayoutOrderSummary> {
  return documentListing(context, 'payoutOrder', filter, summarizePayoutOrders);
}

export function receiptListing(context: Context, filter: ReceiptFilter): DocumentListing<ReceiptSummary> {
  return documentListing(context, 'receipt', filter, summarizeReceipts);
}
