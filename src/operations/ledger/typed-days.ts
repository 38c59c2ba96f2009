import { dayAt, dayOf, type Day } from '../../domain/ledger/days.js';
import { faultyField } from '../../domain/refusal.js';
import { postingText } from '../../messages/postings.js';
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
  const fault = order.sentAt ? postingText.beforeSent : postingText.beforeBegun;
  throw faultyField('documentDate', fault({ day: { day }, since: { day: since } }));
}

export async function requireDayAfterAdjustment({ tx, timeZone }: Work, adjustmentId: string, day: Day): Promise<void> {
  const { documentDate, decidedAt } = (await findProposal(tx, { id: adjustmentId, status: 'Approved' })) ?? {};
  const since = documentDate ? dayOf(documentDate) : decidedAt && dayAt(decidedAt, timeZone);
  if (since && day < since)
    throw faultyField('documentDate', postingText.beforeUndone({ day: { day }, since: { day: since } }));
}
