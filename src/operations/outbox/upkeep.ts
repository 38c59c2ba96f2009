import {
  deleteEventsPublishedBefore,
  isOfAccrual,
  oldestUnpublishedEvents,
  outboxBacklog,
  streamsWithUnpublishedEvents,
  type EventStream,
} from '../../store/outbox.js';
import { outboxOldestAge, outboxPending } from '../../telemetry/cancellation.js';
import type { Context } from '../context.js';
import { sweepPages } from '../sweep.js';
import { publish } from './publish.js';

const PAGE = 500;
const PRUNE_PAGE = 10_000;

/**
 * Publishes the recoveries topic's events, and those of accruals that a crash or a terminated workflow left behind. An
 * accrual's newer events are still their writer's to send. A topic that refuses its events holds up no other. Returns
 * how many it sent.
 */
export async function sweepEvents(context: Context, writtenBefore: Date, signal?: AbortSignal): Promise<number> {
  let sent = 0;
  async function sweepStream(stream: EventStream): Promise<void> {
    while (!signal?.aborted) {
      const events = await oldestUnpublishedEvents(context.db, stream, PAGE);
      // Leaving all from the first new one on, whatever their age, keeps the order when clocks disagree.
      const firstNew = events.findIndex((event) => isOfAccrual(event) && event.createdAt >= writtenBefore);
      const due = firstNew < 0 ? events : events.slice(0, firstNew);
      await publish(context, due);
      sent += due.length;
      if (due.length < PAGE) return;
    }
  }
  await sweepPages([await streamsWithUnpublishedEvents(context.db)], sweepStream, signal);
  return sent;
}

export async function measureOutbox({ db }: Context): Promise<void> {
  const { count, oldest } = await outboxBacklog(db);
  outboxPending.set(count);
  outboxOldestAge.set(oldest ? (Date.now() - oldest.getTime()) / 1000 : 0);
}

export async function pruneOutbox({ db }: Context, publishedBefore: Date, signal: AbortSignal): Promise<void> {
  let deleted = PRUNE_PAGE;
  while (deleted === PRUNE_PAGE && !signal.aborted)
    deleted = await deleteEventsPublishedBefore(db, publishedBefore, PRUNE_PAGE);
}
