import { randomUUID } from 'node:crypto';
import { branchOf, earnerOf, type AccrualStatus } from '../../domain/accrual/accrual.js';
import {
  updateCommission,
  updateReferral,
  type CommissionPatch,
  type ReferralPatch,
  type Stamp,
} from '../../store/accrual/accruals.js';
import type { Commission, Referral } from '../../store/accrual/deals.js';
import { insertEvent, type NewEvent } from '../../store/accrual/outbox.js';
import type { Work } from '../work.js';

/** What an event passes on of the message that caused it. */
export interface Trace {
  correlationId?: string | null;
  traceparent?: string | null;
}

/** Why a status changes: what its audit line and its event carry. */
export interface Cause extends Trace {
  action: string;
  occurredAt: Date;
  reason?: string;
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
  await announce(work, { ...accrual, ...patch, version }, accrual.status, cause);
}

export async function moveReferral(
  work: Work,
  accrual: Referral,
  patch: ReferralPatch & Pick<Referral, 'status'>,
  cause: Cause,
): Promise<void> {
  const version = await updateReferral(work.tx, accrual, { ...patch, ...stampOf(work) });
  await announce(work, { ...accrual, ...patch, version }, accrual.status, cause);
}

/** `fromStatus` is null for an accrual that has just been recorded. */
export async function announce(
  work: Work,
  accrual: Commission | Referral,
  fromStatus: AccrualStatus | null,
  cause: Cause,
): Promise<void> {
  const branch = branchOf(accrual);
  work.record({
    action: cause.action,
    entityType: branch,
    entityId: accrual.id,
    dealId: accrual.dealId,
    field: 'status',
    before: fromStatus,
    after: accrual.status,
    reason: cause.reason ?? null,
  });
  const kind = branch === 'commission' ? 'CommissionStatusChanged' : 'ReferralStatusChanged';
  await insertEvent(work.tx, { ...eventAbout(accrual, cause), kind, fromStatus });
}

/** A correction leaves the status alone, but takes a version, so that it has its place among the accrual's events. */
export async function announceCorrection(
  work: Work,
  accrual: Commission | Referral,
  { id: correctionId, amountMinor }: { id: string; amountMinor: bigint },
  trace: Trace,
): Promise<void> {
  const version =
    'partnerId' in accrual
      ? await updateReferral(work.tx, accrual, stampOf(work))
      : await updateCommission(work.tx, accrual, stampOf(work));
  const event = eventAbout({ ...accrual, version, amountMinor }, { ...trace, occurredAt: work.now });
  await insertEvent(work.tx, { ...event, kind: 'AccrualCorrected', correctionId });
}

function eventAbout(accrual: Commission | Referral, cause: Trace & { occurredAt: Date }): Omit<NewEvent, 'kind'> {
  const { id, dealId, status, cancelReason, amountMinor, currency, version } = accrual;
  return {
    messageId: randomUUID(),
    accrualId: id,
    version,
    dealId,
    earnerId: earnerOf(accrual),
    toStatus: status,
    cancelReason,
    amountMinor,
    currency,
    occurredAt: cause.occurredAt,
    correlationId: cause.correlationId ?? null,
    traceparent: cause.traceparent ?? null,
  };
}
