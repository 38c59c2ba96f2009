import { NO_DETAILS, type Company } from './company.js';
import { afterRejection } from './events.js';

/** What the records that the topic still holds make of one company, starting from nothing. */
export interface History {
  company: Company | null;
  hasTombstone: boolean;
  /** The consumer's inbox has each of its events. */
  allHandled: boolean;
}

/**
 * What the replica's row should be. The topic decides, except where the consumer has applied something later that the
 * topic does not show, such as a corrected dead letter. `lastApplied` is the version that it applied last: null for a
 * tombstone, undefined for none.
 */
export function restoredCompany(
  replica: Company | null,
  { company, hasTombstone, allHandled }: History,
  lastApplied: bigint | null | undefined,
): Company | null {
  if (company === null) return !hasTombstone || (allHandled && lastApplied) ? replica : null;
  if (lastApplied === null && allHandled) return null;
  if (lastApplied && lastApplied > company.version && (allHandled || !hasTombstone)) {
    return replica?.version === lastApplied ? replica : afterRejection(company, lastApplied);
  }
  if (company.snapshotVersion !== null || hasTombstone || replica === null) return company;

  // The topic has kept a suspension, and dropped the snapshot before it.
  if (replica.version > company.version) return replica;
  const awaitedVersion = company.awaitedVersion ?? replica.awaitedVersion;
  return { ...replica, status: company.status, version: company.version, awaitedVersion };
}

const FIELDS = [...Object.keys(NO_DETAILS), 'status', 'version', 'snapshotVersion', 'awaitedVersion'];

/** Null when the two agree. It names fields and quotes no value. */
export function describeDrift(replica: Company | null, restored: Company | null): string | null {
  if (replica === null) return restored && 'the replica lacks it';
  if (restored === null) return 'the topic has deleted it';
  const differing = (FIELDS as (keyof Company)[]).filter((field) => replica[field] !== restored[field]);
  return differing.length > 0 ? `the replica differs from the topic in ${differing.join(', ')}` : null;
}
