import { findingText } from '../../messages/findings.js';
import { deletedCompany, highestOf, isDeleted, NO_DETAILS, type Company } from './company.js';
import { awaiting, forbiddenChange } from './events.js';

/** What the records that the topic still holds, and their corrections, make of one company, starting from nothing. */
export interface History {
  id: string;
  company: Company | null;
  /** Its last version before its last tombstone, if the topic holds one. */
  deletedAt?: bigint | undefined;
  /** The consumer's inbox has each of its events. */
  allHandled: boolean;
  /** The consumer skipped the snapshot that its details come from, as it does a second one of the same version. */
  wasSkipped?: boolean;
}

/** What the consumer's inbox tells of one company. */
export interface Consumed {
  /** What it applied last. A tombstone has no version. */
  lastApplied?: { version: bigint | null; status: string | null } | undefined;
  /** Since the last tombstone, rejected events included. */
  highestSeen?: bigint | undefined;
  /** Its last version before its last tombstone, if it has had one. */
  deletedAt?: bigint | undefined;
}

/**
 * What the replica's row should be. The topic decides, except where the consumer has met something that the topic does
 * not show. Compaction keeps a company's last record, which may be a suspension, a faulty record or an old one sent again.
 */
export function restoredCompany(replica: Company | null, history: History, consumed: Consumed): Company | null {
  const isGone = replica !== null && isDeleted(replica);
  const live = liveCompany(isGone ? null : replica, history, consumed);
  const deletions = [history.deletedAt, consumed.deletedAt, isGone ? replica.version : undefined];
  if (deletions.every((version) => version === undefined)) return live;

  const lastVersion = highestOf(...deletions);
  // With no last version to go by, only a company that the consumer has brought back is not deleted.
  const isBack = live && live.version > lastVersion && (lastVersion > 0n || consumed.lastApplied?.version);
  if (!isBack) return deletedCompany(history.id, lastVersion);
  return (live.snapshotVersion ?? 0n) > lastVersion
    ? live
    : { ...live, ...NO_DETAILS, snapshotVersion: null, status: 'Suspended' };
}

/** Takes no account of the version at which the company was deleted. */
function liveCompany(replica: Company | null, history: History, consumed: Consumed): Company | null {
  const { company, deletedAt, allHandled } = history;
  const { lastApplied, highestSeen } = consumed;
  if (allHandled && lastApplied?.version === null) return null;
  if (company === null) return replica;
  if (isDeleted(company)) return allHandled && lastApplied ? replica : null;
  // The consumer is about to reject it.
  if (replica && !allHandled && deletedAt === undefined && forbiddenChange(replica, company)) return replica;
  if (replica && replica.version === lastApplied?.version && replica.version > company.version) return replica;

  const told = withLatestDetails(company, replica, history.wasSkipped);
  if (told.version !== lastApplied?.version) return awaiting(told, highestSeen);
  if (history.wasSkipped && !replica) return awaiting({ ...told, awaitedVersion: told.version }, highestSeen);
  // A version keeps the status that it first came with, and the topic may have dropped that record, or a later rejection.
  const status = (told.snapshotVersion !== null && lastApplied.status) || told.status;
  const awaitedVersion = told.awaitedVersion ?? (allHandled ? (replica?.awaitedVersion ?? null) : null);
  return awaiting({ ...told, status, awaitedVersion }, highestSeen);
}

/** The topic can end in a suspension, and have dropped or rejected the snapshot before it. */
function withLatestDetails(told: Company, replica: Company | null, wasSkipped = false): Company {
  const held = replica?.snapshotVersion ?? 0n;
  const isNewer =
    (held > (told.snapshotVersion ?? 0n) || (wasSkipped && held === told.snapshotVersion)) && held <= told.version;
  return replica && isNewer ? { ...replica, status: told.status, version: told.version } : told;
}

export const NOT_IN_TOPIC = String(findingText.notInTopic());

/** Why the restored row, or a part of it, is only the replica's own word. Null when the history accounts for all of it. */
export function whyUnjudged(restored: Company | null, { company }: History): string | null {
  if (restored === null || isDeleted(restored)) return null;
  if (company === null) return NOT_IN_TOPIC;
  if (restored.version !== company.version)
    return String(findingText.versionNotInTopic({ version: String(restored.version) }));
  return restored.snapshotVersion === company.snapshotVersion ? null : String(findingText.snapshotNotInTopic());
}

const NOT_IN_REPLICA = String(findingText.notInReplica());
const FIELDS = [...Object.keys(NO_DETAILS), 'status', 'version', 'snapshotVersion', 'awaitedVersion'];

/** Null when the two agree. It names fields and quotes no value. */
export function describeDrift(replica: Company | null, restored: Company | null): string | null {
  if (replica === null) return restored && NOT_IN_REPLICA;
  if (restored === null || (isDeleted(restored) && !isDeleted(replica))) return String(findingText.deletedInTopic());
  const differing = (FIELDS as (keyof Company)[]).filter((field) => replica[field] !== restored[field]);
  return differing.length > 0 ? String(findingText.replicaDiffers({ fields: differing.join(', ') })) : null;
}
