import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { userFolders } from '../../src/app/settings/local-stack.js';
import { installOnce } from '../../src/devstack/programs/cache.js';

let name: string;

beforeEach(() => {
  name = `test-${randomUUID()}`;
});

afterEach(() => rm(join(userFolders.cache, name), { recursive: true, force: true }));

const installing = (file: string) => async (folder: string) => {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, file), '');
};

test('of two installers at once, one installs and the other waits for it', async () => {
  const installed: string[] = [];
  const install = (file: string) =>
    installOnce(name, {}, async (folder) => {
      await installing(file)(folder);
      installed.push(file);
    });

  const [first, second] = await Promise.all([install('a'), install('b')]);

  expect(installed).toHaveLength(1);
  expect(second).toBe(first);
  expect(await readdir(first)).toEqual(['.installed', ...installed]);
});

test('an installation that broke off is thrown away and done again', async () => {
  const brokenOff = installOnce(name, {}, async (folder) => {
    await installing('half')(folder);
    throw new Error('The network is down');
  });
  await expect(brokenOff).rejects.toThrow('The network is down');

  expect(await readdir(await installOnce(name, {}, installing('whole')))).toEqual(['.installed', 'whole']);
});
