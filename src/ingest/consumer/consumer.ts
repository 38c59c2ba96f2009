import { Refusal } from '../../domain/refusal.js';
import { foreignMembers, isCoordinatorStarting } from '../../gateways/kafka/group.js';
import { forOperator } from '../../messages/operator.js';
import { groupTaken, recordsLost } from '../../telemetry/ingest.js';
import { log } from '../../telemetry/log.js';
import { createCheckpoints, RestoreUnderWay } from './checkpoints.js';
import { storeGapsOfExpiredOffsets, storeGapsOfMovedOffsets } from './gaps.js';
import { watchProgress } from './progress.js';
import { createSession, type ConsumerParts, type Session } from './session.js';
import { backoffMs, sleep, within } from './waiting.js';

export interface Consumer {
  /** True while it is a member of its group, or waits for a restore. People need the process's API meanwhile. */
  ready: () => boolean;
  /** Lets started messages finish, commits, and leaves the group. */
  stop: () => Promise<void>;
}

/** Knocking on a broker costs little, and every second out of the group is lag. */
const MAX_REJOIN_DELAY_MS = 5000;
const RESTORE_DELAY_MS = 1000;
const COORDINATOR_DELAY_MS = 250;
const COORDINATOR_ATTEMPTS = 40;
/** A broker that hangs must not keep the process from stopping. */
const STOP_MS = 15_000;

/** Consumes the handler's topic until stopped, through any outage. It stays out of a group that is someone else's. */
export async function startConsumer(parts: ConsumerParts): Promise<Consumer> {
  const { handler, settings } = parts;
  const stopping = new AbortController();
  const { signal } = stopping;
  let session: Session | undefined;
  let failures = 0;
  let waitsForRestore = false;
  recordsLost.inc({ consumer: handler.name }, 0);

  // Any other failure comes again in the loop, which logs it and keeps trying.
  await refuseForeignGroup(parts).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
  });

  async function stayInGroup(): Promise<void> {
    await refuseForeignGroup(parts);
    const ended = new AbortController();
    const onCrash = (error: unknown): void => ended.abort(error);
    const checkpoints = createCheckpoints(parts, onCrash);
    await checkpoints.verify();
    await storeGapsOfExpiredOffsets(parts);
    await storeGapsOfMovedOffsets(parts);
    await checkpoints.begin();
    const end = (): void => ended.abort();
    const over = new Promise((resolve) => ended.signal.addEventListener('abort', resolve));
    signal.throwIfAborted();
    signal.addEventListener('abort', end);
    // A member of another kind may have joined, and been given partitions that nobody would read.
    const onRebalance = (): void => void refuseForeignGroup(parts).catch(onCrash);
    session = createSession(parts, checkpoints, { onCrash, onRebalance });
    try {
      await session.join();
      if (session.assignment()) failures = 0;
      waitsForRestore = false;
      await Promise.all([over, checkpoints.watch(ended.signal)]);
      ended.signal.throwIfAborted();
    } finally {
      signal.removeEventListener('abort', end);
      await session.end();
    }
  }

  function delayAfter(err: unknown): number {
    const fields = { Consumer: handler.name, Group: handler.group };
    const hasWaited = waitsForRestore;
    waitsForRestore = err instanceof RestoreUnderWay;
    if (waitsForRestore) {
      if (!hasWaited) log.warn(fields, 'waiting-for-restore');
      return RESTORE_DELAY_MS;
    }
    const delayMs = Math.min(MAX_REJOIN_DELAY_MS, backoffMs(settings.backoff, ++failures));
    if (isCoordinatorStarting(err) && failures <= COORDINATOR_ATTEMPTS) {
      log.info(fields, 'waiting-for-group-coordinator');
      return COORDINATOR_DELAY_MS;
    }
    if (err instanceof Refusal) log.error({ ...fields, Reason: err.message }, 'consumer-group-refused');
    else log.warn({ ...fields, err, RetryInMs: delayMs }, 'consumer-restarting');
    return delayMs;
  }

  async function keepConsuming(): Promise<void> {
    while (!signal.aborted) {
      await stayInGroup().catch(async (error: unknown) => {
        if (!signal.aborted) await sleep(delayAfter(error), signal);
      });
    }
  }

  const running = Promise.all([keepConsuming(), watchProgress(parts, () => session, signal)]);
  return {
    ready: () => !signal.aborted && (waitsForRestore || session?.assignment() !== undefined),
    async stop() {
      stopping.abort();
      if (!(await within(STOP_MS, running))) log.warn({ Consumer: handler.name }, 'consumer-abandoned');
    },
  };
}

async function refuseForeignGroup({ kafka, handler }: ConsumerParts): Promise<void> {
  const foreign = await foreignMembers(kafka, handler.group, handler.topic);
  groupTaken.set({ consumer: handler.name }, foreign.length > 0 ? 1 : 0);
  if (foreign.length === 0) return;
  throw new Refusal(
    'conflict',
    'REWARDS_CONSUMER_GROUP_TAKEN',
    forOperator(
      `The consumer group ${handler.group} has members of another kind (client IDs ${JSON.stringify(foreign)}), ` +
        `and cannot be shared with them. Set ${handler.groupSetting} to a group of this service's own.`,
    ),
  );
}
