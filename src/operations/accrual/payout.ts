import { randomUUID } from 'node:crypto';
import type { AccrualStatus } from '../../domain/accrual/accrual.js';
import { requireNoHold, requireStatus } from '../../domain/accrual/guards.js';
import type { Change } from '../../domain/audit.js';
import { found, Refusal } from '../../domain/refusal.js';
import { updateLine, updateReferral } from '../../store/accrual/accruals.js';
import type { Commission, Deal, Referral } from '../../store/accrual/deals.js';
import { insertPayoutOrderItem, lockPayoutOrder, orderOfItem } from '../../store/accrual/orders.js';
import type { Work } from '../work.js';
import { lockDealOf } from './locate.js';
import { stampOf } from './transition.js';

/** What a payout order pays: a distribution line or a referral accrual. */
interface Payable {
  deal: Deal;
  accrual: Commission | Referral;
  payableWhen: AccrualStatus[];
  itemId: string | null;
  paid: boolean;
  audited: Pick<Change, 'entityType' | 'entityId' | 'parentId' | 'dealId' | 'field'>;
  setItem: (payoutOrderItemId: string | null) => Promise<unknown>;
}

const PAYABLE = 'Distribution line or referral accrual';

async function lockPayable(work: Work, id: string): Promise<Payable> {
  const deal = await lockDealOf(work, id, PAYABLE);
  const audited = { entityId: id, dealId: deal.id, field: 'payoutOrder' };
  const { commission, referral } = deal;
  if (referral?.id === id) {
    return {
      deal,
      accrual: referral,
      payableWhen: ['Approved'],
      itemId: referral.payoutOrderItemId,
      paid: referral.status === 'Paid',
      audited: { ...audited, entityType: 'referral' },
      setItem: (payoutOrderItemId) => updateReferral(work.tx, referral, { payoutOrderItemId, ...stampOf(work) }),
    };
  }
  const accrual = found(commission, `${PAYABLE} ${id}`);
  const line = found(
    accrual.lines.find((candidate) => candidate.id === id),
    `${PAYABLE} ${id}`,
  );
  return {
    deal,
    accrual,
    payableWhen: ['Confirmed', 'MoneyReceived'],
    itemId: line.payoutOrderItemId,
    paid: line.paid,
    audited: { ...audited, entityType: 'line', parentId: accrual.id },
    setItem: (payoutOrderItemId) => updateLine(work.tx, accrual, line, { payoutOrderItemId }, stampOf(work)),
  };
}

function requireUnpaid({ paid, audited }: Payable): void {
  if (paid) throw new Refusal('conflict', 'REWARDS_ALREADY_PAID', `${audited.entityId} has already been paid.`);
}

/** Puts a distribution line or a referral accrual into a payout order, which is created if it is new. */
export async function addToPayoutOrder(work: Work, { id, orderId }: { id: string; orderId: string }): Promise<void> {
  const order = await lockPayoutOrder(work.tx, orderId);
  if (order.status !== 'Open')
    throw new Refusal('conflict', 'REWARDS_ALREADY_PAID', `Payout order ${orderId} is paid.`);
  const payable = await lockPayable(work, id);
  requireNoHold(payable.deal);
  requireStatus(payable.accrual, ...payable.payableWhen);
  requireUnpaid(payable);
  if (payable.itemId !== null) {
    const message = `${id} is already in payout order ${await orderOfItem(work.tx, payable.itemId)}.`;
    throw new Refusal('conflict', 'REWARDS_ALREADY_IN_PAYOUT', message);
  }
  const itemId = randomUUID();
  await insertPayoutOrderItem(work.tx, itemId, orderId);
  await payable.setItem(itemId);
  work.record({ ...payable.audited, action: 'put-into-payout-order', after: orderId });
}

export async function releaseFromPayoutOrder(work: Work, id: string): Promise<void> {
  const payable = await lockPayable(work, id);
  requireUnpaid(payable);
  if (payable.itemId === null) throw new Refusal('conflict', 'REWARDS_NOT_IN_PAYOUT', `${id} is in no payout order.`);
  await payable.setItem(null);
  work.record({
    ...payable.audited,
    action: 'released-from-payout-order',
    before: await orderOfItem(work.tx, payable.itemId),
  });
}
