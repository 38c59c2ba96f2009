import pLimit from 'p-limit';
import { earnerOf, type Branch } from '../../../domain/accrual/accrual.js';
import { changesBetween, receiptOf, type AccrualRecord } from '../../../domain/accrual/import-changes.js';
import { isLoaded } from '../../../domain/accrual/import-rules.js';
import { reportsOtherPayment } from '../../../domain/accrual/moved-money.js';
import type { Change } from '../../../domain/audit.js';
import { formatMoney } from '../../../domain/money.js';
import { lockDeals } from '../../../store/accrual/deals.js';
import { lockReceiptsAndOrders, saveImported } from '../../../store/accrual/import.js';
import type { CancellationRequest } from '../../../store/cancellation/requests.js';
import { startRequest, writeRequest } from '../../cancellation/requests.js';
import { reviewRecovery } from '../../compensation/review.js';
import { foreseeCancellations } from '../../shadow/observe.js';
import type { Work } from '../../work.js';
import { closeSuperseded, openConflicts } from '../conflict/record.js';
import { stampOf } from '../transition.js';
import { itemIdsOf, receiptIdsOf, type Entry } from './entry.js';
import { judgeEntries, type Judged, type JudgedEntry, type Origin } from './judge.js';

const STARTS_AT_ONCE = 8;

/** Takes the entries' locks, and judges them. No deal may be among them twice. */
export async function lockAndJudge({ tx }: Work, entries: readonly (Entry & Origin)[]): Promise<JudgedEntry[]> {
  await lockReceiptsAndOrders(tx, receiptIdsOf(entries), itemIdsOf(entries));
  const deals = await lockDeals(
    tx,
    entries.map(({ dealId }) => dealId),
  );
  return judgeEntries(tx, entries, deals);
}

/** Where files, the feed and accepted conflicts all end. The caller holds the locks under which these were judged. */
export async function load(work: Work, accruals: readonly Judged[]): Promise<void> {
  const loaded = accruals.filter(({ decision }) => isLoaded(decision));
  for (const accrual of loaded) work.record(...auditOf(accrual));
  await foreseeCancellations(work.tx, loaded);
  await saveImported(
    work.tx,
    loaded.map(({ deal, record, stored }) => ({ dealId: deal.id, record, stored })),
    stampOf(work),
  );
  const opened = await openConflicts(work, accruals);
  const answering = await closeSuperseded(work, accruals);

  for (const { deal, branch, stored, record, circumstances } of new Set([...loaded, ...opened, ...answering])) {
    if (stored === null || (!circumstances.hasTask && circumstances.adjustments.length === 0)) continue;
    // A settlement has answered only the money that had moved by then.
    await reviewRecovery(work, { dealId: deal.id, branch }, { evenIfSettled: reportsOtherPayment(stored, record) });
  }
  await requestLateRuns(work, accruals.filter(isLate));
}

/** It is on a cancelled deal, and the cancellation has yet to see it. What a task watches is left to that. */
export function isLate({ decision, deal, stored, record, circumstances }: Judged): boolean {
  if (!isLoaded(decision) || deal.markers.length === 0 || record.status === 'Cancelled') return false;
  return !circumstances.hasTask || stored?.status === 'Cancelled' || developerOf(stored) !== developerOf(record);
}

function developerOf(accrual: AccrualRecord | null): string | undefined {
  return accrual && 'developerCompanyId' in accrual ? accrual.developerCompanyId : undefined;
}

async function requestLateRuns(work: Work, late: readonly Judged[]): Promise<void> {
  const branches = new Map<string, Branch | null>();
  // A commission says who may cancel the deal, so it bears on the referral too.
  for (const { deal, branch, stored, record } of late)
    branches.set(deal.id, branches.has(deal.id) || developerOf(stored) !== developerOf(record) ? null : branch);
  const requests: CancellationRequest[] = [];
  for (const [dealId, branch] of branches)
    requests.push(await writeRequest(work, { dealId, branch, trigger: 'late-accrual' }));
  work.afterCommit((context) => pLimit(STARTS_AT_ONCE).map(requests, (request) => startRequest(context, request)));
}

/** One line for the accrual, and one for each stored field that changes. */
function auditOf({ deal, branch, stored, record, circumstances }: Judged): Change[] {
  const ofAccrual: Change = {
    action: 'accrual-imported',
    dealId: deal.id,
    entityType: branch,
    entityId: record.id,
    amountMinor: record.amountMinor,
    currency: record.currency,
    companyId: earnerOf(record),
    before: stored && describe({ ...stored, version: stored.sourceVersion ?? stored.version }),
    after: describe(record),
  };
  const lines = [ofAccrual];
  for (const { lineId, ...change } of stored ? changesBetween(stored, record) : []) {
    const ofLine = lineId !== null && { entityType: 'line', entityId: lineId, parentId: record.id };
    lines.push({ ...ofAccrual, ...ofLine, ...change });
  }
  const receipt = receiptOf(record);
  if (receipt && receipt.status !== 'Draft' && circumstances.receipts.get(receipt.id)?.status === 'Draft') {
    const change = { field: 'status', before: 'Draft', after: receipt.status };
    lines.push({ ...ofAccrual, entityType: 'receipt', entityId: receipt.id, ...change });
  }
  return lines;
}

function describe(accrual: AccrualRecord): string {
  return `${accrual.status}, ${formatMoney(accrual)}, version ${accrual.version}`;
}
