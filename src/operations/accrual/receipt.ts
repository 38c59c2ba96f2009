import { isInLiveReceipt } from '../../domain/accrual/accrual.js';
import { requireNoHold, requireOneDeveloper, requireRoom, requireStatus } from '../../domain/accrual/guards.js';
import { found, Refusal } from '../../domain/refusal.js';
import { accrualText } from '../../messages/accruals.js';
import { named } from '../../messages/names.js';
import { noteText } from '../../messages/notes.js';
import { thingText } from '../../messages/things.js';
import { updateCommission } from '../../store/accrual/accruals.js';
import type { Commission } from '../../store/accrual/deals.js';
import { findReceipts, lockReceipt, membersOfReceipt, updateReceipt } from '../../store/accrual/orders.js';
import { lockBooksOfAll } from '../../store/compensation/books.js';
import { reviewTask } from '../compensation/review.js';
import { hasOpenTask } from '../compensation/tasks.js';
import { publishAfterCommit } from '../outbox/publish.js';
import type { Work } from '../work.js';
import { lockCommission, lockCommissions, type LockedCommission as Member } from './locate.js';
import { aboutAccrual, moveCommission, stampOf } from './transition.js';

async function lockDraft(work: Work, receiptId: string): Promise<void> {
  const { status } = await lockReceipt(work.tx, receiptId);
  if (status !== 'Draft')
    throw new Refusal(
      'conflict',
      'REWARDS_RECEIPT_NOT_DRAFT',
      accrualText.receiptNotDraft({ receipt: receiptId, status: named(status) }),
    );
}

async function lockMembers(work: Work, id: string): Promise<Member[]> {
  found((await findReceipts(work.tx, [id]))[0], thingText.receipt({ receipt: id }));
  await lockDraft(work, id);
  const listed = await membersOfReceipt(work.tx, id);
  const booksOf = await lockBooksOfAll(work.tx, listed);
  // A release takes only its deal's lock, so one may have come between the list and the locks.
  return listed
    .map(({ dealId }) => booksOf(dealId))
    .flatMap((deal) => (deal.commission?.receiptId === id ? { deal, accrual: deal.commission } : []));
}

async function setReceipt(work: Work, accrual: Commission, receiptId: string | null, action: string): Promise<void> {
  await updateCommission(work.tx, accrual, { receiptId, ...stampOf(work) });
  work.record({ ...aboutAccrual(accrual), action, field: 'receipt', before: accrual.receiptId, after: receiptId });
}

/** Puts commission accruals into a draft receipt, which is created if it is new: all of them, or none. */
export async function fillReceipt(work: Work, receiptId: string, ids: readonly string[]): Promise<void> {
  await lockDraft(work, receiptId);
  const members = await membersOfReceipt(work.tx, receiptId);
  for (const { deal, accrual } of await lockCommissions(work, [...new Set(ids)])) {
    requireNoHold(deal, 'commission');
    requireStatus(accrual, 'Confirmed');
    if (isInLiveReceipt(accrual))
      throw new Refusal(
        'conflict',
        'REWARDS_ALREADY_IN_RECEIPT',
        accrualText.alreadyInReceipt({ accrual: accrual.id }),
      );
    requireRoom(thingText.receipt({ receipt: receiptId }), members);
    members.push(accrual);
    requireOneDeveloper(receiptId, members);
    await setReceipt(work, accrual, receiptId, 'put-into-receipt');
  }
}

export function addToReceipt(work: Work, { id, receiptId }: { id: string; receiptId: string }): Promise<void> {
  return fillReceipt(work, receiptId, [id]);
}

async function release(work: Work, { deal, accrual }: Member): Promise<void> {
  await setReceipt(work, accrual, null, 'released-from-receipt');
  if (hasOpenTask(deal, 'commission')) await reviewTask(work, { dealId: deal.id, branch: 'commission' });
}

export async function releaseFromReceipt(work: Work, id: string): Promise<void> {
  const member = await lockCommission(work, id);
  if (member.accrual.receipt?.status !== 'Draft') {
    throw new Refusal('conflict', 'REWARDS_RECEIPT_NOT_DRAFT', accrualText.inNoDraft({ accrual: id }));
  }
  await release(work, member);
}

async function endDraft(
  work: Work,
  id: string,
  status: 'Registered' | 'Cancelled',
  reason: string | null = null,
): Promise<void> {
  await updateReceipt(work.tx, id, { status, registeredAt: status === 'Registered' ? work.now : null });
  const action = `receipt-${status.toLowerCase()}`;
  work.record({ action, entityType: 'receipt', entityId: id, field: 'status', before: 'Draft', after: status, reason });
}

/** The developer's money has come: every commission in the receipt passes the money gate, or none does. */
export async function registerReceipt(work: Work, id: string): Promise<void> {
  const members = await lockMembers(work, id);
  if (members.length === 0) throw new Refusal('conflict', 'REWARDS_EMPTY', accrualText.receiptEmpty({ receipt: id }));
  requireOneDeveloper(
    id,
    members.map(({ accrual }) => accrual),
  );
  await endDraft(work, id, 'Registered');
  for (const { deal, accrual } of members) {
    requireNoHold(deal, 'commission');
    requireStatus(accrual, 'Confirmed');
    const cause = { action: 'money-received', occurredAt: work.now, reason: String(noteText.receipt({ receipt: id })) };
    await moveCommission(work, accrual, { status: 'MoneyReceived' }, cause);
  }
  publishAfterCommit(work, ...members.map(({ deal }) => deal.id));
}

/** Gives up a draft. Its commissions are free for another receipt. */
export async function cancelReceipt(work: Work, id: string, reason: string | null = null): Promise<void> {
  const members = await lockMembers(work, id);
  await endDraft(work, id, 'Cancelled', reason);
  for (const member of members) await release(work, member);
}
