import { deserialize, serialize } from 'node:v8';
import { openTemporaryFile, type TemporaryFile } from './temporary-file.js';

type Compare<Item> = (a: Item, b: Item) => number;

/** Items in order, read a chunk at a time. */
type Run<Item> = (() => Promise<Item[]>)[];

const CHUNK = 200;

/**
 * Sorts more than fits in memory, and keeps the order of equal items. Each `capacity` items go to a temporary file as a
 * sorted run, and the runs are merged. It yields an empty page for each that it takes in, so that the caller can stop it.
 */
export async function* externalSort<Item>(
  pages: AsyncIterable<Item[]>,
  compare: Compare<Item>,
  capacity: number,
): AsyncGenerator<Item[]> {
  const runs: Run<Item>[] = [];
  let held: Item[] = [];
  let file: TemporaryFile | undefined;
  try {
    for await (const page of pages) {
      for (const item of page) held.push(item);
      if (held.length >= capacity) {
        file ??= await openTemporaryFile();
        runs.push(await writeRun(file, held.sort(compare)));
        held = [];
      }
      yield [];
    }
    held.sort(compare);
    yield* merge([...runs, [(): Promise<Item[]> => Promise.resolve(held)]], compare);
  } finally {
    await file?.close();
  }
}

async function writeRun<Item>(file: TemporaryFile, items: Item[]): Promise<Run<Item>> {
  const run: Run<Item> = [];
  for (let at = 0; at < items.length; at += CHUNK)
    run.push(chunkReader<Item>(await file.append(serialize(items.slice(at, at + CHUNK)))));
  return run;
}

/** Made out here, where it cannot keep the written items alive. */
function chunkReader<Item>(read: () => Promise<Buffer>): () => Promise<Item[]> {
  return async () => deserialize(await read()) as Item[];
}

async function* merge<Item>(runs: Run<Item>[], compare: Compare<Item>): AsyncGenerator<Item[]> {
  // Each run's current chunk is reversed, so that its next item is the last.
  const cursors = runs.map((run) => ({ run, chunk: [] as Item[] }));
  let page: Item[] = [];
  while (true) {
    let least: { item: Item; chunk: Item[] } | undefined;
    for (const cursor of cursors) {
      const read = cursor.chunk.length === 0 ? cursor.run.shift() : undefined;
      if (read) cursor.chunk = (await read()).reverse();
      const item = cursor.chunk.at(-1);
      if (item !== undefined && (!least || compare(item, least.item) < 0)) least = { item, chunk: cursor.chunk };
    }
    if (!least) break;
    least.chunk.pop();
    if (page.push(least.item) < CHUNK) continue;
    yield page;
    page = [];
  }
  yield page;
}
