import { afterRejection, applyEvent, awaiting, type Applied, type CompanyEvent } from '../../domain/company/events.js';
import { deleteCorrectionsOf, insertCorrection, standsInForDeadLetter } from '../../store/company/corrections.js';
import { highestVersionsSeen, inboxEntries, insertInboxEntry } from '../../store/company/inbox.js';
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
    const result = applyEvent(current, event);
    if ('problem' in result) return result;
    const version = event.kind === 'tombstone' ? null : event.version;
    // A rebuild may have applied it ahead of the consumer.
    const applied = 'company' in result || current?.version === version;
    if (!(await insertInboxEntry(tx, { ...delivery, companyId: event.id, applied, version }))) {
      return { handledFor: (await inboxEntries(tx, [delivery.key])).get(delivery.key)?.companyId };
    }
    requireOutcomeAsPreviewed(previewed, result.outcome);
    if (event.kind === 'tombstone') await deleteCorrectionsOf(tx, event.id);
    // The topic does not hold it, so the drift check and the rebuild would have nothing to judge the row by.
    if (await standsInForDeadLetter(tx, delivery)) await insertCorrection(tx, delivery.key, event);
    if (!('company' in result)) return result;
    // An existing row remembers a rejection by itself.
    const highestSeen = current ? undefined : (await highestVersionsSeen(tx, [event.id])).get(event.id);
    await replaceCompanies(tx, [{ id: event.id, company: result.company && awaiting(result.company, highestSeen) }]);
    return result;
  });
}

export async function previewCompanyEvent(db: Queries, event: CompanyEvent): Promise<Applied> {
  return applyEvent(await findCompany(db, event.id), event);
}

/** Counts once for each record, so that reading it again cannot undo the good snapshot that followed it. */
export function markCompanyUnknown(db: Database, delivery: Delivery, id: string, version?: bigint): Promise<void> {
  return inTransaction(db, async (tx) => {
    const current = await lockCompany(tx, id);
    const isNew = await insertInboxEntry(tx, { ...delivery, companyId: id, applied: false, version: version ?? null });
    if (isNew && current) await replaceCompanies(tx, [{ id, company: afterRejection(current, version) }]);
  });
}
