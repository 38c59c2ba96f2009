import { readVersion } from '../../contracts/company/events.js';
import { messageIdOf, readEnvelope, type RawRecord } from '../../contracts/envelope.js';
import type { CompanyEvent } from '../../domain/company/events.js';
import type { PartitionRange, Reader } from '../../gateways/kafka/reader.js';
import { companyNamedBy, decodeCompanyRecord } from '../../ingest/companies/decode.js';
import { rejectionKeyOf } from '../../ingest/companies/delivery.js';
import { valueHash } from '../../ingest/consumer/dead-letter.js';
import { pagesOf, readAhead } from '../../operations/pages.js';
import { correctedRecords, correctionsAfter, type Correction } from '../../store/company/corrections.js';
import { inboxEntries, versionsBefore } from '../../store/company/inbox.js';
import type { Queries } from '../../store/database.js';
import { deadLettersBetween } from '../../store/recovery.js';

export interface CompanyTopic {
  db: Queries;
  reader: Reader;
  topic: string;
  ranges: PartitionRange[];
}

/** One record or correction about one company, and what the consumer made of it. */
export interface Entry {
  id: string;
  partition: number;
  offset: bigint;
  event: CompanyEvent | { kind: 'rejected'; version: bigint | undefined };
  isHandled: boolean;
  wasApplied: boolean;
  /** For a tombstone: the highest version that the consumer has seen before it. */
  versionBefore?: bigint | undefined;
  /** Its MessageId was handled at another position. */
  isRepeat: boolean;
}

/** The topic's records, and then the corrections, each at the position of the record that it followed. */
export async function* entriesOfTopic(source: CompanyTopic): AsyncGenerator<Entry[]> {
  const { db, ranges } = source;
  for await (const read of readAhead(decodedPages(source))) yield entriesOf(db, read);

  // The topic may have dropped what came after an older one, and it would then pass for the company's last word.
  const isInRange = ({ after }: Correction): boolean =>
    ranges.some(
      ({ partition, start, end }) => partition === after.partition && start <= after.offset && after.offset < end,
    );
  for await (const page of pagesOf<Correction>((last, take) => correctionsAfter(db, last?.entryId, take)))
    yield page.filter(isInRange).map(({ event, after }) => ({
      id: event.id,
      ...after,
      event,
      isHandled: true,
      wasApplied: true,
      isRepeat: false,
    }));
}

/** A record that names a company. */
interface Named {
  id: string;
  record: RawRecord;
  offset: bigint;
  /** Its key in the inbox, unless it was rejected. */
  key: string;
  event: CompanyEvent | null;
  isSkipped: boolean;
}

async function* decodedPages({ reader, topic, ranges }: CompanyTopic): AsyncGenerator<Named[]> {
  for (const range of ranges)
    for await (const { records } of reader.pages(topic, range)) yield records.flatMap(namedBy);
}

function namedBy(record: RawRecord): Named | [] {
  const envelope = readEnvelope(record);
  const decoded = decodeCompanyRecord(record, envelope);
  const named = 'rejection' in decoded ? decoded.rejection : decoded;
  const id = 'skipped' in named ? companyNamedBy(record) : named.aggregateId;
  if (!id) return [];
  const key = messageIdOf(envelope, record, id);
  const event = 'body' in decoded ? decoded.body : null;
  return { id, record, offset: BigInt(record.offset), key, event, isSkipped: 'skipped' in decoded };
}

/** The records are of one partition, and in order. */
async function entriesOf(db: Queries, read: Named[]): Promise<Entry[]> {
  const [first, last] = [read.at(0), read.at(-1)];
  if (!first || !last) return [];
  const { topic, partition } = first.record;
  const inbox = await inboxEntries(
    db,
    read.map(({ key }) => key),
  );
  const rejected = await rejectedAmong(
    db,
    read.filter(({ key, isSkipped }) => isSkipped || !inbox.has(key)),
  );
  const letters = await deadLettersBetween(db, topic, partition, first.offset, last.offset);
  const corrections = await correctedRecords(
    db,
    letters.flatMap(({ aggregateId }) => aggregateId ?? []),
  );
  const corrected = new Set(corrections.filter((one) => one.partition === partition).map(({ offset }) => offset));
  const lastVersions = await versionsBefore(
    db,
    partition,
    read.filter(({ event }) => event?.kind === 'tombstone'),
  );

  return read.flatMap(({ id, event, record, offset, isSkipped, key }): Entry | [] => {
    if (isSkipped && !rejected.has(offset)) return [];
    const letter = letters.find((one) => one.sourceOffset === offset && one.sha256 === valueHash(record));
    // What went through in its place is a later record, or was not kept. The inbox speaks for that.
    if ((letter?.status === 'Redriven' || letter?.status === 'Handled') && !corrected.has(offset)) return [];
    const handled = inbox.get(key);
    // Its dead letter may have been pruned.
    const isRejected = !event || letter !== undefined || (handled ? handled.companyId !== id : rejected.has(offset));
    return {
      id,
      partition,
      offset,
      event: isRejected ? { kind: 'rejected', version: readVersion(record) } : event,
      isHandled: handled !== undefined,
      wasApplied: handled?.applied === true,
      versionBefore: lastVersions.get(offset),
      isRepeat: handled?.companyId === id && (handled.partition !== partition || handled.offset !== offset),
    };
  });
}

/** The offsets of those that the inbox has as rejected. */
async function rejectedAmong(db: Queries, read: Named[]): Promise<Set<bigint>> {
  const entries = await inboxEntries(
    db,
    read.map(({ record }) => rejectionKeyOf(record)),
  );
  return new Set([...entries.values()].map(({ offset }) => offset));
}
