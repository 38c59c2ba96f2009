import { isInLiveReceipt } from '../../domain/accrual/accrual.js';
import { requireNoHold, requireRoom, requireStatus } from '../../domain/accrual/guards.js';
import { found, Refusal } from '../../domain/refusal.js';
import { updateCommission } from '../../store/accrual/accruals.js';
import type { Commission } from '../../store/accrual/deals.js';
import { findReceipts, lockReceipt, markReceiptRegistered, membersOfReceipt } from '../../store/accrual/orders.js';
import { lockBooksOfAll } from '../../store/compensation/books.js';
import { reviewTask } from '../compensation/review.js';
import type { Work } from '../work.js';
import { lockCommission } from './locate.js';
import { publishAfterCommit } from './publish.js';
import { moveCommission, stampOf } from './transition.js';

async function lockDraft(work: Work, receiptId: string): Promise<void> {
  const { status } = await lockReceipt(work.tx, receiptId);
  if (status !== 'Draft')
    throw new Refusal('conflict', 'REWARDS_RECEIPT_NOT_DRAFT', `Receipt ${receiptId} is ${status}.`);
}

async function setReceipt(work: Work, accrual: Commission, receiptId: string | null, action: string): Promise<void> {
  await updateCommission(work.tx, accrual, { receiptId, ...stampOf(work) });
  const { id: entityId, dealId, receiptId: before } = accrual;
  work.record({ action, entityType: 'commission', entityId, dealId, field: 'receipt', before, after: receiptId });
}

/** Puts a commission accrual into a draft receipt, which is created if it is new. */
export async function addToReceipt(work: Work, { id, receiptId }: { id: string; receiptId: string }): Promise<void> {
  await lockDraft(work, receiptId);
  const { deal, accrual } = await lockCommission(work, id);
  requireNoHold(deal, 'commission');
  requireStatus(accrual, 'Confirmed');
  if (isInLiveReceipt(accrual)) {
    throw new Refusal('conflict', 'REWARDS_ALREADY_IN_RECEIPT', `Accrual ${id} is already in a receipt.`);
  }
  requireRoom(`Receipt ${receiptId}`, await membersOfReceipt(work.tx, receiptId));
  await setReceipt(work, accrual, receiptId, 'put-into-receipt');
}

export async function releaseFromReceipt(work: Work, id: string): Promise<void> {
  const { accrual } = await lockCommission(work, id);
  if (accrual.receipt?.status !== 'Draft') {
    throw new Refusal('conflict', 'REWARDS_RECEIPT_NOT_DRAFT', `Accrual ${id} is in no draft receipt.`);
  }
  await setReceipt(work, accrual, null, 'released-from-receipt');
  await reviewTask(work, { dealId: accrual.dealId, branch: 'commission' });
}

/** The developer's money has come: every commission in the receipt passes the money gate, or none does. */
export async function registerReceipt(work: Work, id: string): Promise<void> {
  found((await findReceipts(work.tx, [id]))[0], `Receipt ${id}`);
  await lockDraft(work, id);
  const listed = await membersOfReceipt(work.tx, id);
  const booksOf = await lockBooksOfAll(work.tx, listed);
  // A release takes only its deal's lock, so one may have come between the list and the locks.
  const accruals = listed
    .flatMap(({ dealId }) => booksOf(dealId).commission ?? [])
    .filter(({ receiptId }) => receiptId === id);
  if (accruals.length === 0) throw new Refusal('conflict', 'REWARDS_EMPTY', `Receipt ${id} is empty.`);

  await markReceiptRegistered(work.tx, id);
  work.record({
    action: 'receipt-registered',
    entityType: 'receipt',
    entityId: id,
    field: 'status',
    before: 'Draft',
    after: 'Registered',
  });
  for (const accrual of accruals) {
    requireNoHold(booksOf(accrual.dealId), 'commission');
    requireStatus(accrual, 'Confirmed');
    const cause = { action: 'money-received', occurredAt: work.now, reason: `receipt ${id}` };
    await moveCommission(work, accrual, { status: 'MoneyReceived' }, cause);
  }
  publishAfterCommit(work, ...accruals.map(({ dealId }) => dealId));
}
