import { randomUUID } from 'node:crypto';
import type { PayableFilter, PayableView } from '../../contracts/accrual/payables.js';
import { viewMoney } from '../../domain/money.js';
import type { Unworded } from '../../language/worded.js';
import { returnsOf } from '../../store/accrual/former-members.js';
import { listPayables } from '../../store/accrual/payables.js';
import { readBooksOfAll } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';
import { checkItems } from './clearance.js';
import { blockersOf } from './order-views.js';
import { payableIn, type Payable } from './payable.js';

export type WaitingItem = Unworded<PayableView>;

/** Each is judged as it would be when its order is sent, short of reading the ends of the topics. */
export async function viewWaiting(db: Queries, payables: readonly Payable[], now: Date): Promise<WaitingItem[]> {
  const items = payables.map((payable) => ({ itemId: randomUUID(), payable }));
  const returns = await returnsOf(
    db,
    payables.map(({ id }) => id),
  );
  return (await checkItems(db, items, now, 'paying')).map((item) => {
    const { id, branch, deal, recipientId } = item.payable;
    const back = returns.get(id);
    return {
      ...{ id, branch, dealId: deal.id, recipientId, ...viewMoney(item.payable) },
      returned: back
        ? { orderId: back.before ?? '', at: back.at.toISOString(), by: back.actorId, reason: back.reason }
        : null,
      blockedBy: blockersOf(item, []),
    };
  });
}

/** What waits to be paid, in the order of its IDs. */
export async function waitingItems(
  db: Queries,
  filter: PayableFilter,
  after: string | undefined,
  take: number,
): Promise<WaitingItem[]> {
  const rows = await listPayables(db, filter, after, take);
  const booksOf = await readBooksOfAll(db, rows);
  const payables = rows.map(({ id, dealId }) => payableIn(booksOf(dealId), id));
  return viewWaiting(db, payables, new Date());
}
