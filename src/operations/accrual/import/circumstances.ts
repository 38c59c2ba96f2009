import { BRANCHES, type Branch } from '../../../domain/accrual/accrual.js';
import type { Circumstances } from '../../../domain/accrual/import-circumstances.js';
import { findConflicts, type Conflict } from '../../../store/accrual/conflicts.js';
import type { Deal } from '../../../store/accrual/deals.js';
import {
  findReceiptsWithOrigin,
  ownChangesOf,
  ownPayoutOrderIds,
  reissuedAccruals,
} from '../../../store/accrual/own-work.js';
import type { Queries } from '../../../store/database.js';
import { findAdjustments } from '../../../store/proposals.js';
import { itemIdsOf, receiptIdsOf, type Entry } from './entry.js';

/** With all of the accrual's conflicts, oldest first. */
export type CircumstancesOf = (
  deal: Deal,
  branch: Branch,
  accrualId: string,
) => Circumstances & { conflicts: Conflict[] };

/** The IDs of those deals that have, or had, an accrual. */
function withAccruals(deals: readonly Deal[]): string[] {
  return deals.filter((deal) => BRANCHES.some((branch) => deal[branch]) || deal.voided.length > 0).map(({ id }) => id);
}

/** All that the rules of import ask about these entries and their stored deals, in a few queries for all. */
export async function readCircumstances(
  db: Queries,
  entries: readonly Entry[],
  deals: readonly Deal[],
): Promise<CircumstancesOf> {
  const both = [...entries, ...deals];
  const [receiptIds, itemIds] = [receiptIdsOf(both), itemIdsOf(both)];
  const named = receiptIds.length > 0 ? await findReceiptsWithOrigin(db, receiptIds) : [];
  const receipts = new Map(named.map((row) => [row.id, row]));
  const ownOrderIds = itemIds.length > 0 ? await ownPayoutOrderIds(db, itemIds) : new Set<string>();
  const dealIds = withAccruals(deals);
  const isAnyStored = dealIds.length > 0;
  const adjustments = isAnyStored ? await findAdjustments(db, { dealId: { in: dealIds } }) : [];
  const reissued = isAnyStored ? await reissuedAccruals(db, dealIds) : [];
  const conflicts = isAnyStored ? await findConflicts(db, { dealId: { in: dealIds } }) : [];
  const changed = new Set(
    (isAnyStored ? await ownChangesOf(db, dealIds) : []).map(({ entityId, parentId }) => parentId ?? entityId),
  );

  return (deal, branch, accrualId) => ({
    cancelledBy: deal.markers.map(({ tenantId }) => tenantId),
    hasTask: deal.tasks.some((task) => task.branch === branch),
    isChangedHere: changed.has(accrualId),
    isReplaced: reissued.includes(accrualId) || deal.voided.some(({ id }) => id === accrualId),
    adjustments: adjustments.filter((adjustment) => adjustment.accrualId === accrualId),
    receipts,
    ownOrderIds,
    conflicts: conflicts.filter((conflict) => conflict.accrualId === accrualId),
    decided: conflicts.filter(
      (conflict) => conflict.accrualId === accrualId && ['Kept', 'Accepted'].includes(conflict.status),
    ),
  });
}
