import { setTimeout as sleep } from 'node:timers/promises';
import { mayBeAbout, type Tail, type WaitingRecord } from '../domain/accrual/objections.js';
import type { PartitionRange } from '../gateways/kafka/reader.js';
import { isPayoutSource } from '../operations/accrual/payout-sources.js';
import type { Context } from '../operations/context.js';
import type { Queries } from '../store/database.js';
import { watermarksOf, type Watermark } from '../store/lineage.js';
import { deadLettersAt } from '../store/recovery.js';
import { log } from '../telemetry/log.js';
import { decodeRecord, type Arrival } from './consumer/arrival.js';
import { valueHash } from './consumer/dead-letter.js';
import { bounded } from './consumer/waiting.js';
import { dealsHeldBy } from './held-deals.js';
import type { Message, TopicHandler } from './topic-handler.js';

// Before money leaves, its sender reads for itself what a consumer has yet to reach. So a backlog or a stalled
// partition holds only the deals or companies that it is about.

const READ_LIMIT_MS = 10_000;
/** For the consumer to finish with the records about the order's own deals or companies. */
const WAIT_MS = 2000;
const CHECK_EVERY_MS = 100;

type Tailing = Pick<Context, 'db' | 'openTailReader'>;

/** Reads the handler's topic from its consumer's position to its end. The caller must hold no lock. */
export async function readTail(context: Tailing, handler: TopicHandler, ownIds: readonly string[]): Promise<Tail> {
  const watermarks = await watermarksOf(context.db, handler.lineageId);
  const tail = { consumer: handler.name, hasHadRecords: false };
  const own = new Map<Arrival, WaitingRecord>();
  // Of these only the place is kept. They count if an item joins the order meanwhile.
  const others: WaitingRecord[] = [];

  async function read(signal: AbortSignal): Promise<void> {
    const reader = context.openTailReader();
    try {
      const ranges = await reader.ranges(handler.topic);
      tail.hasHadRecords = ranges.some(({ end }) => end > 0n);
      for (const range of ranges) {
        for await (const { records } of reader.pages(handler.topic, unhandledPart(range, watermarks))) {
          for (const arrival of records.map((record) => decodeRecord(handler, record))) {
            signal.throwIfAborted();
            const aggregateIds = await heldBy(context.db, handler, arrival);
            if (!aggregateIds) continue;
            const { partition, offset } = arrival.record;
            const waiting = { partition, offset, aggregateIds };
            if (ownIds.some((id) => mayBeAbout(waiting, id))) own.set(arrival, waiting);
            else others.push(waiting);
          }
        }
      }
      await dropFinished(context.db, handler, own);
    } finally {
      await reader.close();
    }
  }

  try {
    await bounded(READ_LIMIT_MS, undefined, read);
  } catch (err) {
    log.warn({ Consumer: handler.name, err }, 'topic-end-not-read');
    return { ...tail, isRead: false, waiting: [] };
  }
  for (const until = performance.now() + WAIT_MS; own.size > 0 && performance.now() < until;) {
    await sleep(CHECK_EVERY_MS);
    await dropFinished(context.db, handler, own);
  }
  return { ...tail, isRead: true, waiting: [...own.values(), ...others] };
}

/** Undefined for a record that holds nothing. With no ID, it may be about any. */
async function heldBy(db: Queries, handler: TopicHandler, arrival: Arrival): Promise<string[] | undefined> {
  const doubted = 'message' in arrival ? undefined : await handler.doubtedBy?.(arrival.record);
  if (doubted === null) return [];
  if ('skipped' in arrival) return doubted ? [doubted] : undefined;
  if (isPayoutSource(handler.name)) return dealsHeldBy(db, arrival);
  return arrival.aggregateId ? [arrival.aggregateId] : [];
}

function unhandledPart(range: PartitionRange, watermarks: readonly Watermark[]): PartitionRange {
  const position = watermarks.find(({ partition }) => partition === range.partition)?.position ?? range.start;
  // The consumer has yet to find this gap.
  if (position < range.start) throw Object.assign(new Error('Kafka removed unread records'), { code: 'RECORDS_LOST' });
  // A position beyond the end is that of an earlier topic with the same name.
  return position > range.end ? range : { ...range, start: position };
}

/** A record is finished once it is applied or is a dead letter. The order's own transaction then sees that. */
async function dropFinished(db: Queries, handler: TopicHandler, records: Map<Arrival, WaitingRecord>): Promise<void> {
  const messages = [...records.keys()].filter((arrival) => 'message' in arrival);
  const applied =
    messages.length === 0
      ? []
      : await areApplied(
          handler,
          messages.map(({ message }) => message),
        );
  for (const [index, arrival] of messages.entries()) if (applied[index]) records.delete(arrival);
  for (const partition of new Set([...records.values()].map((record) => record.partition))) {
    const arrivals = [...records.keys()].filter(({ record }) => record.partition === partition);
    const offsets = arrivals.map(({ record }) => BigInt(record.offset));
    const letters = await deadLettersAt(db, handler.topic, partition, offsets);
    const listed = new Set(letters.map(({ sourceOffset, sha256 }) => `${sourceOffset} ${sha256}`));
    for (const arrival of arrivals)
      if (listed.has(`${arrival.record.offset} ${valueHash(arrival.record)}`)) records.delete(arrival);
  }
}

async function areApplied(handler: TopicHandler, messages: readonly Message[]): Promise<boolean[]> {
  return handler.areApplied?.(messages) ?? (await handler.lookUp(messages)).map((answer) => 'duplicate' in answer);
}
