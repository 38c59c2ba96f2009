import pLimit from 'p-limit';
import type { Verdict } from '../contracts/recovery.js';
import { Refusal } from '../domain/refusal.js';
import type { Arrival } from '../ingest/consumer/arrival.js';
import { createKeyOrder } from '../ingest/consumer/key-order.js';
import { bounded, WaitExceeded } from '../ingest/consumer/waiting.js';
import type { ConsumerSettings, Handled } from '../ingest/topic-handler.js';
import { deadLetterText } from '../messages/dead-letters.js';

/**
 * Works through the items, those of one aggregate in order. Someone is waiting for a command, so there is no backoff:
 * after the first failure nothing more starts, and it is thrown once the rest has ended.
 */
export async function forEachInOrder<Item extends { aggregateId: string | null | undefined }>(
  items: readonly Item[],
  concurrency: number,
  action: (item: Item, followsAnother: boolean) => Promise<void>,
): Promise<void> {
  const limit = pLimit(concurrency);
  const order = createKeyOrder<Item>();
  const failures: unknown[] = [];
  await Promise.all(
    items.map((item) => {
      const key = item.aggregateId ?? undefined;
      const followsAnother = order.isBusy(key);
      return order.run(key, item, () =>
        limit(async () => {
          if (failures.length === 0) await action(item, followsAnother).catch((error: unknown) => failures.push(error));
        }),
      );
    }),
  );
  if (failures.length > 0) throw failures[0];
}

/** Workflows run in the service, not in the command, so that its logs, metrics and alerts see them. */
export async function inTime<T>({ waitMs }: ConsumerSettings, action: (signal: AbortSignal) => Promise<T>): Promise<T> {
  try {
    return await bounded(waitMs, undefined, action);
  } catch (error) {
    if (!(error instanceof WaitExceeded)) throw error;
    const advice = deadLetterText.checkIngest();
    throw new Refusal('conflict', 'REWARDS_NO_ANSWER', deadLetterText.noAnswer({ seconds: waitMs / 1000, advice }));
  }
}

export function verdictOf({ messageId, aggregateId }: Arrival, handled: Handled, dryRun: boolean): Verdict {
  return {
    messageId: messageId ?? null,
    aggregateId: aggregateId ?? null,
    outcomes: 'outcomes' in handled ? handled.outcomes : [],
    rejection: 'rejection' in handled ? { code: handled.rejection.code, reason: handled.rejection.reason } : null,
    dryRun,
  };
}
