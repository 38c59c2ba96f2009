import { sleep } from '../ingest/consumer/waiting.js';
import type { Context } from '../operations/context.js';
import { log } from '../telemetry/log.js';
import type { Job } from './capability.js';

export const PRUNE_EVERY_MS = 3_600_000;

/** Reviving checks with Temporal all the workflows that should be waiting, so it runs less often than the sweep. */
export const SWEEPS_PER_REVIVAL = 6;

/** Each sweep is a job of its own, so that an outage of Kafka holds up no signal, and one of Temporal no event. */
export function sweepJob(
  context: Context,
  name: string,
  { everyMs, olderThanMs = everyMs }: { everyMs: number; olderThanMs?: number },
  sweep: (context: Context, before: Date, signal: AbortSignal) => Promise<unknown>,
): Job {
  return { name, role: 'worker', everyMs, run: (signal) => sweep(context, new Date(Date.now() - olderThanMs), signal) };
}

/** Returns the function that stops the job and waits for its current run. */
export function startJob({ name, everyMs, run }: Job): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await run(signal).catch((err: unknown) => log.warn({ Job: name, err }, 'job-failed'));
      await sleep(everyMs, signal);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
