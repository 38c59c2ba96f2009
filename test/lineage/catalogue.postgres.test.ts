import { afterAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { createDatabase } from '../support/servers.js';

/** JSON columns, also in arrays and domains, and foreign keys to a replica. */
const FORBIDDEN = `
  SELECT attrelid::regclass || '.' || attname AS name
  FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid JOIN pg_type ON pg_type.oid = atttypid
  WHERE relnamespace = 'public'::regnamespace AND NOT attisdropped
    AND ARRAY[atttypid, typelem, typbasetype] && ARRAY['json'::regtype, 'jsonb'::regtype]::oid[]
  UNION ALL
  SELECT conname FROM pg_constraint WHERE contype = 'f' AND confrelid::regclass::text LIKE '%replica'
  ORDER BY 1`;

const database = await createDatabase();
const client = new pg.Client(database.url);
await client.connect();
afterAll(async () => {
  await client.end();
  await database.drop();
});

const forbidden = async () => (await client.query(FORBIDDEN)).rows.map(({ name }) => name);

test('the schema has no JSON column and no foreign key to a replica', async () => {
  expect(await forbidden()).toEqual([]);
});

test('either would be noticed', async () => {
  await client.query('BEGIN');
  await client.query('CREATE TABLE bad (a json, b jsonb[], company uuid CONSTRAINT link REFERENCES company_replica)');
  expect(await forbidden()).toEqual(['bad.a', 'bad.b', 'link']);
  await client.query('ROLLBACK');
});
