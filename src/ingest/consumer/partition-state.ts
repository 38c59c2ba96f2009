import type { LimitFunction } from 'p-limit';
import { log } from '../../telemetry/log.js';
import type { ConsumerSettings } from '../topic-handler.js';
import { backoffMs, sleep } from './waiting.js';

/**
 * | In      | Steps                                                 | Until                             |
 * | ------- | ----------------------------------------------------- | --------------------------------- |
 * | running | start as soon as `limit` has a place                  | one fails: stalled                |
 * | stalled | wait, while the one that failed retries, with backoff | that one succeeds: running        |
 * | closed  | fail, so that their records are read again            | for good; `close` leads here      |
 */
export type PartitionState =
  { name: 'running' } | { name: 'stalled'; since: number; ended: Promise<unknown> } | { name: 'closed' };

export interface Step<T> {
  /** Names its record, should it stall the partition. */
  logFields: () => object;
  limit: LimitFunction;
  run: (isRetry: boolean) => Promise<T>;
}

export interface PartitionStateMachine {
  state: () => PartitionState;
  /** Runs the step until it succeeds. It fails only when the partition is closed. */
  runToSuccess: <T>(step: Step<T>) => Promise<T>;
  close: () => void;
}

export function createPartitionStateMachine(
  backoff: ConsumerSettings['backoff'],
  onChange: () => void,
): PartitionStateMachine {
  let state: PartitionState = { name: 'running' };
  const closed = new AbortController();
  const isRunning = (): boolean => state.name === 'running';

  function enter(next: PartitionState): void {
    if (state.name === 'closed') return;
    state = next;
    onChange();
  }

  async function runToSuccess<T>(step: Step<T>): Promise<T> {
    for (let isRetry = false; ; isRetry = true) {
      while (state.name === 'stalled') await state.ended;
      closed.signal.throwIfAborted();
      // The state changes before the step gives up its place, so that the next in line does not start.
      const attempt = await step.limit(async () => {
        if (!isRunning()) return undefined;
        try {
          return { result: await step.run(isRetry) };
        } catch (error) {
          return isRunning() ? { result: stall(step, error) } : undefined;
        }
      });
      if (attempt) return attempt.result;
    }
  }

  function stall<T>(step: Step<T>, error: unknown): Promise<T> {
    const result = retry(step, error).finally(() => enter({ name: 'running' }));
    enter({ name: 'stalled', since: Date.now(), ended: Promise.allSettled([result]) });
    return result;
  }

  async function retry<T>({ logFields, limit, run }: Step<T>, firstError: unknown): Promise<T> {
    let err = firstError;
    for (let failures = 1; ; failures++) {
      const delayMs = backoffMs(backoff, failures);
      log.warn({ ...logFields(), err, Attempt: failures, RetryInMs: delayMs }, 'partition-paused');
      await sleep(delayMs, closed.signal);
      closed.signal.throwIfAborted();
      try {
        const result = await limit(run, true);
        log.info(logFields(), 'partition-resumed');
        return result;
      } catch (error) {
        closed.signal.throwIfAborted();
        err = error;
      }
    }
  }

  return {
    state: () => state,
    runToSuccess,
    close() {
      state = { name: 'closed' };
      closed.abort();
    },
  };
}
