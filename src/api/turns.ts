import pLimit from 'p-limit';
import { Refusal } from '../domain/refusal.js';

export const RUNNING_AT_ONCE = 6;
export const MAX_WAITING = 250;

/** A burst waits here. Waiting for a database connection instead would time out, and starve the process's other work. */
export function takingTurns(): <T>(action: () => Promise<T>) => Promise<T> {
  const limit = pLimit(RUNNING_AT_ONCE);
  return async (action) => {
    if (limit.pendingCount >= MAX_WAITING)
      throw new Refusal('conflict', 'REWARDS_BUSY', 'Too many such requests are waiting. Nothing was done; try again.');
    return limit(action);
  };
}
