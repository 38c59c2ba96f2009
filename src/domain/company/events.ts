import { deadLetterText } from '../../messages/dead-letters.js';
import { deletedCompany, highestOf, isDeleted, NO_DETAILS, type Company, type Details } from './company.js';

// What each event makes of the replica's row. The consumer, the rebuild and the drift check all go by these rules.

export const COMPANY_EVENT_INVALID = 'REWARDS_COMPANY_EVENT_INVALID';

interface Snapshot {
  kind: 'snapshot';
  id: string;
  version: bigint;
  status: string;
  details: Details;
}

export type CompanyEvent =
  Snapshot | { kind: 'suspension'; id: string; version: bigint } | { kind: 'tombstone'; id: string };

export type Applied =
  | { outcome: 'company-created' | 'company-updated' | 'company-suspended' | 'company-deleted'; company: Company }
  | { outcome: 'skipped-stale-version' }
  | { outcome: 'skipped-stale-version'; company: Company }
  | { problem: string };

export const STALE = { outcome: 'skipped-stale-version' } as const;

export function applyEvent(current: Company | null, event: CompanyEvent): Applied {
  if (event.kind === 'tombstone') {
    const lastVersion = highestOf(current?.version, current?.awaitedVersion);
    return { outcome: 'company-deleted', company: deletedCompany(event.id, lastVersion) };
  }
  if (current && isDeleted(current))
    return isAfterDeletion(event.version, current.version) ? applyEvent(null, event) : STALE;
  if (event.kind === 'snapshot') return applySnapshot(current, event);
  const { id, version } = event;
  if (current && version <= current.version) return STALE;
  const before = current ?? { ...NO_DETAILS, snapshotVersion: null, awaitedVersion: null };
  return { outcome: 'company-suspended', company: { ...before, id, version, status: 'Suspended' } };
}

/** Where the last version is not known, no event is known to be newer. */
function isAfterDeletion(version: bigint, lastVersion: bigint): boolean {
  return lastVersion > 0n && version > lastVersion;
}

function applySnapshot(current: Company | null, { id, version, status, details }: Snapshot): Applied {
  const company = { id, version, status, snapshotVersion: version, awaitedVersion: null, ...details };
  if (!current) return { outcome: 'company-created', company };

  const awaitedVersion = version < (current.awaitedVersion ?? 0n) ? current.awaitedVersion : null;
  const isRepeat = version === current.snapshotVersion && awaitedVersion === current.awaitedVersion;
  if (version < current.version || isRepeat) return STALE;
  const problem = forbiddenChange(current, details);
  if (problem) return { problem };
  // A version has one status. A snapshot of a suspension's own version brings the details, and cannot lift it.
  const keptStatus = version === current.version ? current.status : status;
  return { outcome: 'company-updated', company: { ...company, status: keptStatus, awaitedVersion } };
}

/** Whether the row has this event's version and details, as it has if a rebuild applied it ahead of the consumer. */
export function isAsDescribed(company: Company, event: CompanyEvent): boolean {
  if (event.kind === 'tombstone' || isDeleted(company) || company.version !== event.version) return false;
  const details = event.kind === 'snapshot' ? Object.entries(event.details) : [];
  return details.every(([field, value]) => company[field as keyof Details] === value);
}

export function forbiddenChange(current: Details, next: Details): string | null {
  if (current.type === null || next.type === null) return null;
  if (current.type !== next.type) return String(deadLetterText.typeChanged());
  return current.syncSource === next.syncSource ? null : String(deadLetterText.syncSourceChanged());
}

/** A row is unknown while it is older than an event that has been seen, such as one rejected before the row existed. */
export function awaiting(company: Company, highestSeen: bigint | undefined): Company {
  return highestSeen !== undefined && highestSeen > company.version ? afterRejection(company, highestSeen) : company;
}

/** An event that was rejected hides a change, unless its version, where that can be read, is already superseded. */
export function afterRejection(current: Company, rejectedVersion = current.version): Company {
  if (isDeleted(current)) return current;
  if (rejectedVersion < current.version || rejectedVersion <= (current.awaitedVersion ?? 0n)) return current;
  return { ...current, awaitedVersion: rejectedVersion };
}
