import type { Queries } from '../database.js';
import type { Commission, Line, Referral } from './deals.js';

// Callers hold the deal's lock. Every change bumps the accrual's version, which is how a cancellation that assessed the
// accrual a moment ago learns that it must look again.

export interface Stamp {
  updatedBy: string;
  updatedAt: Date;
}

type Cancellable = 'status' | 'cancelReason' | 'cancelledAt';
export type CommissionPatch = Partial<Pick<Commission, Cancellable | 'receiptId'>>;
export type ReferralPatch = Partial<Pick<Referral, Cancellable | 'payoutOrderItemId'>>;

/** Returns the new version. */
export async function updateCommission(
  tx: Queries,
  { id }: Commission,
  patch: CommissionPatch & Stamp,
): Promise<number> {
  const data = { ...patch, version: { increment: 1 } };
  return (await tx.commissionAccrual.update({ where: { id }, data, select: { version: true } })).version;
}

/** Returns the new version. */
export async function updateReferral(tx: Queries, { id }: Referral, patch: ReferralPatch & Stamp): Promise<number> {
  const data = { ...patch, version: { increment: 1 } };
  return (await tx.referralAccrual.update({ where: { id }, data, select: { version: true } })).version;
}

export async function updateLine(
  tx: Queries,
  commission: Commission,
  { id }: Line,
  patch: Partial<Pick<Line, 'payoutOrderItemId' | 'paid'>>,
  stamp: Stamp,
): Promise<void> {
  await tx.distributionLine.update({ where: { id }, data: patch, select: { id: true } });
  await updateCommission(tx, commission, stamp);
}
