import pLimit from 'p-limit';

const CONCURRENCY = 8;

/**
 * Gives every leftover one turn, so that those which keep failing hold up no other, however many they are. The first
 * failure is thrown at the end.
 */
export async function sweepPages<T>(
  pages: AsyncIterable<T[]> | Iterable<T[]>,
  deliver: (leftover: T) => Promise<void>,
  signal: AbortSignal | undefined,
): Promise<void> {
  const limit = pLimit(CONCURRENCY);
  let failure: PromiseRejectedResult | undefined;
  for await (const page of pages) {
    const results = await Promise.allSettled(
      page.map((item) => limit(async () => (signal?.aborted ? undefined : deliver(item)))),
    );
    failure ??= results.find((result) => result.status === 'rejected');
    if (signal?.aborted) break;
  }
  if (failure) throw failure.reason;
}
