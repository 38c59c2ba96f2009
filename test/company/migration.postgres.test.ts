import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import pg from 'pg';
import { applyMigrations } from '../../src/store/migrate.js';
import { createDatabase } from '../support/servers.js';

/** The versions in the inbox, where null is a tombstone; the row's version, if there is one; and the row after. */
const COMPANIES: Record<string, [(number | null)[], number | null, string]> = {
  deleted: [[1, 2, null], null, 'Deleted 2'],
  'deleted, with its earlier entries pruned': [[null], null, 'Deleted 0'],
  'brought back by an old snapshot': [[1, 2, null, 1], 1, 'Deleted 2'],
  'brought back by a newer one': [[1, 2, null, 3], 3, 'Active 3 Name'],
  'brought back, with its earlier entries pruned': [[null, 1], 1, 'Active 1 Name'],
  'never deleted': [[1], 1, 'Active 1 Name'],
};

test('the migration finds the companies that a database of format 2 has deleted', async () => {
  const database = await createDatabase({ migrated: false });
  const client = new pg.Client(database.url);
  await client.connect();
  try {
    await client.query(
      await readFile(new URL('../compatibility/databases/format-2/dump.sql', import.meta.url), 'utf8'),
    );
    await client.query('RESET search_path');
    const ids = new Map(Object.keys(COMPANIES).map((name) => [name, randomUUID()]));
    for (const [name, [versions, stored]] of Object.entries(COMPANIES)) {
      for (const version of versions)
        await client.query(
          `INSERT INTO company_inbox (key, company_id, partition, "offset", applied, version, handled_at)
          VALUES (gen_random_uuid(), $1, 0, 0, true, $2, now())`,
          [ids.get(name), version],
        );
      if (stored)
        await client.query(
          `INSERT INTO company_replica (id, status, version, snapshot_version, type, name, slug, sync_source)
          VALUES ($1, 'Active', $2, $2, 'Agency', 'Name', 'slug', 'Pin')`,
          [ids.get(name), stored],
        );
    }

    await applyMigrations(database.url);

    const { rows } = await client.query("SELECT id, concat_ws(' ', status, version, name) AS row FROM company_replica");
    for (const [name, [, , row]] of Object.entries(COMPANIES))
      expect([name, rows.find(({ id }) => id === ids.get(name))?.row]).toEqual([name, row]);
  } finally {
    await client.end();
    await database.drop();
  }
});
