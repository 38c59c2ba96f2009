// A new installation's tables have no statistics until autovacuum comes by, which a first import does not wait for.
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import pg from 'pg';
import { createDatabase, type TestDatabase } from '../support/servers.js';

/** These never have more than a few rows. */
const SMALL_TABLES = ['operating_mode', 'restore'];
const ROW_TRIGGERS = `
  SELECT DISTINCT tgrelid::regclass::text AS "table", substring(pg_get_triggerdef(oid) FROM 'EXECUTE FUNCTION .*') AS action
  FROM pg_trigger WHERE NOT tgisinternal AND pg_get_triggerdef(oid) LIKE '%FOR EACH ROW%'`;

let database: TestDatabase;
let client: pg.Client;

beforeEach(async () => {
  database = await createDatabase();
  client = new pg.Client(database.url);
  await client.connect();
  // A session's counts are flushed only between transactions.
  await client.query('BEGIN');
});
afterEach(async () => {
  await client.end();
  await database.drop();
});

async function scansByTable(): Promise<Map<string, string>> {
  const { rows } = await client.query(
    `SELECT relname, seq_scan FROM pg_stat_xact_user_tables WHERE schemaname = 'public'`,
  );
  return new Map(rows.map(({ relname, seq_scan }) => [relname, seq_scan]));
}

/** On a copy of its table that has no constraints, for a row that has nothing but IDs. A refusal is as good as none. */
async function fire(table: string, action: string): Promise<void> {
  const { rows } = await client.query(
    `SELECT quote_ident(attname) AS name FROM pg_attribute WHERE attrelid = $1::regclass AND atttypid = 'uuid'::regtype`,
    [table],
  );
  await client.query(`
    SAVEPOINT firing;
    CREATE TEMPORARY TABLE copy AS TABLE ${table} WITH NO DATA;
    CREATE TRIGGER fired AFTER INSERT ON copy FOR EACH ROW ${action}`);
  const ids = `(${rows.map(({ name }) => name)}) VALUES (${rows.map(() => 'gen_random_uuid()')})`;
  await client
    .query(`INSERT INTO copy ${rows.length > 0 ? ids : 'DEFAULT VALUES'}`)
    .catch((error: pg.DatabaseError) => {
      if (!/^(23|P0)/.test(error.code!)) throw error;
    });
  await client.query('ROLLBACK TO firing');
}

test('no trigger scans a growing table for each row that is written', async () => {
  const { rows: triggers } = await client.query(ROW_TRIGGERS);
  expect(triggers.length).toBeGreaterThan(20);
  const scanned = [];
  for (const { table, action } of triggers) {
    const before = await scansByTable();
    await fire(table, action);
    for (const [name, scans] of await scansByTable())
      if (scans !== before.get(name) && !SMALL_TABLES.includes(name)) scanned.push(`${action} scans ${name}`);
  }
  expect(scanned).toEqual([]);
});
