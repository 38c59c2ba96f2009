import { readVersion } from '../../contracts/company/events.js';
import { messageIdOf, readEnvelope, type RawRecord } from '../../contracts/envelope.js';
import type { CompanyEvent } from '../../domain/company/events.js';
import type { PartitionRange, Reader } from '../../gateways/kafka/reader.js';
import { companyNamedBy, decodeCompanyRecord } from '../../ingest/companies/decode.js';
import { rejectionKeyOf } from '../../ingest/companies/delivery.js';
import { valueHash } from '../../ingest/consumer/dead-letter.js';
import { pagesOf } from '../../operations/reconciliation/check.js';
import { correctedRecords, correctionsAfter, type Correction } from '../../store/company/corrections.js';
import { inboxEntries, versionBefore } from '../../store/company/inbox.js';
import type { Queries } from '../../store/database.js';
import { deadLettersAt } from '../../store/recovery.js';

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
  versionBefore?: bigint;
  /** Its MessageId was handled at another position. */
  isRepeat: boolean;
}

/** The topic's records, and then the corrections, each at the position of the record that it followed. */
export async function* entriesOfTopic({ db, reader, topic, ranges }: CompanyTopic): AsyncGenerator<Entry[]> {
  for (const range of ranges) for await (const { records } of reader.pages(topic, range)) yield entriesOf(db, records);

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

async function entriesOf(db: Queries, records: RawRecord[]): Promise<Entry[]> {
  const read = records.flatMap((record) => {
    const envelope = readEnvelope(record);
    const decoded = decodeCompanyRecord(record, envelope);
    const named = 'rejection' in decoded ? decoded.rejection : decoded;
    const id = 'skipped' in named ? companyNamedBy(record) : named.aggregateId;
    const event = 'body' in decoded ? decoded.body : null;
    if (!id) return [];
    const keys = { key: messageIdOf(envelope, record, id), rejectionKey: rejectionKeyOf(record) };
    return [{ id, event, record, offset: BigInt(record.offset), isSkipped: 'skipped' in decoded, ...keys }];
  });
  const [first] = read;
  if (!first) return [];
  const { topic, partition } = first.record;
  const keys = read.flatMap(({ key, rejectionKey }) => [key, rejectionKey]);
  const offsets = read.map(({ offset }) => offset);
  const inbox = await inboxEntries(db, keys);
  const letters = await deadLettersAt(db, topic, partition, offsets);
  const corrected = await correctedRecords(
    db,
    letters.flatMap(({ aggregateId }) => aggregateId ?? []),
  );

  const entries = read.flatMap(({ id, event, record, offset, isSkipped, key, rejectionKey }): Entry[] => {
    if (isSkipped && !inbox.has(rejectionKey)) return [];
    const letter = letters.find((one) => one.sourceOffset === offset && one.sha256 === valueHash(record));
    const hasCorrection = corrected.some((one) => one.partition === partition && one.offset === offset);
    // What went through in its place is a later record, or was not kept. The inbox speaks for that.
    if (!hasCorrection && (letter?.status === 'Redriven' || letter?.status === 'Handled')) return [];
    const handled = inbox.get(key);
    const isRepeat = handled?.companyId === id && (handled.partition !== partition || handled.offset !== offset);
    // Its dead letter may have been pruned.
    const isRejected = !event || letter !== undefined || (handled ? handled.companyId !== id : inbox.has(rejectionKey));
    const outcome = isRejected ? ({ kind: 'rejected', version: readVersion(record) } as const) : event;
    return [
      {
        id,
        partition,
        offset,
        event: outcome,
        isHandled: handled !== undefined,
        wasApplied: handled?.applied === true,
        isRepeat,
      },
    ];
  });
  for (const entry of entries)
    if (entry.event.kind === 'tombstone')
      entry.versionBefore = await versionBefore(db, { ...entry, companyId: entry.id });
  return entries;
}
