import pLimit from 'p-limit';
import type { Kafka } from '../../gateways/kafka/client.js';
import { createMembership, type Delivery } from '../../gateways/kafka/membership.js';
import { log } from '../../telemetry/log.js';
import type { ConsumerSettings } from '../topic-handler.js';
import type { Checkpoints } from './checkpoints.js';
import { createCommitter } from './committer.js';
import type { Ingester } from './dead-letter.js';
import { storeGaps } from './gaps.js';
import { startPartitionWorker, type PartitionWorker } from './partition-worker.js';
import { within } from './waiting.js';

export interface ConsumerParts extends Ingester {
  kafka: Kafka;
  settings: ConsumerSettings;
}

/** One stay in the consumer group, with a worker for each partition that has brought something. */
export interface Session {
  join: () => Promise<void>;
  /** This member's partitions. Undefined until it has joined, and after it has crashed. */
  assignment: () => Map<number, PartitionWorker | undefined> | undefined;
  /** Lets started messages finish, commits, and leaves the group. */
  end: () => Promise<void>;
}

interface SessionEvents {
  onRebalance: () => void;
  onCrash: (error: unknown) => void;
}

/** A full worker may hold up fetching this long. That is cheaper than a pause, which lasts until the next fetch. */
const ROOM_WAIT_MS = 300;
const DRAIN_MS = 10_000;

export function createSession(
  parts: ConsumerParts,
  checkpoints: Checkpoints,
  { onRebalance, onCrash }: SessionEvents,
): Session {
  const { kafka, handler, settings } = parts;
  const limit = pLimit(handler.concurrency ?? settings.concurrency);
  const workers = new Map<number, PartitionWorker>();
  const paused = new Set<number>();
  const waitingForRoom = new Map<number, () => void>();
  let assigned: number[] | undefined;
  let ending = false;

  const { group, topic } = handler;
  const membership = createMembership(
    kafka,
    { group, topic, sessionTimeoutMs: settings.sessionTimeoutMs },
    {
      assigned(partitions) {
        checkpoints.forget();
        assign(partitions);
        log.info({ Consumer: handler.name, Group: group, Partitions: partitions }, 'partitions-assigned');
        onRebalance();
      },
      delivered,
      outOfRange: (partition, wanted) => storeGaps(parts, new Map([[partition, wanted]])),
      crashed(error) {
        assign(undefined);
        onCrash(error);
      },
    },
  );
  const committer = createCommitter(
    handler.name,
    () => new Map([...workers].map(([partition, worker]) => [partition, worker.offsets.position()])),
    async (positions) => membership.commit(positions, await checkpoints.advance(positions)),
  );

  function assign(partitions: number[] | undefined): void {
    assigned = partitions;
    for (const partition of workers.keys()) if (!partitions?.includes(partition)) closeWorker(partition);
  }

  function closeWorker(partition: number): void {
    workers.get(partition)?.abort();
    workers.delete(partition);
    setPaused(partition, false);
  }

  function setPaused(partition: number, pause: boolean): void {
    if (paused.has(partition) === pause) return;
    paused[pause ? 'add' : 'delete'](partition);
    membership.setPaused(partition, pause);
  }

  function workerChanged(partition: number): void {
    committer.nudge();
    const worker = workers.get(partition);
    if (worker?.wantsMore()) {
      setPaused(partition, false);
      waitingForRoom.get(partition)?.();
    } else if (worker?.state().name === 'stalled') setPaused(partition, true);
  }

  function workerFor({ partition, first }: Delivery): PartitionWorker {
    const current = workers.get(partition);
    if (current && first >= current.offsets.next()) return current;
    // After a rebalance, fetching starts again from the committed offset.
    closeWorker(partition);
    const worker = startPartitionWorker(first, {
      ingester: parts,
      settings,
      limit,
      onChange: () => workerChanged(partition),
    });
    workers.set(partition, worker);
    return worker;
  }

  async function delivered(delivery: Delivery): Promise<void> {
    const { partition } = delivery;
    if (!assigned?.includes(partition)) return;
    if (ending) {
      setPaused(partition, true);
      return;
    }
    const worker = workerFor(delivery);
    worker.accept(delivery);
    committer.nudge();
    if (worker.wantsMore()) return;
    await within(ROOM_WAIT_MS, new Promise<void>((resolve) => waitingForRoom.set(partition, resolve)));
    waitingForRoom.delete(partition);
    if (workers.get(partition) === worker) setPaused(partition, !worker.wantsMore());
  }

  return {
    join: membership.join,
    assignment: () => assigned && new Map(assigned.map((partition) => [partition, workers.get(partition)])),
    async end() {
      ending = true;
      await within(DRAIN_MS, Promise.all([...workers.values()].map((worker) => worker.drain())));
      for (const worker of workers.values()) worker.abort();
      await committer.close();
      assigned = undefined;
      await membership.leave();
    },
  };
}
