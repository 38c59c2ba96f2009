import { setImmediate } from 'node:timers/promises';

const ROWS_PER_PAGE = 200;

/** Reads rows in the order of a key, a page at a time. */
export async function* pagesOf<Row>(
  read: (after: Row | undefined, take: number) => Promise<Row[]>,
  take = ROWS_PER_PAGE,
): AsyncGenerator<Row[]> {
  let last: Row | undefined;
  do {
    const page = await read(last, take);
    last = page[take - 1];
    yield page;
  } while (last !== undefined);
}

/** Works on the next item while its caller handles this one. It ends only when that work has, so that none outlives it. */
export async function* readAhead<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let current = await items.next(); !current.done;) {
      const next = items.next();
      // A failure waits for its turn.
      next.catch(() => undefined);
      // Prisma sends a query only after a turn of the event loop.
      await setImmediate();
      yield current.value;
      current = await next;
    }
  } finally {
    await items.return(undefined);
  }
}
