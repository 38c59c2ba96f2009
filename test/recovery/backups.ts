import { execa } from 'execa';
import pg from 'pg';
import { findProgram } from '../../src/devstack/programs/find.js';
import type { Installation } from '../support/installation.js';
import { createDatabase } from '../support/servers.js';

export async function backUp({ database, file }: Installation) {
  const dump = await file('');
  await execa(await findProgram('pg_dump'), ['--format=custom', '--file', dump, database.url]);
  return dump;
}

/** Fills a new database, and puts it in the place of the old one. To a process that runs, that is a failover. */
export async function replaceDatabase({ database }: Installation, fill: (url: string) => Promise<unknown>) {
  const next = await createDatabase({ migrated: false });
  await fill(next.url);
  const admin = new pg.Client(new URL('postgres', database.url).href);
  await admin.connect();
  try {
    await database.drop();
    await admin.query(`ALTER DATABASE ${next.name} RENAME TO ${database.name}`);
  } finally {
    await admin.end();
  }
}

export function restoreFrom(installation: Installation, dump: string) {
  return replaceDatabase(installation, async (url) =>
    execa(await findProgram('pg_restore'), ['--exit-on-error', '--no-owner', '--dbname', url, dump]),
  );
}
