import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import pg from 'pg';
import { closeDatabase, openDatabase } from '../../src/store/database.js';
import { applyMigrations, schemaEngineUrl } from '../../src/store/migrate.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';

let database: TestDatabase;

beforeEach(async () => {
  database = await createDatabase();
});
afterEach(() => database.drop());

/** The SQL that would make the migrated database match prisma/schema. Prisma does not see checks and triggers. */
async function missingMigration(): Promise<string> {
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  const diff = ['migrate', 'diff', '--from-config-datasource', '--to-schema', 'prisma/schema', '--script'];
  const { stdout } = await execa(process.execPath, [prisma, ...diff], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    env: { DATABASE_URL: schemaEngineUrl(database.url), CHECKPOINT_DISABLE: '1' },
  });
  return stdout.trim();
}

test('the migrations build what the schema describes', async () => {
  expect(await missingMigration()).toBe('-- This is an empty migration.');
});

test('a column that only the migrations have is noticed', async () => {
  const db = openDatabase({ url: database.url, poolSize: 1 });
  await db.$executeRaw`ALTER TABLE deal ADD COLUMN stray text`.finally(() => closeDatabase(db));
  expect(await missingMigration()).toContain('DROP COLUMN "stray"');
});

test("the timeouts that the manual gives the service's role bind no migration", async () => {
  const empty = await createDatabase({ migrated: false });
  const client = new pg.Client(empty.url);
  await client.connect();
  try {
    const manual = await readFile('docs/on-call/deployment.md', 'utf8');
    const advised = [...manual.matchAll(/^ALTER ROLE rewards (SET \w+_timeout = .*);$/gm)].map(([, set]) => set);
    expect(advised).not.toEqual([]);
    for (const set of advised) await client.query(`ALTER ROLE CURRENT_USER IN DATABASE ${empty.name} ${set}`);
    await client.query(`
      CREATE SCHEMA watch;
      CREATE TABLE watch.timeouts (name text, setting text);
      CREATE FUNCTION watch.note() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO watch.timeouts SELECT name, setting FROM pg_settings
        WHERE name IN (SELECT split_part(unnest(setconfig), '=', 1) FROM pg_db_role_setting
          JOIN pg_database ON oid = setdatabase WHERE datname = current_database());
      END $$;
      CREATE EVENT TRIGGER watch ON ddl_command_start WHEN TAG IN ('CREATE TABLE') EXECUTE FUNCTION watch.note()`);

    await applyMigrations(empty.url);

    const { rows } = await client.query('SELECT DISTINCT name, setting FROM watch.timeouts');
    expect(rows.map(({ setting }) => setting)).toEqual(advised.map(() => '0'));
  } finally {
    await client.end();
    await empty.drop();
  }
});
