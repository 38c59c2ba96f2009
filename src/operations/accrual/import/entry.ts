import { hash } from 'node:crypto';
import type { ImportLine } from '../../../contracts/accrual/import-line.js';
import { BRANCHES, type Branch } from '../../../domain/accrual/accrual.js';
import {
  contentOf,
  linesOf,
  payablesOf,
  receiptOf,
  type AccrualRecord,
} from '../../../domain/accrual/import-changes.js';
import type { SourceRecord } from '../../../domain/accrual/import-rules.js';
import type { Owner } from '../../../store/accrual/deals.js';

// What runs for each record, here and in the files beside this, does not spread an object and add fields to it: Node 20
// gives each such object a class of its own, which slows all that reads it.

/** One deal's records, from a file or the feed. */
export interface Entry extends Record<Branch, SourceRecord | null> {
  dealId: string;
}

/** `sentAt` is given for the feed's. */
export function entryOf({ dealId, commission, referral }: ImportLine, sentAt?: Date): Entry {
  return {
    dealId,
    commission: commission && Object.assign({}, commission, { digest: digestOf(commission), sentAt }),
    referral: referral && Object.assign({}, referral, { digest: digestOf(referral), sentAt }),
  };
}

/** It is stored as a UUID, so it is spelled as one. */
function digestOf(record: AccrualRecord): string {
  const hex = hash('sha256', contentOf(record));
  return [hex.slice(0, 8), hex.slice(8, 12), hex.slice(12, 16), hex.slice(16, 20), hex.slice(20, 32)].join('-');
}

type Accruals = Record<Branch, AccrualRecord | null>;

export function accrualsOf(deals: readonly Accruals[]): AccrualRecord[] {
  const accruals: AccrualRecord[] = [];
  for (const deal of deals) for (const branch of BRANCHES) if (deal[branch]) accruals.push(deal[branch]);
  return accruals;
}

export function receiptIdsOf(deals: readonly Accruals[]): string[] {
  return deals.map(({ commission }) => receiptOf(commission)?.id).filter((id) => id !== undefined);
}

export function itemIdsOf(deals: readonly Accruals[]): string[] {
  const ids: string[] = [];
  for (const accrual of accrualsOf(deals))
    for (const { itemId } of payablesOf(accrual)) if (itemId !== null) ids.push(itemId);
  return ids;
}

/** An ID that an entry gives to a thing, with the path of its field. */
export type Claim = Owner & { field: string };

export function claimsOf({ dealId, commission, referral }: Entry): Claim[] {
  const claims: Claim[] = [];
  if (commission) claims.push({ id: commission.id, kind: 'commission', dealId, field: 'commission.id' });
  if (referral) claims.push({ id: referral.id, kind: 'referral', dealId, field: 'referral.id' });
  for (const [index, { id }] of linesOf(commission).entries())
    claims.push({ id, kind: 'line', dealId, field: `commission.lines[${index}].id` });
  return claims;
}
