import { randomUUID } from 'node:crypto';
import type { NewCommission, NewReferral } from '../../contracts/accrual/requests.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { requireAmount } from '../../domain/accrual/guards.js';
import { Refusal } from '../../domain/refusal.js';
import { accrualText } from '../../messages/accruals.js';
import { insertCommission, insertReferral } from '../../store/accrual/accruals.js';
import { findOwners, lockDeal, type Commission, type Referral } from '../../store/accrual/deals.js';
import { requestRun } from '../cancellation/requests.js';
import { publishAfterCommit } from '../outbox/publish.js';
import type { Work } from '../work.js';
import { announce, stampOf } from './transition.js';

type Fresh = Omit<Referral, 'status' | 'partnerId' | 'payoutOrderItemId'>;

export const NEVER_CHANGED = {
  version: 1,
  voided: false,
  cancelReason: null,
  cancelledAt: null,
  sourceVersion: null,
  sourceDigest: null,
  filedAt: null,
};

/** Returns the accrual's ID. */
export function recordCommission(work: Work, given: NewCommission): Promise<string> {
  const { tenantId, developerCompanyId } = given;
  return record(work, 'commission', given, async (fresh) => {
    const unpaid = { status: 'PendingConfirmation', receiptId: null, paidByLines: false } as const;
    const row = { ...fresh, ...unpaid, tenantId, developerCompanyId };
    await insertCommission(work.tx, row);
    return { ...row, lines: [], receipt: null };
  });
}

/** Returns the accrual's ID. */
export function recordReferral(work: Work, given: NewReferral): Promise<string> {
  return record(work, 'referral', given, async (fresh) => {
    const row = { ...fresh, partnerId: given.partnerId, status: 'Pending', payoutOrderItemId: null } as const;
    await insertReferral(work.tx, row);
    return row;
  });
}

async function record(
  work: Work,
  branch: Branch,
  { id = randomUUID(), dealId, amount, currency }: NewCommission | NewReferral,
  insert: (fresh: Fresh) => Promise<Commission | Referral>,
): Promise<string> {
  const money = requireAmount(amount, currency);
  const deal = await lockDeal(work.tx, dealId);
  if (deal[branch])
    throw new Refusal('conflict', 'REWARDS_ALREADY_RECORDED', accrualText.alreadyHas({ deal: dealId, branch }));
  const [owner] = await findOwners(work.tx, [id]);
  if (owner) throw new Refusal('conflict', 'REWARDS_ALREADY_RECORDED', accrualText.idTaken({ id, owner: owner.kind }));

  const fresh = { id, dealId, ...money, ...NEVER_CHANGED, ...stampOf(work) };
  await announce(work, await insert(fresh), null, { action: 'accrual-recorded', occurredAt: work.now });
  publishAfterCommit(work, dealId);
  // The deal's cancellation came first, and applies to this accrual too.
  if (deal.markers.length > 0) await requestRun(work, { dealId, trigger: 'late-accrual', branch: null });
  return id;
}
