import type {
  CurrencyTotals,
  FormerMemberView,
  PayoutOrderSummary,
  PayoutOrderView,
  ReceiptSummary,
  ReceiptView,
} from '../../contracts/accrual/views.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { governingMarker, latestCancelledAt } from '../../domain/cancellation/rules.js';
import { isOnHold } from '../../domain/compensation/accrual-balance.js';
import { formatAmount, sumByCurrency, sumMinor, viewMoney } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import type { Unworded } from '../../language/worded.js';
import { payableText } from '../../messages/payables.js';
import { payoutText } from '../../messages/payouts.js';
import { thingText } from '../../messages/things.js';
import {
  totalsOfDocuments,
  type CurrencyTotal,
  type DocumentKind,
  type DocumentTotal,
} from '../../store/accrual/documents.js';
import { formerMembersOf, type FormerMember } from '../../store/accrual/former-members.js';
import {
  developersOfReceipts,
  findPayoutOrders,
  findReceipts,
  membersOfOrder,
  membersOfReceipt,
} from '../../store/accrual/orders.js';
import { documentsOfOrder } from '../../store/bank/payment-documents.js';
import { readBooksOfAll, type DealBooks } from '../../store/compensation/books.js';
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

export function viewPayableTotals(totals: readonly DocumentTotal[]): PayoutOrderSummary['payableTotals'] {
  return totals.map(({ payableMinor, currency }) => viewMoney({ amountMinor: BigInt(payableMinor), currency }));
}

function totalFormer(members: readonly FormerMember[], how: FormerMember['how']): CurrencyTotals {
  const sums = members.flatMap(({ amountMinor, currency, ...member }) =>
    member.how === how && amountMinor !== null && currency !== null ? { amountMinor, currency } : [],
  );
  return sumByCurrency(sums).map((sum) => ({
    ...viewMoney(sum),
    count: sums.filter(({ currency }) => currency === sum.currency).length,
  }));
}

async function showFormer(db: Queries, kind: DocumentKind, id: string): Promise<FormerMemberView[]> {
  return (await formerMembersOf(db, kind, [id])).map(({ documentId, amountMinor, currency, at, ...member }) => ({
    ...member,
    amount: amountMinor === null || currency === null ? null : formatAmount({ amountMinor, currency }),
    currency,
    at: at.toISOString(),
  }));
}

/** In the order of `ids`. */
async function withMembers<Row extends { id: string }>(
  db: Queries,
  kind: DocumentKind,
  ids: string[],
  rows: Row[],
): Promise<{ row: Row; totals: DocumentTotal[]; former: FormerMember[] }[]> {
  const totals = await totalsOfDocuments(db, kind, ids);
  const former = await formerMembersOf(db, kind, ids);
  return rows
    .toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map((row) => ({
      row,
      totals: totals.filter(({ id }) => id === row.id),
      former: former.filter(({ documentId }) => documentId === row.id),
    }));
}

export async function summarizePayoutOrders(db: Queries, ids: string[]): Promise<PayoutOrderSummary[]> {
  return (await withMembers(db, 'payoutOrder', ids, await findPayoutOrders(db, ids))).map(
    ({ row, totals, former }) => ({
      ...row,
      createdAt: row.createdAt.toISOString(),
      sentAt: row.sentAt?.toISOString() ?? null,
      paidAt: row.paidAt?.toISOString() ?? null,
      totals: viewTotals(totals),
      payableTotals: viewPayableTotals(totals),
      returnedTotals: totalFormer(former, 'Returned'),
      cancelledTotals: totalFormer(former, 'Cancelled'),
    }),
  );
}

export async function summarizeReceipts(db: Queries, ids: string[]): Promise<ReceiptSummary[]> {
  const developers = await developersOfReceipts(db, ids);
  return (await withMembers(db, 'receipt', ids, await findReceipts(db, ids))).map(({ row, totals, former }) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    developerCompanyId: developers.get(row.id) ?? null,
    registeredAt: row.registeredAt?.toISOString() ?? null,
    totals: viewTotals(totals),
    cancelledTotals: totalFormer(former, 'Cancelled'),
  }));
}

export function blockersOf(
  item: CheckedItem,
  toNetAgain: string[],
): Unworded<PayoutOrderView>['items'][number]['blockedBy'] {
  const { payable, objections } = item;
  if (hasNothingToPay(payable)) return [];
  const awaitsReceipt = payable.accrual.status === 'Confirmed';
  return [
    ...[...whyNotDue(payable), ...whyNetAgain(item, toNetAgain)].map(({ code, phrase }) => ({
      code,
      cause: awaitsReceipt && code === 'REWARDS_WRONG_STATUS' ? payableText.awaitsReceipt() : phrase,
      overridable: false,
    })),
    ...objections.map(({ code, cause }) => ({ code, cause: payoutText.held({ cause }), overridable: true })),
  ];
}

function heldSince(deal: DealBooks, branch: Branch): string | null {
  const marker = governingMarker(deal);
  return marker && isOnHold(deal, branch) ? latestCancelledAt(marker).toISOString() : null;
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
    formerMembers: await showFormer(db, 'payoutOrder', orderId),
    notNetted: owed.map((debts) => ({ recipientId: debts.recipientId, ...viewMoney(debts) })),
    items: netted.map(({ payable, own, ...net }, index) => ({
      ...{ id: payable.id, dealId: payable.deal.id, recipientId: payable.recipientId },
      ...viewMoney(payable),
      bankDetailsId: detailsIds.get(payable.recipientId) ?? null,
      withheld: formatAmount({ ...net, amountMinor: sumMinor(own) }),
      payable: formatAmount(net),
      withholdings: own.map((withholding) => ({ debtId: withholding.debtId, amount: formatAmount(withholding) })),
      blockedBy: blockers[index] ?? [],
      dealCancelledAt: heldSince(payable.deal, payable.branch),
    })),
  };
}

export async function showReceipt(db: Queries, receiptId: string): Promise<ReceiptView> {
  const receipt = found((await summarizeReceipts(db, [receiptId]))[0], thingText.receipt({ receipt: receiptId }));
  const members = await membersOfReceipt(db, receiptId);
  const booksOf = await readBooksOfAll(db, members);
  const accruals = members.map(({ id, dealId, tenantId, developerCompanyId, ...money }) => ({
    ...{ id, dealId, tenantId, developerCompanyId },
    ...viewMoney(money),
    dealCancelledAt: heldSince(booksOf(dealId), 'commission'),
  }));
  return { ...receipt, accruals, formerMembers: await showFormer(db, 'receipt', receiptId) };
}
