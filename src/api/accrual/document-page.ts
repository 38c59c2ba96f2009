import type { PayoutOrderFilter, ReceiptFilter } from '../../contracts/accrual/requests.js';
import type { PayoutOrderSummary } from '../../contracts/accrual/views.js';
import type { Page, PageQuery } from '../../contracts/http.js';
import { viewPayableTotals, viewTotals } from '../../operations/accrual/order-views.js';
import type { Context } from '../../operations/context.js';
import { listDocuments, totalDocuments, type DocumentKind } from '../../store/accrual/documents.js';
import { inSnapshot, type Queries } from '../../store/database.js';
import { readPageById } from '../paging.js';

/** A page of payout orders or of receipts, with the totals of all pages. */
export async function readDocumentPage<Row extends { id: string }>(
  { db, timeZone }: Context,
  kind: DocumentKind,
  query: (PayoutOrderFilter | ReceiptFilter) & PageQuery & { totals: boolean },
  summarize: (db: Queries, ids: string[]) => Promise<Row[]>,
): Promise<Page<Row> & Partial<Pick<PayoutOrderSummary, 'totals' | 'payableTotals'>>> {
  const filter = { ...query, timeZone };
  const page = await readPageById(query, (after, take) =>
    inSnapshot(db, async (tx) => summarize(tx, await listDocuments(tx, kind, filter, after, take))),
  );
  if (!query.totals) return page;
  const totals = await totalDocuments(db, kind, filter);
  return {
    ...page,
    totals: viewTotals(totals),
    ...(kind === 'payoutOrder' && { payableTotals: viewPayableTotals(totals) }),
  };
}
