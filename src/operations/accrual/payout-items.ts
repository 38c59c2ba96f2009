import { randomUUID } from 'node:crypto';
import {
  requireNoHold,
  requireOrderStatus,
  requireRoom,
  requireStatus,
  whyInConflict,
} from '../../domain/accrual/guards.js';
import { found, Refusal, refuseIf } from '../../domain/refusal.js';
import { noteText } from '../../messages/notes.js';
import { payoutText } from '../../messages/payouts.js';
import { thingText } from '../../messages/things.js';
import { updateLine, updateReferral } from '../../store/accrual/accruals.js';
import { findOwners } from '../../store/accrual/deals.js';
import { insertPayoutOrderItems, lockPayoutOrder, membersOfOrder, orderOfItem } from '../../store/accrual/orders.js';
import type { Adjustment } from '../../store/proposals.js';
import { lockBooks, readBooks, type DealBooks } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';
import { lockParties } from '../../store/ledger/locks.js';
import { withholdingsOfPayables } from '../../store/ledger/withholdings.js';
import { reviewTask } from '../compensation/review.js';
import { freeWithholdings } from '../ledger/netting.js';
import type { Work } from '../work.js';
import { clearItems, snapshotAgency } from './clearance.js';
import { lockDealOf } from './locate.js';
import { hasNothingToPay, PAYABLE, payableIn, whyPaid, type Payable } from './payable.js';
import { stampOf } from './transition.js';

// How lines and referrals enter payout orders, and leave them.

async function setItem(work: Work, { accrual, line }: Payable, payoutOrderItemId: string | null): Promise<void> {
  if (line === null) await updateReferral(work.tx, accrual, { payoutOrderItemId, ...stampOf(work) });
  else await updateLine(work.tx, accrual, line, { payoutOrderItemId }, stampOf(work));
}

/**
 * Puts a distribution line or a referral accrual into a payout order, which is created if it is new.
 * Whoever passes `overrideReason` has checked the permission `payouts:override`.
 */
export async function addToPayoutOrder(
  work: Work,
  { id, orderId, overrideReason }: { id: string; orderId: string; overrideReason?: string },
): Promise<void> {
  requireOrderStatus(await lockPayoutOrder(work.tx, orderId), 'Open');
  const payable = payableIn(await lockDealOf(work, id, PAYABLE), id);
  requireNoHold(payable.deal, payable.branch);
  if (payable.line === null) requireStatus(payable.accrual, 'Approved');
  else requireStatus(payable.accrual, 'Confirmed', 'MoneyReceived');
  refuseIf(whyPaid(payable) ?? whyInConflict(payable.deal, payable.branch));
  if (payable.itemId !== null) {
    const message = payoutText.alreadyInOrder({ item: id, order: await orderOfItem(work.tx, payable.itemId) });
    throw new Refusal('conflict', 'REWARDS_ALREADY_IN_PAYOUT', message);
  }
  if (hasNothingToPay(payable))
    throw new Refusal('conflict', 'REWARDS_NOTHING_TO_PAY', payoutText.nothingToPay({ item: id }));
  requireRoom(thingText.order({ order: orderId }), await membersOfOrder(work.tx, orderId));
  await enterOrder(work, orderId, [payable], overrideReason);
}

/** The caller holds the locks of the order and the deals, and has seen that these are free and that there is room. */
export async function enterOrder(
  work: Work,
  orderId: string,
  payables: readonly Payable[],
  overrideReason?: string,
): Promise<void> {
  const items = payables.map((payable) => ({ itemId: randomUUID(), payable }));
  await insertPayoutOrderItems(
    work.tx,
    items.map(({ itemId }) => itemId),
    orderId,
  );
  for (const item of await clearItems(work, items, 'entering', overrideReason)) {
    await snapshotAgency(work, item, overrideReason);
    await setItem(work, item.payable, item.itemId);
    work.record({ ...item.payable.audited, action: 'put-into-payout-order', field: 'payoutOrder', after: orderId });
  }
}

/** The order in which it waits to be paid. */
export function unpaidOrderOf(db: Queries, payable: Payable): Promise<string> {
  refuseIf(whyPaid(payable));
  if (payable.itemId === null)
    throw new Refusal('conflict', 'REWARDS_NOT_IN_PAYOUT', payoutText.inNoOrder({ item: payable.id }));
  return orderOfItem(db, payable.itemId);
}

async function freeItem(work: Work, { itemId, line, accrual }: Payable, cause: string): Promise<void> {
  if (itemId !== null) await freeWithholdings(work, await withholdingsOfPayables(work.tx, [line ?? accrual]), cause);
}

/** Locks its recipient, for whom something may be withheld of it, and then its deal. */
export async function lockPayable({ tx }: Work, id: string): Promise<Payable> {
  const { recipientId, deal } = await readPayable(tx, id);
  await lockParties(tx, [recipientId], [deal.id]);
  return payableIn(await lockBooks(tx, deal.id), id);
}

export async function readPayable(db: Queries, id: string): Promise<Payable> {
  const { dealId } = found((await findOwners(db, [id]))[0], thingText.withId({ what: PAYABLE, id }));
  return payableIn(await readBooks(db, dealId), id);
}

/** The caller holds the recipient's and the deal's locks, and reviews the task. */
export async function takeOutOfOrder(
  work: Work,
  payable: Payable,
  orderId: string,
  { action = 'released-from-payout-order', reason = null }: { action?: string; reason?: string | null } = {},
): Promise<void> {
  await setItem(work, payable, null);
  work.record({ ...payable.audited, action, field: 'payoutOrder', before: orderId, reason });
  await freeItem(work, payable, String(noteText.leftOrder()));
}

/** Returns the ID of the order that it was in. Sending takes the deal's lock too, so the order's is not needed. */
export async function releaseFromPayoutOrder(work: Work, id: string): Promise<string> {
  const payable = await lockPayable(work, id);
  const orderId = await unpaidOrderOf(work.tx, payable);
  if (payable.deal.sent.some((item) => item.id === id)) requireOrderStatus({ id: orderId, status: 'Sent' }, 'Open');
  await takeOutOfOrder(work, payable, orderId);
  await reviewTask(work, { dealId: payable.deal.id, branch: payable.branch });
  return orderId;
}

/** A line that pays less now must be netted anew. One with nothing left would only hold up the rest of its order. */
export async function followCorrection(work: Work, books: DealBooks, { shares }: Adjustment): Promise<void> {
  for (const payable of shares.flatMap(({ lineId }) => (lineId === null ? [] : payableIn(books, lineId)))) {
    if (payable.paid || payable.itemId === null) continue;
    const orderId = await orderOfItem(work.tx, payable.itemId);
    if (hasNothingToPay(payable))
      await takeOutOfOrder(work, payable, orderId, { reason: String(noteText.nothingToPay()) });
    else await freeItem(work, payable, String(noteText.itemCorrected()));
  }
}
