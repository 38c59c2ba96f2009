import pRetry from 'p-retry';
import type { ShadowReport } from '../../contracts/shadow/report.js';
import type { Context } from '../../operations/context.js';
import { stackFailure } from '../failure.js';
import type { LocalService } from '../local-service.js';

export interface Stage {
  context: Context;
  service: LocalService;
  /** The data folder. */
  folder: string;
  signal: AbortSignal;
}

export interface Showing {
  /** Read back from the running service. Each row's keys are the columns. */
  table?: { title: string; rows: Record<string, string>[] };
  shadowReport?: ShadowReport;
  /** `args` follow the `rewards` command. */
  suggestions?: { purpose: string; args: string }[];
}

/** One capability's part of `rewards dev`. It runs at every start, and adds only what an earlier start did not. */
export type Demo = (stage: Stage) => Promise<Showing>;

/** Fixed, so that a restart finds its own data and the docs can quote it. */
export function demoId(kind: string, number: number): string {
  return `${kind.padEnd(8, '0')}-0000-4000-8000-${String(number).padStart(12, '0')}`;
}

export const DEMO_DEVELOPER = demoId('c', 1);
export const DEMO_AGENCY = demoId('c', 2);
export const DEMO_PARTNER = demoId('c', 3);
export const DEMO_SECOND_AGENCY = demoId('c', 4);

const PATIENCE_MS = 120_000;

/** Asks until there is an answer. `what` completes "The service has not handled …". */
export function awaitAnswer<T>(
  { signal, service }: Stage,
  what: string,
  ask: () => Promise<T | undefined>,
): Promise<T> {
  const unanswered = stackFailure(`The service has not handled ${what}. See ${service.logFile}.`);
  return pRetry(async () => (await ask()) ?? Promise.reject(unanswered), {
    retries: Infinity,
    factor: 1,
    minTimeout: 100,
    maxRetryTime: PATIENCE_MS,
    signal,
  });
}
