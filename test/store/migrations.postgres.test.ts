import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { closeDatabase, openDatabase } from '../../src/store/database.js';
import { schemaEngineUrl } from '../../src/store/migrate.js';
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
