import { openReader, type PartitionRange } from '../../gateways/kafka/reader.js';
import { saveWatermarks } from '../../store/lineage.js';
import { consumerUp, heldSeconds, stalledSeconds } from '../../telemetry/ingest.js';
import { log } from '../../telemetry/log.js';
import type { PartitionProgress } from '../topic-handler.js';
import type { PartitionWorker } from './partition-worker.js';
import type { ConsumerParts, Session } from './session.js';
import { sleep } from './waiting.js';

/** The end of a partition at some time. Once the position passes it, all that was written by then is handled. */
interface Checkpoint {
  end: bigint;
  at: Date;
}

interface Watermark {
  reached?: Checkpoint | undefined;
  awaited?: Checkpoint | undefined;
}

/** The first report follows the joining closely. */
const JOIN_CHECK_MS = 250;

const secondsSince = (time: number | undefined): number => Math.max(0, (Date.now() - (time ?? Infinity)) / 1000);

/** Keeps the consumer's gauges current, and tells the handler how far it has come, until the signal fires. */
export async function watchProgress(
  { kafka, context, handler, settings }: ConsumerParts,
  currentSession: () => Session | undefined,
  signal: AbortSignal,
): Promise<void> {
  const consumer = { consumer: handler.name };
  const reader = openReader(kafka);
  const watermarks = new Map<number, Watermark>();
  let committed = new Map<number, bigint>();
  let session: Session | undefined;

  function progressOf(
    { partition, start, end }: PartitionRange,
    at: Date,
    handled: bigint,
    worker?: PartitionWorker,
  ): PartitionProgress {
    // A record in hand still has to be handled, even if the topic has dropped it.
    const position = handled > start || worker?.offsets.size() ? handled : start;
    const watermark = advance(watermarks.get(partition) ?? {}, position, { end, at });
    watermarks.set(partition, watermark);
    return {
      partition,
      position,
      end,
      caughtUp: position >= end,
      completeAsOf: watermark.reached?.at ?? null,
      lagSeconds: secondsSince(worker?.offsets.waitingSince() ?? watermark.awaited?.at.getTime()),
    };
  }

  async function report(assignment: Map<number, PartitionWorker | undefined>): Promise<void> {
    const at = new Date();
    const ranges = await reader.ranges(handler.topic);
    // A partition that has brought nothing has no worker, and stands where the group last committed.
    const seemsBehind = ({ partition, start, end }: PartitionRange): boolean =>
      assignment.has(partition) && !assignment.get(partition) && start < end && (committed.get(partition) ?? 0n) < end;
    if (ranges.some(seemsBehind)) committed = await reader.committed(handler.group, handler.topic);
    for (const partition of watermarks.keys()) if (!assignment.has(partition)) watermarks.delete(partition);
    const partitions = ranges
      .filter(({ partition }) => assignment.has(partition))
      .map((range) => {
        const worker = assignment.get(range.partition);
        return progressOf(range, at, worker?.offsets.position() ?? committed.get(range.partition) ?? 0n, worker);
      });
    handler.metrics.lagSeconds.set(Math.max(0, ...partitions.map(({ lagSeconds }) => lagSeconds)));
    await saveWatermarks(context.db, handler.lineageId, partitions, ranges.length);
    await handler.onProgress?.(partitions);
  }

  function reportHeld(assignment: ReturnType<Session['assignment']>): void {
    let longest = 0;
    for (const [partition, worker] of assignment ?? []) {
      const queue = worker?.heldBy();
      if (!queue) continue;
      const seconds = secondsSince(queue.since);
      longest = Math.max(longest, seconds);
      const fields = { Consumer: handler.name, Partition: partition, [handler.aggregateField]: queue.key };
      log.warn({ ...fields, Waiting: queue.length, HeldSeconds: Math.round(seconds) }, 'partition-held');
    }
    heldSeconds.set(consumer, longest);
  }

  while (!signal.aborted) {
    // While a group is empty, its offsets can be set back.
    if (session !== currentSession()) committed = new Map();
    session = currentSession();
    const assignment = session?.assignment();
    const states = [...(assignment?.values() ?? [])].map((worker) => worker?.state());
    const stalls = states.flatMap((state) => (state?.name === 'stalled' ? secondsSince(state.since) : []));
    consumerUp.set(consumer, assignment ? 1 : 0);
    stalledSeconds.set(consumer, Math.max(0, ...stalls));
    reportHeld(assignment);
    try {
      if (assignment) await report(assignment);
    } catch (err) {
      log.warn({ Consumer: handler.name, err }, 'progress-unknown');
    }
    await sleep(assignment ? settings.progressEveryMs : Math.min(settings.progressEveryMs, JOIN_CHECK_MS), signal);
  }
  await reader.close();
}

function advance({ reached, awaited }: Watermark, position: bigint, latest: Checkpoint): Watermark {
  if (position >= latest.end) return { reached: latest };
  if (awaited && position >= awaited.end) return { reached: awaited, awaited: latest };
  return { reached, awaited: awaited ?? latest };
}
