import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { ownerOf } from '../../../dist/devstack/data-folder.js';
import { recordedAddresses } from '../../../dist/devstack/stack.js';

export const onProgress = (step) => console.error(step);

/** The addresses of the stack that REWARDS_TEST_STACK names, if it names one. */
export async function givenStack() {
  if (!process.env.REWARDS_TEST_STACK) return undefined;
  const folder = resolve(process.env.REWARDS_TEST_STACK);
  if (!ownerOf(folder)) throw new Error(`REWARDS_TEST_STACK names ${folder}, where no local stack is running.`);
  return recordedAddresses(folder);
}

/** Starts servers in a temporary folder. The global teardown removes both. */
export async function startOwn(start) {
  const folder = await mkdtemp(join(tmpdir(), 'rewards-test-'));
  const servers = await start(folder);
  globalThis.ownServers = { folder, stop: servers.stop };
  await skipDiskWrites(servers.settings.DATABASE_URL);
  return servers;
}

/** These settings guard against a crash of the machine, which the data need not outlive. */
async function skipDiskWrites(url) {
  const admin = new pg.Client(url);
  await admin.connect();
  for (const setting of ['fsync', 'full_page_writes']) await admin.query(`ALTER SYSTEM SET ${setting} = off`);
  await admin.query('SELECT pg_reload_conf()');
  await admin.end();
}
