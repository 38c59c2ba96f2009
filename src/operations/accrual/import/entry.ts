import { hash } from 'node:crypto';
import type { ImportLine } from '../../../contracts/accrual/import-line.js';
import { BRANCHES, type Branch } from '../../../domain/accrual/accrual.js';
import { contentOf, payablesOf, receiptOf, type AccrualRecord } from '../../../domain/accrual/import-changes.js';
import type { SourceRecord } from '../../../domain/accrual/import-rules.js';
import type { Owner } from '../../../store/accrual/deals.js';

/** One deal's records, from a file or the feed. */
export interface Entry extends Record<Branch, SourceRecord | null> {
  dealId: string;
}

/** `sentAt` is given for the feed's. */
export function entryOf({ dealId, commission, referral }: ImportLine, sentAt?: Date): Entry {
  return {
    dealId,
    commission: commission && { ...commission, digest: digestOf(commission), sentAt },
    referral: referral && { ...referral, digest: digestOf(referral), sentAt },
  };
}

/** It is stored as a UUID, so it is spelled as one. */
function digestOf(record: AccrualRecord): string {
  return hash('sha256', contentOf(record)).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

type Accruals = Record<Branch, AccrualRecord | null>;

export function accrualsOf(deals: readonly Accruals[]): AccrualRecord[] {
  return deals.flatMap((deal) => BRANCHES.flatMap((branch) => deal[branch] ?? []));
}

export function receiptIdsOf(deals: readonly Accruals[]): string[] {
  return deals.flatMap(({ commission }) => receiptOf(commission)?.id ?? []);
}

export function itemIdsOf(deals: readonly Accruals[]): string[] {
  return accrualsOf(deals).flatMap((accrual) => payablesOf(accrual).flatMap(({ itemId }) => itemId ?? []));
}

/** The IDs that an entry gives to things, each with the path of its field. */
export function claimsOf({ dealId, commission, referral }: Entry): (Owner & { field: string })[] {
  const lines = commission && 'lines' in commission ? commission.lines : [];
  return [
    ...(commission ? [{ id: commission.id, kind: 'commission', dealId, field: 'commission.id' } as const] : []),
    ...(referral ? [{ id: referral.id, kind: 'referral', dealId, field: 'referral.id' } as const] : []),
    ...lines.map(({ id }, index) => ({ id, kind: 'line', dealId, field: `commission.lines[${index}].id` }) as const),
  ];
}
