import { deletedCompany, highestOf, isDeleted, type Company } from '../../domain/company/company.js';
import {
  afterRejection,
  applyEvent,
  awaiting,
  isAsDescribed,
  STALE,
  type Applied,
  type CompanyEvent,
} from '../../domain/company/events.js';
import { deleteCorrectionsOf, insertCorrection, standsInForDeadLetter } from '../../store/company/corrections.js';
import { appliedAfter, consumedOf, inboxEntries, insertInboxEntry } from '../../store/company/inbox.js';
import { findCompany, lockCompany, replaceCompanies } from '../../store/company/replica.js';
import { inTransaction, type Database, type Queries } from '../../store/database.js';
import { requireOutcomeAsPreviewed } from '../preview.js';

/** A record's idempotency key, and where it stands in the topic. */
export interface Delivery {
  key: string;
  topic: string;
  partition: number;
  offset: bigint;
}

/** `handledFor` is the company under which the key was in the inbox already. */
export type Receipt = Applied | { handledFor: string | undefined };

/** Changes the row and fills the inbox in one transaction. An event with a problem writes nothing. */
export function applyCompanyEvent(
  db: Database,
  delivery: Delivery,
  event: CompanyEvent,
  previewed?: string[],
): Promise<Receipt> {
  return inTransaction(db, async (tx) => {
    const current = await lockCompany(tx, event.id);
    const result = await judge(tx, current, delivery, event);
    if ('problem' in result) return result;
    const version = event.kind === 'tombstone' ? null : event.version;
    const row = 'company' in result ? result.company : current;
    const staysDeleted = version !== null && row !== null && isDeleted(row);
    const applied = !staysDeleted && ('company' in result || (row !== null && isAsDescribed(row, event)));
    const status = (applied && row?.status) || null;
    if (!(await insertInboxEntry(tx, { ...delivery, companyId: event.id, applied, version, status }))) {
      return { handledFor: (await inboxEntries(tx, [delivery.key])).get(delivery.key)?.companyId };
    }
    requireOutcomeAsPreviewed(previewed, result.outcome);
    if (event.kind === 'tombstone') await deleteCorrectionsOf(tx, event.id);
    // The topic does not hold it, so the drift check and the rebuild would have nothing to judge the row by.
    if (!staysDeleted && (await standsInForDeadLetter(tx, delivery))) await insertCorrection(tx, delivery.key, event);
    if ('company' in result)
      await replaceCompanies(tx, [{ id: event.id, company: await withVersionsSeen(tx, current, result.company) }]);
    return result;
  });
}

/** A redriven or replayed record that stood before the tombstone brings no company back, and can only raise its last version. */
async function judge(db: Queries, current: Company | null, delivery: Delivery, event: CompanyEvent): Promise<Applied> {
  if (!current || !isDeleted(current) || event.kind === 'tombstone') return applyEvent(current, event);
  if ((await appliedAfter(db, { ...delivery, companyId: event.id })).length === 0) return applyEvent(current, event);
  return { ...STALE, company: deletedCompany(event.id, highestOf(current.version, event.version)) };
}

async function withVersionsSeen(tx: Queries, before: Company | null, after: Company): Promise<Company> {
  const { id } = after;
  const isLive = before !== null && !isDeleted(before);
  // A live row remembers a rejection by itself.
  if (isLive && !isDeleted(after)) return after;
  const { highestSeen, deletedAt: seen } = (await consumedOf(tx, [id])).get(id) ?? {};
  if (!isDeleted(after)) return awaiting(after, highestSeen);
  // A rebuild may have put a live row ahead of this tombstone, so the inbox's word comes first.
  return deletedCompany(id, isLive && seen ? seen : highestOf(seen, after.version));
}

export async function previewCompanyEvent(db: Queries, delivery: Delivery, event: CompanyEvent): Promise<Applied> {
  return judge(db, await findCompany(db, event.id), delivery, event);
}

/** Counts once for each record, so that reading it again cannot undo the good snapshot that followed it. */
export function markCompanyUnknown(db: Database, delivery: Delivery, id: string, version?: bigint): Promise<void> {
  return inTransaction(db, async (tx) => markUnknown(tx, await lockCompany(tx, id), delivery, id, version));
}

/** An event of an unknown type may be one that stops payouts, unless the row has its version, or a later record's word. */
export function doubtCompany(db: Database, delivery: Delivery, id: string, version?: bigint): Promise<void> {
  return inTransaction(db, async (tx) => {
    const current = await lockCompany(tx, id);
    if (current && version !== undefined && version <= current.version) return;
    if ((await appliedAfter(tx, { ...delivery, companyId: id })).length > 0) return;
    await markUnknown(tx, current, delivery, id, version);
  });
}

async function markUnknown(
  tx: Queries,
  current: Company | null,
  delivery: Delivery,
  id: string,
  version: bigint | undefined,
): Promise<void> {
  const isNew = await insertInboxEntry(tx, { ...delivery, companyId: id, applied: false, version: version ?? null });
  if (isNew && current) await replaceCompanies(tx, [{ id, company: afterRejection(current, version) }]);
}

/** Compaction may leave nothing of a company but an event that is ignored. It still shows that the ID is no person's. */
export async function noteCompany(db: Queries, { partition, offset }: Delivery, companyId: string): Promise<void> {
  await insertInboxEntry(db, {
    key: `named:${companyId}`,
    companyId,
    partition,
    offset,
    applied: false,
    version: null,
  });
}
