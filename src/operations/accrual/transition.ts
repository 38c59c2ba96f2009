import { branchOf, earnerOf, type AccrualStatus } from '../../domain/accrual/accrual.js';
import { moneyOf, type Change } from '../../domain/audit.js';
import {
  updateCommission,
  updateReferral,
  type CommissionPatch,
  type ReferralPatch,
  type Stamp,
} from '../../store/accrual/accruals.js';
import type { Commission, Referral } from '../../store/accrual/deals.js';
import { derivedId } from '../../store/ids.js';
import { withheldFromPayables } from '../../store/ledger/withholdings.js';
import { insertEvents, type NewEvent } from '../../store/outbox.js';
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
  /** Of a change to `Paid`: what was really paid. */
  paidMinor?: bigint;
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

/** Changes what commissions and referrals have in common. Returns the accrual as it is then. */
export async function updateAccrual(
  work: Work,
  accrual: Commission | Referral,
  patch: Omit<CommissionPatch & ReferralPatch, 'receiptId' | 'paidByLines' | 'payoutOrderItemId'>,
): Promise<Commission | Referral> {
  const stamped = { ...patch, ...stampOf(work) };
  const version = await ('partnerId' in accrual
    ? updateReferral(work.tx, accrual, stamped)
    : updateCommission(work.tx, accrual, stamped));
  return { ...accrual, ...patch, version };
}

export function aboutAccrual(accrual: Commission | Referral): Omit<Change, 'action'> {
  const { id: entityId, dealId } = accrual;
  return { entityType: branchOf(accrual), entityId, dealId, ...moneyOf(accrual, earnerOf(accrual)) };
}

/** `fromStatus` is null for an accrual that has just been recorded. */
export async function announce(
  work: Work,
  accrual: Commission | Referral,
  fromStatus: AccrualStatus | null,
  cause: Cause,
): Promise<void> {
  work.record({
    ...aboutAccrual(accrual),
    action: cause.action,
    field: 'status',
    before: fromStatus,
    after: accrual.status,
    reason: cause.reason ?? null,
  });
  const paidMinor = cause.paidMinor ?? null;
  const { id, status, cancelReason, amountMinor } = accrual;
  // An accrual takes each status once. Its version is left out, because a restore can lose steps that only raise it.
  const messageId = derivedId('status', id, status, cancelReason, amountMinor, paidMinor);
  await insertEvents(work.tx, {
    ...eventAbout(accrual, cause),
    messageId,
    kind: statusEventOf(accrual),
    fromStatus,
    paidMinor,
    withheldMinor: paidMinor === null ? null : await withheldOf(work, accrual),
  });
}

/** By all the orders that have paid it. */
function withheldOf({ tx }: Work, accrual: Commission | Referral): Promise<bigint> {
  return withheldFromPayables(tx, 'lines' in accrual ? accrual.lines : [accrual]);
}

/** It is an event of the accrual's status topic whose status stays, so that every copy of the accrual follows it. */
export async function announceAmendment(
  work: Work,
  accrual: Commission | Referral,
  previousMinor: bigint,
): Promise<void> {
  const messageId = derivedId('amendment', accrual.id, accrual.version, accrual.amountMinor);
  const event = { ...eventAbout(accrual, { occurredAt: work.now }), messageId };
  await insertEvents(work.tx, { ...event, kind: statusEventOf(accrual), fromStatus: accrual.status, previousMinor });
}

function statusEventOf(accrual: Commission | Referral): NewEvent['kind'] {
  return branchOf(accrual) === 'commission' ? 'CommissionStatusChanged' : 'ReferralStatusChanged';
}

/** A correction leaves the status alone, but takes a version, so that it has its place among the accrual's events. */
export async function announceCorrection(
  work: Work,
  accrual: Commission | Referral,
  { id: correctionId, amountMinor }: { id: string; amountMinor: bigint },
  trace: Trace,
): Promise<void> {
  const event = eventAbout(
    { ...(await updateAccrual(work, accrual, {})), amountMinor },
    { ...trace, occurredAt: work.now },
  );
  await insertEvents(work.tx, {
    ...event,
    messageId: derivedId('correction', correctionId),
    kind: 'AccrualCorrected',
    correctionId,
  });
}

function eventAbout(
  accrual: Commission | Referral,
  cause: Trace & { occurredAt: Date },
): Omit<NewEvent, 'kind' | 'messageId'> {
  const { id, dealId, status, cancelReason, amountMinor, currency, version } = accrual;
  return {
    accrualId: id,
    version,
    dealId,
    partyId: earnerOf(accrual),
    toStatus: status,
    cancelReason,
    amountMinor,
    currency,
    occurredAt: cause.occurredAt,
    correlationId: cause.correlationId ?? null,
    traceparent: cause.traceparent ?? null,
  };
}
