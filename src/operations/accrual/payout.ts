import { DateTime } from 'luxon';
import type { PayoutOrderStatus } from '../../domain/accrual/accrual.js';
import { requireOrderStatus } from '../../domain/accrual/guards.js';
import type { Tail } from '../../domain/accrual/objections.js';
import { isCorrectedAway, payableOf } from '../../domain/compensation/accrual-balance.js';
import { everyIdOf } from '../../domain/audit.js';
import { isSamePerson, isUndecided } from '../../domain/compensation/adjustment.js';
import type { Day } from '../../domain/ledger/days.js';
import { requireNotInFuture } from '../../domain/ledger/document-date.js';
import { requireNettable } from '../../domain/ledger/netting.js';
import { formatMoney } from '../../domain/money.js';
import { found, Refusal, refuseIfAny } from '../../domain/refusal.js';
import { noteText } from '../../messages/notes.js';
import { payoutText } from '../../messages/payouts.js';
import { thingText } from '../../messages/things.js';
import { updateLine } from '../../store/accrual/accruals.js';
import {
  findPayoutOrders,
  lockPayoutOrder,
  membersOfOrder,
  updatePayoutOrder,
  type PayoutOrder,
} from '../../store/accrual/orders.js';
import { auditOfAction } from '../../store/audit.js';
import { lockBooksOfAll } from '../../store/compensation/books.js';
import { lockParties } from '../../store/ledger/locks.js';
import { countWithholdings, itemsToNetAgain, partiesWithheldFrom } from '../../store/ledger/withholdings.js';
import { keepOrderParties } from '../../store/party/order-parties.js';
import { reviewTask } from '../compensation/review.js';
import { hasOpenTask } from '../compensation/tasks.js';
import { netItems, postPayout } from '../ledger/netting.js';
import { todayOf } from '../ledger/post.js';
import { publishAfterCommit } from '../outbox/publish.js';
import type { Work } from '../work.js';
import { clearItems } from './clearance.js';
import { hasNothingToPay, payableIn, whyNetAgain, whyNotDue, type OrderItem, type Payable } from './payable.js';
import { lockPayable, readPayable, takeOutOfOrder, unpaidOrderOf } from './payout-items.js';
import { moveCommission, moveReferral, stampOf } from './transition.js';

// The steps of a payout order's life. Whoever passes `overrideReason` has checked the permission `payouts:override`.
// An open order leaves only with its sources' `tails`, read before the transaction began, or by an override.

const RETURNED = 'returned-by-bank';

export async function lockOrder(work: Work, id: string, ...allowed: PayoutOrderStatus[]): Promise<PayoutOrder> {
  found((await findPayoutOrders(work.tx, [id]))[0], thingText.order({ order: id }));
  const order = await lockPayoutOrder(work.tx, id);
  requireOrderStatus(order, ...allowed);
  return order;
}

/** Locks the parties for whom the order withholds something, or is about to, and then its deals. */
async function lockItems({ tx }: Work, { id: orderId }: PayoutOrder, toNet = false): Promise<OrderItem[]> {
  const members = await membersOfOrder(tx, orderId);
  const parties = toNet ? members : await partiesWithheldFrom(tx, orderId);
  await lockParties(
    tx,
    parties.map(({ partyId }) => partyId),
    members.map(({ dealId }) => dealId),
  );
  const booksOf = await lockBooksOfAll(tx, members);
  // A release does not take the order's lock, so one may have come between the list and the locks.
  return (await membersOfOrder(tx, orderId)).map(({ id, dealId, itemId }) => ({
    itemId,
    payable: payableIn(booksOf(dealId), id),
  }));
}

/** Every guard that stands before money leaves. The order then keeps its parties' details. Returns what is to be paid. */
export async function clearOrder(
  work: Work,
  order: PayoutOrder,
  overrideReason: string | undefined,
  tails: readonly Tail[],
): Promise<Payable[]> {
  const items: OrderItem[] = [];
  for (const item of await lockItems(work, order)) {
    // Format version 1 left such lines in their orders.
    if (hasNothingToPay(item.payable)) await takeOutOfOrder(work, item.payable, order.id);
    else items.push(item);
  }
  if (items.length === 0) throw new Refusal('conflict', 'REWARDS_EMPTY', payoutText.orderEmpty({ order: order.id }));
  refuseIfAny(items.flatMap(({ payable }) => whyNotDue(payable).slice(0, 1)));
  const toNetAgain = await itemsToNetAgain(work.tx, order.id, work.now);
  refuseIfAny(items.flatMap((item) => whyNetAgain(item, toNetAgain)));
  // An earlier release netted without a limit.
  requireNettable(order.id, await countWithholdings(work.tx, order.id));
  await requireOtherThanReturner(work, items);
  await clearItems(work, items, 'paying', overrideReason, tails);
  await keepOrderParties(
    work.tx,
    order.id,
    items.map(({ payable }) => payable.recipientId),
  );
  return items.map(({ payable }) => payable);
}

/** Otherwise one person could have an item paid twice, by inventing its return. */
async function requireOtherThanReturner({ tx, actor }: Work, items: readonly OrderItem[]): Promise<void> {
  const returns = await auditOfAction(
    tx,
    RETURNED,
    items.map(({ payable }) => payable.id),
  );
  const own = returns.find(({ actorId }) => everyIdOf(actor).some((id) => isSamePerson(actorId, id)));
  if (!own) return;
  const message = payoutText.ownReturn({ item: own.entityId });
  throw new Refusal('forbidden', 'REWARDS_OWN_RETURN', message);
}

async function moveOrder(
  work: Work,
  { id, status: before }: PayoutOrder,
  patch: Parameters<typeof updatePayoutOrder>[2] & { status: PayoutOrderStatus },
  reason: string | null = null,
): Promise<void> {
  await updatePayoutOrder(work.tx, id, patch);
  const action = `order-${patch.status.toLowerCase()}`;
  work.record({
    action,
    entityType: 'payout-order',
    entityId: id,
    field: 'status',
    before,
    after: patch.status,
    reason,
  });
}

async function reviewTasksOf(work: Work, payables: readonly Payable[]): Promise<void> {
  for (const { deal, branch } of new Map(payables.map((payable) => [payable.accrual.id, payable])).values())
    if (hasOpenTask(deal, branch) || deal.adjustments.some(isUndecided))
      await reviewTask(work, { dealId: deal.id, branch });
}

/** Keeps back what the recipients owe, up to a share of each item. It replaces the order's earlier netting. */
export async function netOrder(work: Work, orderId: string, maxPercent: number): Promise<void> {
  const order = await lockOrder(work, orderId, 'Open');
  await netItems(work, orderId, await lockItems(work, order, true), maxPercent);
}

/** The order goes to the bank. From now on its amounts are fixed, and no guard can stop its payment being recorded. */
export async function sendOrder(
  work: Work,
  orderId: string,
  overrideReason?: string,
  tails: readonly Tail[] = [],
): Promise<Payable[]> {
  const order = await lockOrder(work, orderId, 'Open');
  const payables = await clearOrder(work, order, overrideReason, tails);
  await moveOrder(work, order, { status: 'Sent', sentAt: work.now });
  for (const payable of payables) auditAmount(work, payable, 'sent-to-bank', orderId);
  await reviewTasksOf(work, payables);
  return payables;
}

/** Pays all of an order or none of it. What the bank did with a sent order is a fact, so that is never refused. */
export async function payOrder(
  work: Work,
  orderId: string,
  overrideReason?: string,
  tails: readonly Tail[] = [],
  documentDate: Day = todayOf(work),
): Promise<void> {
  requireNotInFuture(documentDate, todayOf(work));
  const order = await lockOrder(work, orderId, 'Open', 'Sent');
  const payables =
    order.status === 'Sent'
      ? (await lockItems(work, order)).map(({ payable }) => payable)
      : await clearOrder(work, order, overrideReason, tails);
  const isLate = documentDate < todayOf(work);
  const paidAt = isLate ? DateTime.fromISO(documentDate, { zone: work.timeZone }).toJSDate() : work.now;
  await moveOrder(
    work,
    order,
    { status: 'Paid', paidAt },
    isLate ? String(noteText.paidOn({ day: { day: documentDate } })) : null,
  );
  const dated = { entityType: 'payout-order', entityId: orderId, field: 'documentDate', after: documentDate };
  if (isLate) work.record({ action: 'order-dated', ...dated });
  const paidNow = new Set<string>();
  for (const payable of payables) await pay(work, payable, orderId, paidNow.add(payable.id));
  await postPayout(work, orderId, payables, documentDate);
  await reviewTasksOf(work, payables);
  publishAfterCommit(work, ...payables.map(({ deal }) => deal.id));
}

function auditAmount(work: Work, payable: Payable, action: string, orderId: string): void {
  work.record({
    ...payable.audited,
    action,
    field: 'amount',
    after: formatMoney(payable),
    reason: String(noteText.order({ order: orderId })),
  });
}

async function pay(work: Work, payable: Payable, orderId: string, paidNow: ReadonlySet<string>): Promise<void> {
  const { deal, accrual, line } = payable;
  const cause = { action: 'accrual-paid', occurredAt: work.now, reason: String(noteText.order({ order: orderId })) };
  auditAmount(work, payable, 'paid-out', orderId);
  if (line === null)
    return moveReferral(work, accrual, { status: 'Paid' }, { ...cause, paidMinor: accrual.amountMinor });

  await updateLine(work.tx, accrual, line, { paid: true }, stampOf(work));
  if (!accrual.lines.every((each) => each.paid || paidNow.has(each.id) || isCorrectedAway(deal, each))) return;
  const paidMinor = accrual.lines.reduce((sum, each) => sum + payableOf(deal, each), 0n);
  await moveCommission(work, accrual, { status: 'Paid', paidByLines: true }, { ...cause, paidMinor });
}

/** The only way out of a sent order. One that the bank has returned whole is cancelled. Returns the order's ID. */
export async function returnItem(work: Work, id: string, reason: string): Promise<string> {
  const order = await lockOrder(work, await unpaidOrderOf(work.tx, await readPayable(work.tx, id)), 'Sent');
  const payable = await lockPayable(work, id);
  if ((await unpaidOrderOf(work.tx, payable)) !== order.id)
    throw new Refusal('conflict', 'REWARDS_NOT_IN_PAYOUT', payoutText.justLeft({ item: id, order: order.id }));
  await takeOutOfOrder(work, payable, order.id, { action: RETURNED, reason });
  if ((await membersOfOrder(work.tx, order.id)).length === 0)
    await moveOrder(work, order, { status: 'Cancelled' }, String(noteText.allReturned()));
  await reviewTasksOf(work, [payable]);
  return order.id;
}

/** Gives up an order that has not been sent. Its items are free for another. */
export async function cancelOrder(work: Work, orderId: string, reason: string | null = null): Promise<void> {
  const order = await lockOrder(work, orderId, 'Open');
  const payables = (await lockItems(work, order)).map(({ payable }) => payable);
  await moveOrder(work, order, { status: 'Cancelled' }, reason);
  for (const payable of payables) await takeOutOfOrder(work, payable, orderId, { reason });
  await reviewTasksOf(work, payables);
}
