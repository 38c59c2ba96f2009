import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { createPrerequisites } from '../../src/app/prerequisites.js';
import { MIGRATIONS_FOLDER, pendingMigrations } from '../../src/store/migrate.js';
import { booksOf } from '../ledger/books.js';
import { apiClient, createIssuer, type ApiClient, type Issuer } from '../support/api.js';
import { UNUSED_PROVIDER } from '../support/deposits.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';
import { createSystem, type System } from '../support/system.js';
import { askAgain } from './changed-answers.js';
import { recordAnswers } from './record-answers.js';

const STORED = fileURLToPath(new URL('databases', import.meta.url));

async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

describe.each(readdirSync(STORED))('a database stored as %s', (format) => {
  let database: TestDatabase, issuer: Issuer, system: System, api: ApiClient;
  let withoutZone: Record<'results' | 'pendingBefore' | 'pendingAfter', unknown[]>;

  beforeAll(async () => {
    [database, issuer] = await Promise.all([createDatabase({ migrated: false }), createIssuer()]);
    await query(database.url, readFileSync(join(STORED, format, 'dump.sql'), 'utf8'));
    system = await createSystem({ DATABASE_URL: database.url, ...issuer.environment, ...UNUSED_PROVIDER });
    const environment = { ...system.environment, REWARDS_TIME_ZONE: '' };
    const pendingBefore = await pendingMigrations(system.context.db);
    const results = await createPrerequisites(system.context, environment);
    withoutZone = { results, pendingBefore, pendingAfter: await pendingMigrations(system.context.db) };
    expect(await system.rewards(['migrate'], { REWARDS_TIME_ZONE: 'Europe/Moscow' })).toMatchObject({ exitCode: 0 });
    api = apiClient((await system.serve({}, ['--role', 'api'])).url, await issuer.token());
  });

  afterAll(async () => {
    await system.close();
    await Promise.all([database.drop(), issuer.remove()]);
  });

  test('is left as it was by a migration that names no time zone', () => {
    expect(withoutZone.pendingAfter).toEqual(withoutZone.pendingBefore);
    expect(withoutZone.results[0]).toMatchObject({ problem: expect.stringMatching(/not migrated.*REWARDS_TIME_ZONE/) });
  });

  test('was made by migrations that have not been edited since', async () => {
    const { rows } = await query(database.url, 'SELECT migration_name AS name, checksum FROM _prisma_migrations');
    const checksumOf = (name: string) => hash('sha256', readFileSync(join(MIGRATIONS_FOLDER, name, 'migration.sql')));

    expect(rows.length).toBeGreaterThan(0);
    expect(rows).toEqual(rows.map(({ name }) => ({ name, checksum: checksumOf(name) })));
  });

  test('gives every answer that it gave then', async () => {
    const file = join(STORED, format, 'answers.jsonl');
    if (process.env.REWARDS_TEST_RECORD_ANSWERS && !existsSync(file))
      writeFileSync(file, await recordAnswers(api, async (sql) => (await query(database.url, sql)).rows));

    for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
      const { path, answer, expected } = await askAgain(api, line);
      expect({ path, body: answer }).toMatchObject({ path, body: expected });
    }
  });

  test('has a ledger whose counters, balances and digests follow from its entries', async () => {
    expect((await query(database.url, 'SELECT FROM ledger_entry')).rowCount).toBeGreaterThan(0);
    expect(await booksOf(system).differences()).toEqual([]);
  });
});
