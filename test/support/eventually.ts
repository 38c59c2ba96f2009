import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `check` until it stops throwing. The limit only ends a test that would hang; nothing here measures speed. */
export async function eventually<T>(check: () => T | Promise<T>, limitMs = 60_000): Promise<T> {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
