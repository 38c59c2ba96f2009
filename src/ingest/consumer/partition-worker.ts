import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Delivery } from '../../gateways/kafka/membership.js';
import type { FetchedRecord } from '../../gateways/kafka/records.js';
import type { ConsumerSettings } from '../topic-handler.js';
import { decodeRecord, logFieldsOf, lookUpArrivals, type Arrival } from './arrival.js';
import type { Ingester } from './dead-letter.js';
import { createKeyOrder, type LongQueue } from './key-order.js';
import { trackOffsets, type OffsetTracker } from './offsets.js';
import { createPartitionStateMachine, type PartitionState } from './partition-state.js';
import { processRecord, type Known } from './process-record.js';
import { isDuplicate, processSettled, processTogether, type Settled } from './together.js';
import { bounded } from './waiting.js';

/** The work on one partition: different aggregates at once, each aggregate's records in order. */
export interface PartitionWorker {
  offsets: OffsetTracker;
  accept: (delivery: Delivery) => void;
  state: () => PartitionState;
  /** True while it is running, and has room for more records. */
  wantsMore: () => boolean;
  /** The aggregate whose many waiting records hold the position back, if there is one. */
  heldBy: () => LongQueue | undefined;
  /** Starts nothing more, and resolves when what has started is over. */
  drain: () => Promise<void>;
  /** Gives up what has started, too. */
  abort: () => void;
}

export interface WorkerParts {
  ingester: Ingester;
  settings: ConsumerSettings;
  /** Shared by the consumer's workers. */
  limit: LimitFunction;
  /** The position or `wantsMore` may have changed. */
  onChange: () => void;
}

/** Records in one look-up. */
const CHUNK = 250;
/** An aggregate's waiting records that are offered to the handler together with the one whose turn it is. */
const TOGETHER = 200;
/**
 * A worker fetches no more once its unfinished records reach any of these. Those that wait behind their own aggregate
 * are not `startable`, so one aggregate's flood does not keep the others from being fetched.
 */
const BACKLOG = { startable: 1000, records: 10_000, bytes: 32 * 1024 * 1024 };

export function startPartitionWorker(
  start: bigint,
  { ingester, settings, limit, onChange }: WorkerParts,
): PartitionWorker {
  const { handler } = ingester;
  const aborting = new AbortController();
  setMaxListeners(0, aborting.signal);
  const offsets = trackOffsets(start);
  const order = createKeyOrder<Arrival>();
  const settledAhead = new WeakMap<Arrival, Settled>();
  const machine = createPartitionStateMachine(settings.backoff, onChange);
  const oneChunkAtATime = pLimit(1);
  const oneLookUpAtATime = pLimit(1);
  const noServerNeeded = pLimit(Infinity);
  const tasks = new Set<Promise<unknown>>();

  /** A task fails only when the worker stops. Its record then stays unfinished, and is read again. */
  function track(task: Promise<void>): void {
    const tracked: Promise<unknown> = Promise.allSettled([task]).then(() => tasks.delete(tracked));
    tasks.add(tracked);
  }

  async function admit(records: FetchedRecord[]): Promise<void> {
    const arrivals = records.map((record) => decodeRecord(handler, record));
    const [first] = arrivals;
    if (!first) return;
    const busyBefore = new Set(arrivals.filter(({ aggregateId }) => order.isBusy(aggregateId)));
    const answers = await machine.runToSuccess({
      logFields: () => logFieldsOf(handler, first),
      limit: oneLookUpAtATime,
      run: () => bounded(settings.waitMs, aborting.signal, () => lookUpArrivals(handler, arrivals)),
    });
    const duplicates: Arrival[] = [];
    for (const arrival of arrivals) {
      const answer = answers.get(arrival);
      if (isDuplicate(answer) && !order.isBusy(arrival.aggregateId)) {
        duplicates.push(arrival);
        continue;
      }
      // An earlier message of the same aggregate may change any answer but "duplicate".
      if (isDuplicate(answer)) settledAhead.set(arrival, answer);
      const holds = !(busyBefore.has(arrival) || order.isBusy(arrival.aggregateId));
      track(order.run(arrival.aggregateId, arrival, () => work(arrival, holds ? answer : undefined)));
    }
    // These need no server and have nothing to wait for, which is what makes re-reading a topic quick.
    for (const arrival of duplicates) {
      await processRecord(ingester, arrival, { duplicate: true }, aborting.signal);
      offsets.finish(arrival.record.offset);
    }
    // They have made room, as have those that now wait behind their own aggregate.
    onChange();
  }

  async function attempt(arrival: Arrival, known: Known, signal: AbortSignal): Promise<unknown> {
    const settled = settledAhead.get(arrival);
    if (settled) return processSettled(ingester, arrival, settled, signal);
    const next = handler.handleTogether && 'message' in arrival ? order.next(arrival.aggregateId, TOGETHER) : [];
    if (next.length === 0) return processRecord(ingester, arrival, known, signal);
    return processTogether(ingester, [arrival, ...next], settledAhead, signal);
  }

  async function work(arrival: Arrival, known: Known): Promise<void> {
    await machine.runToSuccess({
      logFields: () => logFieldsOf(handler, arrival),
      limit: settledAhead.has(arrival) ? noServerNeeded : limit,
      run: (isRetry) =>
        bounded(settings.waitMs, aborting.signal, (signal) => attempt(arrival, isRetry ? undefined : known, signal)),
    });
    offsets.finish(arrival.record.offset);
    onChange();
  }

  return {
    offsets,
    accept({ records, next }) {
      offsets.add(records, next);
      for (let at = 0; at < records.length; at += CHUNK) track(oneChunkAtATime(admit, records.slice(at, at + CHUNK)));
    },
    state: machine.state,
    wantsMore: () =>
      machine.state().name === 'running' &&
      offsets.size() - order.waiting() < BACKLOG.startable &&
      offsets.size() < BACKLOG.records &&
      offsets.bytes() < BACKLOG.bytes,
    heldBy: order.longQueue,
    async drain() {
      machine.close();
      await Promise.all(tasks);
    },
    abort() {
      machine.close();
      aborting.abort();
    },
  };
}
