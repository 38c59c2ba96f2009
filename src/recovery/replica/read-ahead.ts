/** Works on the next item while its caller handles this one. It ends only when that work has, so that none outlives it. */
export async function* readAhead<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let current = await items.next(); !current.done;) {
      const next = items.next();
      // A failure waits for its turn.
      next.catch(() => undefined);
      yield current.value;
      current = await next;
    }
  } finally {
    await items.return(undefined);
  }
}
