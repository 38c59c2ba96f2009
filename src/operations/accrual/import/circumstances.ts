import { BRANCHES, type Branch } from '../../../domain/accrual/accrual.js';
import { payablesOf, receiptOf, type AccrualRecord } from '../../../domain/accrual/import-changes.js';
import type { Circumstances } from '../../../domain/accrual/import-objections.js';
import type { Deal } from '../../../store/accrual/deals.js';
import { findReceiptsWithOrigin, ownChangesOf, ownPayoutOrderIds } from '../../../store/accrual/own-work.js';
import { adjustedAccruals } from '../../../store/proposals.js';
import type { Queries } from '../../../store/database.js';
import type { Entry } from './source.js';

export type CircumstancesOf = (deal: Deal, branch: Branch) => Circumstances;

type Accruals = Record<Branch, AccrualRecord | null>;

const MOVES_MONEY = ['money-received', 'paid-out'];

function accrualsOf(deals: readonly Accruals[]): AccrualRecord[] {
  return deals.flatMap((deal) => BRANCHES.flatMap((branch) => deal[branch] ?? []));
}

export function receiptIdsOf(deals: readonly Accruals[]): string[] {
  return deals.flatMap(({ commission }) => receiptOf(commission)?.id ?? []);
}

export function itemIdsOf(deals: readonly Accruals[]): string[] {
  return accrualsOf(deals).flatMap((accrual) => payablesOf(accrual).flatMap(({ itemId }) => itemId ?? []));
}

/** All that the rules of import ask about these entries and their stored deals, in a few queries for all. */
export async function readCircumstances(
  db: Queries,
  entries: readonly Entry[],
  deals: readonly Deal[],
): Promise<CircumstancesOf> {
  const both = [...entries, ...deals];
  const receipts = new Map((await findReceiptsWithOrigin(db, receiptIdsOf(both))).map((row) => [row.id, row]));
  const ownOrderIds = await ownPayoutOrderIds(db, itemIdsOf(both));
  const stored = accrualsOf(deals).map(({ id }) => id);
  const dealIds = deals.flatMap(({ id, commission, referral }) => ((commission ?? referral) ? id : []));
  const adjusted = stored.length === 0 ? new Set() : await adjustedAccruals(db, stored);
  const changes = dealIds.length === 0 ? [] : await ownChangesOf(db, dealIds);
  const changed = new Set(
    changes.map(({ dealId, entityType }) => `${String(dealId)} ${entityType === 'line' ? 'commission' : entityType}`),
  );
  const moved = new Set(changes.filter(({ action }) => MOVES_MONEY.includes(action)).map(({ dealId }) => dealId));

  return (deal, branch) => ({
    cancelledBy: deal.markers.map(({ tenantId }) => tenantId),
    hasMoneyMovedHere: moved.has(deal.id),
    isChangedHere: changed.has(`${deal.id} ${branch}`),
    isAdjusted: adjusted.has(deal[branch]?.id ?? ''),
    receipts,
    ownOrderIds,
  });
}
