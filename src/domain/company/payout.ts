import type { Freshness } from '../lineage.js';
import { effectiveStatus, isKnown, type Company } from './company.js';

export interface Objection {
  code: string;
  cause: string;
}

/** Why an agency must not be paid. Money leaves for good, so doubt counts against it. The first line that applies decides. */
export function objectionToPayout(agency: Company | null, replica: Freshness): Objection | null {
  if (replica.status !== 'Fresh') {
    const state = replica.asOf === null ? 'has never caught up' : `is stale, last complete at ${replica.asOf}`;
    return { code: 'REWARDS_COMPANY_REPLICA_STALE', cause: `the company replica ${state}` };
  }
  if (agency === null) return { code: 'REWARDS_COMPANY_UNKNOWN', cause: 'it is not in the company replica' };
  if (!isKnown(agency)) return { code: 'REWARDS_COMPANY_UNKNOWN', cause: 'an event about it was dead-lettered' };
  const status = effectiveStatus(agency);
  return status === 'Active' ? null : { code: 'REWARDS_COMPANY_NOT_ACTIVE', cause: `it counts as ${status}` };
}
