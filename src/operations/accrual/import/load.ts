import pLimit from 'p-limit';
import type { ImportedCommission, ImportedReferral } from '../../../contracts/accrual/import-line.js';
import { branchOf, earnerOf, type Branch } from '../../../domain/accrual/accrual.js';
import { changesBetween, receiptOf, type AccrualRecord } from '../../../domain/accrual/import-changes.js';
import type { Circumstances } from '../../../domain/accrual/import-objections.js';
import { decideImport, isLoaded, type ImportDecision } from '../../../domain/accrual/import-rules.js';
import { moneyOf, type Change } from '../../../domain/audit.js';
import { formatMoney } from '../../../domain/money.js';
import { lockDeals, type Deal } from '../../../store/accrual/deals.js';
import { lockReceiptsAndOrders, saveImported, type Loaded } from '../../../store/accrual/import.js';
import type { CancellationRequest } from '../../../store/cancellation/requests.js';
import { startRequest, writeRequest } from '../../cancellation/requests.js';
import type { Work } from '../../work.js';
import { stampOf } from '../transition.js';
import { itemIdsOf, readCircumstances, receiptIdsOf } from './circumstances.js';
import { matched, storedConflicts, storedFor } from './conflicts.js';
import type { Entry, Fault } from './source.js';

export interface LoadedChunk {
  decisions: ImportDecision[];
  /** Deals that were cancelled before these accruals arrived. */
  lateDeals: number;
}

const STARTS_AT_ONCE = 8;

/** Loads all of the entries or, if what is stored contradicts one, none. */
export async function loadChunk(work: Work, entries: readonly Entry[]): Promise<LoadedChunk | { faults: Fault[] }> {
  await lockReceiptsAndOrders(work.tx, receiptIdsOf(entries), itemIdsOf(entries));
  const deals = await lockDeals(
    work.tx,
    entries.map(({ dealId }) => dealId),
  );
  const matches = matched(entries, deals);
  const circumstancesOf = await readCircumstances(work.tx, entries, deals);
  const faults = await storedConflicts(work.tx, matches, circumstancesOf);
  if (faults.length > 0) return { faults };

  const decisions: ImportDecision[] = [];
  const late = new Set<string>();
  function take<Accrual extends ImportedCommission | ImportedReferral>(
    deal: Deal,
    branch: Branch,
    accrual: Accrual | null,
  ): Loaded<Accrual>[] {
    if (!accrual) return [];
    const stored = storedFor(deal, branch, accrual);
    const decision = decideImport(stored, accrual);
    decisions.push(decision);
    if (!isLoaded(decision)) return [];
    if (deal.markers.length > 0) late.add(deal.id);
    work.record(...auditOfImport(deal.id, stored, accrual, circumstancesOf(deal, branch)));
    return [{ dealId: deal.id, accrual, replaces: stored !== null }];
  }
  const commissions = matches.flatMap(({ entry, deal }) => take(deal, 'commission', entry.commission));
  const referrals = matches.flatMap(({ entry, deal }) => take(deal, 'referral', entry.referral));
  await saveImported(work.tx, commissions, referrals, stampOf(work));

  const requests: CancellationRequest[] = [];
  for (const dealId of late) requests.push(await writeRequest(work, { dealId, trigger: 'late-accrual', branch: null }));
  work.afterCommit((context) => pLimit(STARTS_AT_ONCE).map(requests, (request) => startRequest(context, request)));
  return { decisions, lateDeals: late.size };
}

/** One line for the accrual, and one for each stored field that changes. */
function auditOfImport(
  dealId: string,
  stored: AccrualRecord | null,
  incoming: AccrualRecord,
  { receipts }: Circumstances,
): Change[] {
  const ofAccrual = {
    action: 'accrual-imported',
    dealId,
    entityType: branchOf(incoming),
    entityId: incoming.id,
    ...moneyOf(incoming, earnerOf(incoming)),
  };
  const lines: Change[] = [{ ...ofAccrual, before: stored && describe(stored), after: describe(incoming) }];
  for (const { lineId, ...change } of stored ? changesBetween(stored, incoming) : []) {
    const ofLine = lineId !== null && { entityType: 'line', entityId: lineId, parentId: incoming.id };
    lines.push({ ...ofAccrual, ...ofLine, ...change });
  }
  const receipt = receiptOf(incoming);
  const before = receipt && receipts.get(receipt.id)?.status;
  if (before && before !== receipt.status) {
    const change = { field: 'status', before, after: receipt.status };
    lines.push({ ...ofAccrual, entityType: 'receipt', entityId: receipt.id, ...change });
  }
  return lines;
}

function describe(accrual: AccrualRecord): string {
  return `${accrual.status}, ${formatMoney(accrual)}, version ${accrual.version}`;
}
