import type {
  CurrencyTotals,
  PayoutOrderSummary,
  PayoutOrderView,
  ReceiptSummary,
  ReceiptView,
} from '../../contracts/accrual/views.js';
import { formatAmount, sumByCurrency, sumMinor, viewMoney } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import type { Unworded } from '../../language/worded.js';
import { payoutText } from '../../messages/payouts.js';
import { thingText } from '../../messages/things.js';
import { totalsOfDocuments, type CurrencyTotal, type DocumentKind } from '../../store/accrual/documents.js';
import { findPayoutOrders, findReceipts, membersOfOrder, membersOfReceipt } from '../../store/accrual/orders.js';
import { documentsOfOrder } from '../../store/bank/payment-documents.js';
import { readBooksOfAll } from '../../store/compensation/books.js';
import { unreservedDebts } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import { itemsToNetAgain, withholdingsOfOrder } from '../../store/ledger/withholdings.js';
import { keptPartiesOf } from '../../store/party/order-parties.js';
import { viewDocument } from '../bank/document-view.js';
import { checkItems, type CheckedItem } from './clearance.js';
import { hasNothingToPay, payableIn, whyNetAgain, whyNotDue } from './payable.js';

export function viewTotals(totals: readonly CurrencyTotal[]): CurrencyTotals {
  return totals.map(({ amountMinor, currency, count }) => ({
    ...viewMoney({ amountMinor: BigInt(amountMinor), currency }),
    count,
  }));
}

/** In the order of `ids`. */
async function withTotals<Row extends { id: string; createdAt: Date }>(
  db: Queries,
  kind: DocumentKind,
  ids: string[],
  rows: Row[],
): Promise<(Omit<Row, 'createdAt'> & { createdAt: string; totals: CurrencyTotals })[]> {
  const totals = await totalsOfDocuments(db, kind, ids);
  return rows
    .toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map((row) => ({
      ...row,
      createdAt: row.createdAt.toISOString(),
      totals: viewTotals(totals.filter(({ id }) => id === row.id)),
    }));
}

export async function summarizePayoutOrders(db: Queries, ids: string[]): Promise<PayoutOrderSummary[]> {
  return (await withTotals(db, 'payoutOrder', ids, await findPayoutOrders(db, ids))).map((order) => ({
    ...order,
    sentAt: order.sentAt?.toISOString() ?? null,
    paidAt: order.paidAt?.toISOString() ?? null,
  }));
}

export async function summarizeReceipts(db: Queries, ids: string[]): Promise<ReceiptSummary[]> {
  return (await withTotals(db, 'receipt', ids, await findReceipts(db, ids))).map((receipt) => ({
    ...receipt,
    registeredAt: receipt.registeredAt?.toISOString() ?? null,
  }));
}

function blockersOf(item: CheckedItem, toNetAgain: string[]): Unworded<PayoutOrderView>['items'][number]['blockedBy'] {
  const { payable, objections } = item;
  if (hasNothingToPay(payable)) return [];
  return [
    ...[...whyNotDue(payable), ...whyNetAgain(item, toNetAgain)].map(({ code, phrase }) => ({
      code,
      cause: phrase,
      overridable: false,
    })),
    ...objections.map(({ code, cause }) => ({ code, cause: payoutText.held({ cause }), overridable: true })),
  ];
}

export async function showPayoutOrder(db: Queries, orderId: string): Promise<Unworded<PayoutOrderView>> {
  const order = found((await summarizePayoutOrders(db, [orderId]))[0], thingText.order({ order: orderId }));
  const members = await membersOfOrder(db, orderId);
  const booksOf = await readBooksOfAll(db, members);
  const items = members.map(({ id, dealId, itemId }) => ({ itemId, payable: payableIn(booksOf(dealId), id) }));
  const checked = order.status === 'Open' ? await checkItems(db, items, new Date(), 'paying') : [];
  const toNetAgain = await itemsToNetAgain(db, orderId);
  const blockers = checked.map((item) => blockersOf(item, toNetAgain));
  const owed = await unreservedDebts(
    db,
    members.map(({ partyId }) => partyId),
  );
  const withholdings = await withholdingsOfOrder(db, orderId);
  const kept = order.status === 'Open' ? [] : await keptPartiesOf(db, orderId);
  const detailsIds = new Map(kept.map(({ id, bankDetails }) => [id, bankDetails?.id]));
  const netted = items.map(({ payable }) => {
    const own = withholdings.filter(({ payableId }) => payableId === payable.id);
    return { payable, own, currency: payable.currency, amountMinor: payable.amountMinor - sumMinor(own) };
  });
  return {
    ...order,
    documents: order.status === 'Open' ? [] : (await documentsOfOrder(db, orderId)).map(viewDocument),
    payableTotals: sumByCurrency(netted).map(viewMoney),
    notNetted: owed.map((debts) => ({ recipientId: debts.recipientId, ...viewMoney(debts) })),
    items: netted.map(({ payable, own, ...net }, index) => ({
      ...{ id: payable.id, dealId: payable.deal.id, recipientId: payable.recipientId },
      ...viewMoney(payable),
      bankDetailsId: detailsIds.get(payable.recipientId) ?? null,
      withheld: formatAmount({ ...net, amountMinor: sumMinor(own) }),
      payable: formatAmount(net),
      withholdings: own.map((withholding) => ({ debtId: withholding.debtId, amount: formatAmount(withholding) })),
      blockedBy: blockers[index] ?? [],
    })),
  };
}

export async function showReceipt(db: Queries, receiptId: string): Promise<ReceiptView> {
  const receipt = found((await summarizeReceipts(db, [receiptId]))[0], thingText.receipt({ receipt: receiptId }));
  const accruals = (await membersOfReceipt(db, receiptId)).map(({ id, dealId, developerCompanyId, ...money }) => ({
    ...{ id, dealId, developerCompanyId },
    ...viewMoney(money),
  }));
  return { ...receipt, accruals };
}
