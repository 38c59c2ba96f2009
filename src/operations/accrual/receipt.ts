import { isInLiveReceipt } from '../../domain/accrual/accrual.js';
import { requireNoHold, requireStatus } from '../../domain/accrual/guards.js';
import { found, Refusal } from '../../domain/refusal.js';
import { updateCommission } from '../../store/accrual/accruals.js';
import type { Commission, Deal } from '../../store/accrual/deals.js';
import { lockReceipt } from '../../store/accrual/orders.js';
import type { Work } from '../work.js';
import { lockDealOf } from './locate.js';
import { stampOf } from './transition.js';

async function lockCommission(work: Work, id: string): Promise<{ deal: Deal; accrual: Commission }> {
  const deal = await lockDealOf(work, id, 'Commission accrual');
  return { deal, accrual: found(deal.commission?.id === id ? deal.commission : null, `Commission accrual ${id}`) };
}

async function setReceipt(work: Work, accrual: Commission, receiptId: string | null, action: string): Promise<void> {
  await updateCommission(work.tx, accrual, { receiptId, ...stampOf(work) });
  const { id: entityId, dealId, receiptId: before } = accrual;
  work.record({ action, entityType: 'commission', entityId, dealId, field: 'receipt', before, after: receiptId });
}

/** Puts a commission accrual into a draft receipt, which is created if it is new. */
export async function addToReceipt(work: Work, { id, receiptId }: { id: string; receiptId: string }): Promise<void> {
  const receipt = await lockReceipt(work.tx, receiptId);
  if (receipt.status !== 'Draft') {
    throw new Refusal('conflict', 'REWARDS_RECEIPT_NOT_DRAFT', `Receipt ${receiptId} is ${receipt.status}.`);
  }
  const { deal, accrual } = await lockCommission(work, id);
  requireNoHold(deal);
  requireStatus(accrual, 'Confirmed');
  if (isInLiveReceipt(accrual)) {
    throw new Refusal('conflict', 'REWARDS_ALREADY_IN_RECEIPT', `Accrual ${id} is already in a receipt.`);
  }
  await setReceipt(work, accrual, receiptId, 'put-into-receipt');
}

export async function releaseFromReceipt(work: Work, id: string): Promise<void> {
  const { accrual } = await lockCommission(work, id);
  if (accrual.receipt?.status !== 'Draft') {
    throw new Refusal('conflict', 'REWARDS_RECEIPT_NOT_DRAFT', `Accrual ${id} is in no draft receipt.`);
  }
  await setReceipt(work, accrual, null, 'released-from-receipt');
}
