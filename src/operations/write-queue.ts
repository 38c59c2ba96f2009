import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from '../domain/refusal.js';
import { requestText } from '../messages/requests.js';
import { isLockTimeout } from '../store/database.js';

export const MAX_WAITING = 250;

/** The rest of the pool is for reads, health checks, consumers and activities. */
export const runningAtOnce = (poolSize: number): number => Math.max(1, Math.floor(poolSize * 0.4));

/** Runs a write in its turn. `subject` is the ID of what it writes to, if that is known. */
export type WriteQueue = <T>(subject: string | undefined, write: () => Promise<T>) => Promise<T>;

interface Subject {
  turns: LimitFunction;
  writes: number;
  lockTimeouts: number;
}

function dealBusy(): Refusal {
  const message = requestText.dealBusy();
  return new Refusal('conflict', 'REWARDS_DEAL_BUSY', message);
}

/**
 * Where all that people ask one process to write waits, holding no connection. Writes to one subject take turns, so a
 * locked deal takes one place, and when one of them gives up on the lock, so do those behind it.
 */
export function writeQueue(poolSize: number): WriteQueue {
  const places = pLimit(runningAtOnce(poolSize));
  const subjects = new Map<string | symbol, Subject>();
  let writes = 0;
  return async (id, write) => {
    if (writes >= places.concurrency + MAX_WAITING)
      throw new Refusal('conflict', 'REWARDS_BUSY', requestText.tooManyWrites());
    const key = id ?? Symbol();
    const subject = subjects.get(key) ?? { turns: pLimit(1), writes: 0, lockTimeouts: 0 };
    const { lockTimeouts } = subject;
    subjects.set(key, subject);
    subject.writes++;
    writes++;
    try {
      return await subject.turns(async () => {
        if (subject.lockTimeouts > lockTimeouts) throw dealBusy();
        return places(write).catch((error: unknown) => {
          if (!isLockTimeout(error)) throw error;
          subject.lockTimeouts++;
          throw dealBusy();
        });
      });
    } finally {
      writes--;
      if (--subject.writes === 0) subjects.delete(key);
    }
  };
}
