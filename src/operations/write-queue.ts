import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from '../domain/refusal.js';
import { requestText } from '../messages/requests.js';
import { isLockTimeout } from '../store/database.js';

export const MAX_WAITING = 250;

const shareOf = (poolSize: number, share: number): number => Math.max(1, Math.floor(poolSize * share));

/** With the spare places, that is about half of the pool. The rest is for reads, health checks, consumers and activities. */
export const runningAtOnce = (poolSize: number): number => shareOf(poolSize, 0.4);

/** If it may not wait for a lock, it fails with a lock timeout as soon as it meets one. */
type Write<T> = (mayWaitForLocks: boolean) => Promise<T>;

/** Runs a write in its turn. `subject` is the ID of what it writes to, if that is known. */
export type WriteQueue = <T>(subject: string | undefined, write: Write<T>) => Promise<T>;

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
 * Writes that wait for one party's lock can fill every place. A write then tries a spare place, where it waits for no
 * lock, so one that has nothing to do with that party goes past them. One that meets a lock joins them.
 */
function writePlaces(poolSize: number): <T>(write: Write<T>) => Promise<T> {
  const places = pLimit(runningAtOnce(poolSize));
  const spare = pLimit(shareOf(poolSize, 0.15));
  const areTaken = (): boolean => places.activeCount + places.pendingCount >= places.concurrency;
  return async <T>(write: Write<T>): Promise<T> => {
    const tryAtOnce = async (): Promise<{ result: T } | undefined> => {
      try {
        return areTaken() ? { result: await write(false) } : undefined;
      } catch (error) {
        if (isLockTimeout(error)) return undefined;
        throw error;
      }
    };
    const done = areTaken() ? await spare(tryAtOnce) : undefined;
    return done ? done.result : places(write, true);
  };
}

/**
 * Where all that people ask one process to write waits, holding no connection. Writes to one subject take turns, so a
 * locked deal takes one place, and when one of them gives up on the lock, so do those behind it.
 */
export function writeQueue(poolSize: number): WriteQueue {
  const inPlace = writePlaces(poolSize);
  const subjects = new Map<string | symbol, Subject>();
  let writes = 0;
  return async (id, write) => {
    if (writes >= runningAtOnce(poolSize) + MAX_WAITING)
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
        return inPlace(write).catch((error: unknown) => {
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
