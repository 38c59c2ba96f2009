import { randomUUID } from 'node:crypto';
import type { Confirmation } from '../../contracts/accrual/requests.js';
import { requireLinesFit } from '../../domain/accrual/amendment.js';
import { requireAmount, requireNoHold, requireStatus } from '../../domain/accrual/guards.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { insertLines } from '../../store/accrual/accruals.js';
import { accrualIn } from '../../store/accrual/deals.js';
import { publishAfterCommit } from '../outbox/publish.js';
import type { Work } from '../work.js';
import { lockCommission, lockDealOf } from './locate.js';
import { moveCommission, moveReferral } from './transition.js';

/** The developer agrees to the commission, which gets its distribution lines. */
export async function confirmCommission(work: Work, id: string, confirmation: Confirmation): Promise<void> {
  const { deal, accrual } = await lockCommission(work, id);
  requireNoHold(deal, 'commission');
  requireStatus(accrual, 'PendingConfirmation');
  const lines = confirmation.lines.map(({ recipientId, amount }) => {
    const { amountMinor } = requireAmount(amount, accrual.currency);
    return { id: randomUUID(), accrualId: id, recipientId, amountMinor };
  });
  requireLinesFit(accrual, [...accrual.lines, ...lines]);
  await insertLines(work.tx, lines);
  await moveCommission(work, accrual, { status: 'Confirmed' }, { action: 'accrual-confirmed', occurredAt: work.now });
  publishAfterCommit(work, deal.id);
}

export async function approveReferral(work: Work, id: string): Promise<void> {
  const deal = await lockDealOf(work, id, thingText.referral());
  const named = accrualIn(deal, id);
  const accrual = found(named && 'partnerId' in named ? named : null, thingText.referralWithId({ accrual: id }));
  requireNoHold(deal, 'referral');
  requireStatus(accrual, 'Pending');
  await moveReferral(work, accrual, { status: 'Approved' }, { action: 'referral-approved', occurredAt: work.now });
  publishAfterCommit(work, deal.id);
}
