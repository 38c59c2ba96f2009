import type { Queries } from '../database.js';

/** The IDs of those accruals of these deals that have been copied. */
export async function reissuedAccruals(db: Queries, dealIds: string[]): Promise<string[]> {
  const reissues = await db.proposal.findMany({
    where: { kind: 'Reissue', dealId: { in: dealIds }, status: 'Approved' },
  });
  return reissues.flatMap(({ commissionId, referralId }) => [commissionId ?? [], referralId ?? []].flat());
}

/** The status from which this service cancelled the accrual. Null if it was imported as cancelled. */
export async function statusBeforeCancellation(db: Queries, accrualId: string): Promise<string | null> {
  const action = { in: ['accrual-cancelled', 'referral-accrual-cancelled'] };
  return (await db.auditEntry.findFirst({ where: { entityId: accrualId, action } }))?.before ?? null;
}
