import { randomUUID } from 'node:crypto';
import pRetry from 'p-retry';
import { apiClient, clientOf, type ApiClient } from '../../support/api.js';
import { TRY_AGAIN } from '../money/api.js';
import type { Random } from '../random.js';

export interface Desk {
  urls: () => string[];
  /** What the service must add to its clock. */
  offsetMs: () => number;
  onWrite: (isRepeat: boolean) => void;
  random: Random;
  patienceMs: number;
  signal: AbortSignal;
}

const PASSING = [...TRY_AGAIN, 'REWARDS_CANCELLATION_DELAYED'];
/** Faults alone would seldom take the answer of any one kind of write. */
const ANSWERS_DROPPED = 0.1;

/** Repeats each request, a write under its key, through any outage. */
export function persistentClient({ urls, offsetMs, onWrite, random, patienceMs, signal }: Desk, token: string) {
  const send: ApiClient['send'] = <Body>(method: string, path: string, body?: unknown, given = {}) => {
    const isWrite = method !== 'GET';
    const key = isWrite && !Buffer.isBuffer(body) && { 'idempotency-key': randomUUID() };
    const headers = { ...given, ...key, 'x-clock-offset-ms': String(offsetMs()) };
    const dropsFirstAnswer = isWrite && random.chance(ANSWERS_DROPPED);
    return pRetry(
      async (attempt) => {
        if (isWrite) onWrite(attempt > 1);
        const answer = await apiClient(urls()[0] ?? '', token)
          .send<Body & { code?: string }>(method, path, body, headers)
          // A TypeError would end the retries.
          .catch((cause: unknown) => Promise.reject(new Error(`${method} ${path} got no answer`, { cause })));
        if (answer.status >= 500 || PASSING.includes(answer.body?.code ?? '') || (dropsFirstAnswer && attempt === 1))
          throw new Error(`${method} ${path} answered ${answer.text}`);
        return { ...answer, wasRepeated: attempt > 1 };
      },
      { retries: Infinity, minTimeout: 50, maxTimeout: 1000, maxRetryTime: patienceMs, signal },
    );
  };
  return clientOf(send);
}
