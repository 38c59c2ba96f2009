import { expect, test } from '@jest/globals';
import { setImmediate } from 'node:timers/promises';
import { readAhead } from '../../src/operations/pages.js';

async function* pages(steps: string[], failing?: number): AsyncGenerator<number> {
  try {
    for (const page of [1, 2, 3]) {
      await setImmediate();
      if (page === failing) throw new Error('The page was not read');
      steps.push(`read ${page}`);
      yield page;
    }
  } finally {
    steps.push('closed');
  }
}

test('a page that cannot be read fails its caller, once the page before it is handled', async () => {
  const steps: string[] = [];
  const handleAll = async (): Promise<void> => {
    for await (const page of readAhead(pages(steps, 2))) {
      while (!steps.includes('closed')) await setImmediate();
      await setImmediate();
      steps.push(`handled ${page}`);
    }
  };

  await expect(handleAll()).rejects.toThrow('The page was not read');
  expect(steps).toEqual(['read 1', 'closed', 'handled 1']);
});

test('a caller that stops waits for the one page that is under way', async () => {
  const steps: string[] = [];

  for await (const page of readAhead(pages(steps))) if (page === 1) break;

  expect(steps).toEqual(['read 1', 'read 2', 'closed']);
});
