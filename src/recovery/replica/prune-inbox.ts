import { readEnvelope } from '../../contracts/envelope.js';
import { withReader, type Reader } from '../../gateways/kafka/reader.js';
import type { Context } from '../../operations/context.js';
import { deleteInboxEntries, supersededEntries, type SupersededEntry } from '../../store/company/inbox.js';

const ENTRIES_PER_PASS = 50_000;

/**
 * Deletes the old entries that nothing can ask about again: a later event has superseded them, and the topic no longer
 * holds their message. Age alone would not do, because a replay would then apply an old tombstone again. Nor would the
 * topic's first offset, which compaction leaves at zero.
 */
export async function pruneCompanyInbox(
  { db, kafka, topics }: Context,
  handledBefore: Date,
  signal: AbortSignal,
): Promise<void> {
  let after = 0n;
  while (true) {
    const old = await supersededEntries(db, handledBefore, after, ENTRIES_PER_PASS);
    if (old.length === 0) return;
    const gone = await withReader(kafka, (reader) => goneFromTopic(reader, topics.companies, old, signal));
    await deleteInboxEntries(db, gone);
    // Kafka drops the oldest first, so a topic that holds all of these holds the newer ones too.
    if (gone.length === 0 || old.length < ENTRIES_PER_PASS) return;
    after = old.at(-1)?.id ?? after;
  }
}

async function goneFromTopic(
  reader: Reader,
  topic: string,
  entries: readonly SupersededEntry[],
  signal: AbortSignal,
): Promise<bigint[]> {
  const unseenKeys = new Set(entries.map(({ key }) => key));
  const unseenPositions = new Set(entries.map(positionOf));
  for (const range of await reader.ranges(topic)) {
    for await (const { records } of reader.pages(topic, range)) {
      if (signal.aborted) return [];
      for (const record of records) {
        unseenKeys.delete(readEnvelope(record).messageId ?? '');
        unseenPositions.delete(positionOf(record));
      }
    }
  }
  return entries
    .filter((entry) => unseenKeys.has(entry.key) && unseenPositions.has(positionOf(entry)))
    .map(({ id }) => id);
}

function positionOf({ partition, offset }: { partition: number; offset: bigint | string }): string {
  return `${partition}:${offset}`;
}
