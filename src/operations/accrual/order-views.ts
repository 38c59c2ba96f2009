import type { PayoutOrderView, ReceiptView } from '../../contracts/accrual/views.js';
import { formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { findPayoutOrder, findReceipts, membersOfOrder, membersOfReceipt } from '../../store/accrual/orders.js';
import { readBooksOfAll } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';
import { payableIn } from './payable.js';

export async function showPayoutOrder(db: Queries, orderId: string): Promise<PayoutOrderView> {
  const order = found(await findPayoutOrder(db, orderId), `Payout order ${orderId}`);
  const members = await membersOfOrder(db, orderId);
  const booksOf = await readBooksOfAll(db, members);
  const items = members.map(({ id, dealId }) => {
    const { recipientId, amountMinor, currency } = payableIn(booksOf(dealId), id);
    return { id, dealId, recipientId, amount: formatAmount({ amountMinor, currency }), currency };
  });
  return { ...order, items };
}

export async function showReceipt(db: Queries, receiptId: string): Promise<ReceiptView> {
  const receipt = found((await findReceipts(db, [receiptId]))[0], `Receipt ${receiptId}`);
  const accruals = (await membersOfReceipt(db, receiptId)).map(({ id, dealId, amountMinor, currency }) => ({
    id,
    dealId,
    amount: formatAmount({ amountMinor, currency }),
    currency,
  }));
  return { ...receipt, accruals };
}
