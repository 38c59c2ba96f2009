import { randomUUID } from 'node:crypto';
import type { AccrualStatus, Branch } from '../../domain/accrual/accrual.js';
import {
  updateCommission,
  updateReferral,
  type CommissionPatch,
  type ReferralPatch,
  type Stamp,
} from '../../store/accrual/accruals.js';
import type { Commission, Referral } from '../../store/accrual/deals.js';
import { insertEvent } from '../../store/accrual/outbox.js';
import type { Work } from '../work.js';

/** Why a status changes: what its audit line and its event carry. */
export interface Cause {
  action: string;
  occurredAt: Date;
  reason?: string;
  correlationId?: string | null;
  traceparent?: string;
}

export function stampOf({ actor, now }: Work): Stamp {
  return { updatedBy: actor.id, updatedAt: now };
}

// A status never changes without its audit line and its event. The caller holds the deal's lock, and publishes.

export async function moveCommission(
  work: Work,
  accrual: Commission,
  patch: CommissionPatch & Pick<Commission, 'status'>,
  cause: Cause,
): Promise<void> {
  const version = await updateCommission(work.tx, accrual, { ...patch, ...stampOf(work) });
  await announce(
    work,
    'commission',
    { ...accrual, ...patch, version, earnerId: accrual.tenantId },
    accrual.status,
    cause,
  );
}

export async function moveReferral(
  work: Work,
  accrual: Referral,
  patch: ReferralPatch & Pick<Referral, 'status'>,
  cause: Cause,
): Promise<void> {
  const version = await updateReferral(work.tx, accrual, { ...patch, ...stampOf(work) });
  await announce(
    work,
    'referral',
    { ...accrual, ...patch, version, earnerId: accrual.partnerId },
    accrual.status,
    cause,
  );
}

async function announce(
  work: Work,
  branch: Branch,
  accrual: (Commission | Referral) & { earnerId: string },
  fromStatus: AccrualStatus,
  cause: Cause,
): Promise<void> {
  const { id, dealId, earnerId, status, cancelReason, amountMinor, currency, version } = accrual;
  work.record({
    action: cause.action,
    entityType: branch,
    entityId: id,
    dealId,
    field: 'status',
    before: fromStatus,
    after: status,
    reason: cause.reason ?? null,
  });
  await insertEvent(work.tx, {
    messageId: randomUUID(),
    kind: branch === 'commission' ? 'CommissionStatusChanged' : 'ReferralStatusChanged',
    accrualId: id,
    version,
    dealId,
    earnerId,
    fromStatus,
    toStatus: status,
    cancelReason,
    amountMinor,
    currency,
    occurredAt: cause.occurredAt,
    correlationId: cause.correlationId ?? null,
    traceparent: cause.traceparent ?? null,
  });
}
