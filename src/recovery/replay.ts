import type { Position } from '../contracts/envelope.js';
import type { Verdict } from '../contracts/recovery.js';
import type { Actor } from '../domain/audit.js';
import { Refusal } from '../domain/refusal.js';
import { withReader, type PartitionRange, type Reader } from '../gateways/kafka/reader.js';
import { decodeRecord, lookUpArrivals, type Arrival } from '../ingest/consumer/arrival.js';
import { valueHash } from '../ingest/consumer/dead-letter.js';
import { preview, processRecord, type Known } from '../ingest/consumer/process-record.js';
import { SKIPPED_DUPLICATE, type Handled, type TopicHandler } from '../ingest/topic-handler.js';
import { forOperator } from '../messages/operator.js';
import { requireConsumerResumed } from '../operations/restore.js';
import { appendAudit } from '../store/audit.js';
import type { Queries } from '../store/database.js';
import { deadLettersAt } from '../store/recovery.js';
import { forEachInOrder, inTime, verdictOf } from './batch.js';
import { handlerNamed, type Recovery } from './recovery.js';

export interface ReplayRequest {
  consumer: string;
  from: bigint | Date;
  /** All partitions unless given. */
  partition?: number | undefined;
  actor: Actor;
  dryRun: boolean;
}

export interface ReplayListener {
  replayed: (record: Position & Verdict) => void;
  /** In offsets, which transaction markers take up too. */
  progressed: (done: number, total: number) => void;
}

type Step = (arrival: Arrival, known: Known) => Promise<Handled>;

const LOOK_UP_SIZE = 1000;

/** Reads the topic again, up to its end at the start of the call. The live group and its offsets are not touched. */
export function replay(recovery: Recovery, request: ReplayRequest, listener: ReplayListener): Promise<void> {
  const { context, settings } = recovery;
  const { actor, dryRun } = request;
  const handler = handlerNamed(recovery, request.consumer);
  const step: Step = dryRun
    ? rehearsal(handler)
    : (arrival, known) => inTime(settings, (signal) => processRecord({ context, handler }, arrival, known, signal));

  async function replayChunk(arrivals: Arrival[]): Promise<void> {
    const answers = await lookUpArrivals(handler, arrivals);
    const dismissed = await dismissedAmong(context.db, arrivals);
    await forEachInOrder(arrivals, settings.concurrency, async (arrival, followsAnother) => {
      const handled = dismissed.has(arrival)
        ? { outcomes: ['skipped-dismissed'] }
        : await step(arrival, followsAnother ? undefined : answers.get(arrival));
      const { topic, partition, offset } = arrival.record;
      listener.replayed({ topic, partition, offset, ...verdictOf(arrival, handled, dryRun) });
    });
  }

  return withReader(context.kafka, async (reader) => {
    if (!dryRun) await requireConsumerResumed(context.db, handler);
    const ranges = await rangesToReplay(reader, handler.topic, request);
    const total = ranges.reduce((sum, { start, end }) => sum + Number(end - start), 0);
    if (!dryRun) await audit(recovery, actor, handler.topic, ranges);
    let done = 0;
    listener.progressed(done, total);
    for (const range of ranges) {
      for await (const { records, next } of reader.pages(handler.topic, range)) {
        for (let at = 0; at < records.length; at += LOOK_UP_SIZE) {
          await replayChunk(records.slice(at, at + LOOK_UP_SIZE).map((record) => decodeRecord(handler, record)));
        }
        listener.progressed(done + Number(next - range.start), total);
      }
      done += Number(range.end - range.start);
    }
  });
}

/** People have decided that these must not take effect, and one that was rejected once may well pass now. */
async function dismissedAmong(db: Queries, arrivals: Arrival[]): Promise<Set<Arrival>> {
  const [first] = arrivals;
  if (!first) return new Set();
  const offsets = arrivals.map(({ record }) => BigInt(record.offset));
  const letters = await deadLettersAt(db, first.record.topic, first.record.partition, offsets);
  const dismissed = letters.filter(({ status }) => status === 'Dismissed');
  const isDismissed = ({ record }: Arrival): boolean =>
    dismissed.some(
      ({ sourceOffset, sha256 }) => sourceOffset === BigInt(record.offset) && sha256 === valueHash(record),
    );
  return new Set(arrivals.filter(isDismissed));
}

/** A dry run writes no inbox, so it remembers by itself which messages it would have handled. */
function rehearsal(handler: TopicHandler): Step {
  const rehearsed = new Set<string>();
  return async (arrival, known) => {
    if (!('message' in arrival)) return preview(handler, arrival);
    const identity = `${arrival.message.aggregateId} ${arrival.message.messageId}`;
    if (rehearsed.has(identity)) return { outcomes: [SKIPPED_DUPLICATE] };
    const handled = await preview(handler, arrival, known);
    if ('outcomes' in handled && !handled.outcomes.includes(SKIPPED_DUPLICATE)) rehearsed.add(identity);
    return handled;
  };
}

async function rangesToReplay(
  reader: Reader,
  topic: string,
  { from, partition }: ReplayRequest,
): Promise<PartitionRange[]> {
  const all = await reader.ranges(topic, from instanceof Date ? from : undefined);
  const chosen = all.filter((range) => partition === undefined || range.partition === partition);
  if (chosen.length === 0)
    throw new Refusal(
      'not-found',
      'REWARDS_NOT_FOUND',
      forOperator(`${topic} has the partitions 0 to ${all.length - 1}.`),
    );
  return chosen
    .map((range) => (typeof from === 'bigint' && from > range.start ? { ...range, start: from } : range))
    .filter(({ start, end }) => start < end);
}

async function audit({ context }: Recovery, actor: Actor, topic: string, ranges: PartitionRange[]): Promise<void> {
  const changes = ranges.map(({ partition, start, end }) => ({
    action: 'replay-started',
    entityType: 'partition',
    entityId: `${topic}:${partition}`,
    field: 'offset',
    before: String(start),
    after: String(end),
  }));
  await appendAudit(context.db, actor, new Date(), changes);
}
