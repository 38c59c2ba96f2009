import type { AccrualFilter } from '../../contracts/accrual/requests.js';
import { COMMISSION_STATUSES, REFERRAL_STATUSES } from '../../domain/accrual/accrual.js';
import type { Queries } from '../database.js';
import type { Commission, Line, Referral } from './deals.js';

// Callers hold the deal's lock. Every change bumps the accrual's version, which is how a cancellation that assessed the
// accrual a moment ago learns that it must look again.

export interface Stamp {
  updatedBy: string;
  updatedAt: Date;
}

type Shared = 'status' | 'cancelReason' | 'cancelledAt' | 'voided' | 'amountMinor';
export type CommissionPatch = Partial<Pick<Commission, Shared | 'receiptId' | 'paidByLines'>>;
export type ReferralPatch = Partial<Pick<Referral, Shared | 'payoutOrderItemId'>>;

export async function insertCommission(tx: Queries, accrual: Omit<Commission, 'lines' | 'receipt'>): Promise<void> {
  await tx.commissionAccrual.createMany({ data: accrual });
}

export async function insertReferral(tx: Queries, accrual: Referral): Promise<void> {
  await tx.referralAccrual.createMany({ data: accrual });
}

export async function insertLines(tx: Queries, lines: Omit<Line, 'payoutOrderItemId' | 'paid'>[]): Promise<void> {
  await tx.distributionLine.createMany({ data: lines });
}

/** For lines that nothing refers to yet. The caller bumps the accrual's version. */
export async function replaceLines(
  tx: Queries,
  { id }: Commission,
  lines: Parameters<typeof insertLines>[1],
): Promise<void> {
  await tx.distributionLine.deleteMany({ where: { accrualId: id } });
  await insertLines(tx, lines);
}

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

/** In the order of their IDs. Each of `companyIds` must be the agency, the developer or the partner, or with `orRecipient` have a line. */
export async function listAccruals(
  db: Queries,
  {
    branch,
    status,
    dealId,
    currency,
    companyIds,
    orRecipient,
  }: Omit<AccrualFilter, 'companyId'> & { companyIds: string[]; orRecipient: boolean },
  after: string | undefined,
  take: number,
): Promise<{ id: string; dealId: string }[]> {
  const page = { select: { id: true, dealId: true }, orderBy: { id: 'asc' }, take } as const;
  const shared = { ...(after && { id: { gt: after } }), ...(dealId && { dealId }), ...(currency && { currency }) };
  const withStatus = <Status>(all: readonly Status[]): { status?: { in: Status[] } } =>
    status ? { status: { in: all.filter((known) => known === status) } } : {};
  const asParty = companyIds.map((id) => ({
    OR: [
      { tenantId: id },
      { developerCompanyId: id },
      ...(orRecipient ? [{ lines: { some: { recipientId: id } } }] : []),
    ],
  }));
  const asPartner = companyIds.map((partnerId) => ({ partnerId }));
  const commissions =
    branch === 'referral'
      ? []
      : await db.commissionAccrual.findMany({
          where: { ...shared, ...withStatus(COMMISSION_STATUSES), AND: asParty },
          ...page,
        });
  const referrals =
    branch === 'commission'
      ? []
      : await db.referralAccrual.findMany({
          where: { ...shared, ...withStatus(REFERRAL_STATUSES), AND: asPartner },
          ...page,
        });
  return [...commissions, ...referrals].sort((a, b) => (a.id < b.id ? -1 : 1)).slice(0, take);
}
