import { dayAt, dayOf, type Day } from '../../domain/ledger/days.js';
import { invalidField } from '../../domain/refusal.js';
import { findPayoutOrders } from '../../store/accrual/orders.js';
import { findProposal } from '../../store/proposals.js';
import type { Work } from '../work.js';

// A mistyped day is mended by a reversal. A paid order and a reversal have none, so their days are checked as they are typed.

/** Only an order that is entered after the fact was paid before it was sent or, if it never was, begun. */
export async function requireDayWithinOrder({ tx, timeZone }: Work, orderId: string, day: Day): Promise<void> {
  const [order] = await findPayoutOrders(tx, [orderId]);
  if (order?.status !== 'Open' && order?.status !== 'Sent') return;
  const since = dayAt(order.sentAt ?? order.createdAt, timeZone);
  if (day >= since) return;
  throw invalidField(
    `documentDate is ${day}, but the order was ${order.sentAt ? 'sent' : 'begun'} only on ${since}, and a paid order's day cannot be changed; enteredLate vouches that the bank did pay it then`,
  );
}

export async function requireDayAfterAdjustment({ tx, timeZone }: Work, adjustmentId: string, day: Day): Promise<void> {
  const { documentDate, decidedAt } = (await findProposal(tx, { id: adjustmentId, status: 'Approved' })) ?? {};
  const since = documentDate ? dayOf(documentDate) : decidedAt && dayAt(decidedAt, timeZone);
  if (since && day < since) throw invalidField(`documentDate is ${day}, but what it would undo is dated ${since}`);
}
