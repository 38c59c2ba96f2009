import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { MIGRATIONS_FOLDER } from '../../src/store/migrate.js';
import { apiClient, createIssuer, type ApiClient, type Issuer } from '../support/api.js';
import { UNUSED_PROVIDER } from '../support/deposits.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';
import { createSystem, type System } from '../support/system.js';

const STORED = fileURLToPath(new URL('databases', import.meta.url));

/** Answers that depend on when they are asked. */
const OF_THE_MOMENT = new Set(['freshness', 'ageSeconds', 'overdue', 'stale', 'usage']);

const PATHS = `
  SELECT '/v1/deals/' || id AS path FROM deal
  UNION SELECT '/v1/deposits/' || id FROM deposit
  UNION SELECT '/v1/deposits/' || id || '/platform-timeline' FROM deposit
  UNION SELECT '/v1/dead-letters/' || id FROM dead_letter
  UNION SELECT '/v1/companies/' || id FROM company_replica
  UNION VALUES ('/v1/master-mid-groups'), ('/v1/sub-mids'), ('/v1/velocity-rules'), ('/v1/eur-rates')
  ORDER BY path`;

async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

describe.each(readdirSync(STORED))('a database stored by %s', (version) => {
  let database: TestDatabase, issuer: Issuer, system: System, api: ApiClient;

  beforeAll(async () => {
    [database, issuer] = await Promise.all([createDatabase({ migrated: false }), createIssuer()]);
    await query(database.url, readFileSync(join(STORED, version, 'dump.sql'), 'utf8'));
    system = await createSystem({ DATABASE_URL: database.url, ...issuer.environment, ...UNUSED_PROVIDER });
    expect(await system.rewards(['migrate'])).toMatchObject({ exitCode: 0 });
    api = apiClient((await system.serve({}, ['--role', 'api'])).url, await issuer.token());
  });

  afterAll(async () => {
    await system.close();
    await Promise.all([database.drop(), issuer.remove()]);
  });

  test('was made by migrations that have not been edited since', async () => {
    const { rows } = await query(database.url, 'SELECT migration_name AS name, checksum FROM _prisma_migrations');
    const checksumOf = (name: string) => hash('sha256', readFileSync(join(MIGRATIONS_FOLDER, name, 'migration.sql')));

    expect(rows.length).toBeGreaterThan(0);
    expect(rows).toEqual(rows.map(({ name }) => ({ name, checksum: checksumOf(name) })));
  });

  test('gives every answer that it gave then', async () => {
    const file = join(STORED, version, 'answers.jsonl');
    if (process.env.REWARDS_TEST_LIST_ADDITIONS && !existsSync(file)) {
      const lines = [];
      for (const { path } of (await query(database.url, PATHS)).rows) {
        const answer = { path, body: await api.get(path) };
        lines.push(JSON.stringify(answer, (key, value) => (OF_THE_MOMENT.has(key) ? undefined : value)));
      }
      writeFileSync(file, `${lines.join('\n')}\n`);
    }

    for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
      const stored = JSON.parse(line);
      expect({ path: stored.path, body: await api.get(stored.path) }).toMatchObject(stored);
    }
  });
});
