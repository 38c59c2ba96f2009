import { readdirSync, readFileSync } from 'node:fs';
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { openBooks } from '../../src/operations/ledger/time-zone.js';
import { applyMigrations } from '../../src/store/migrate.js';
import { booksOf } from '../ledger/books.js';
import { usePostgres } from '../support/installation.js';
import { createDatabase } from '../support/servers.js';

const STORED = new URL('databases/', import.meta.url);
const formats = await Promise.all(
  readdirSync(STORED).map(async (format) => ({ format, database: await createDatabase({ migrated: false }) })),
);

describe.each(formats)('a database stored as $format', ({ format, database }) => {
  const client = new pg.Client(database.url);
  let stored: object[][];

  /** Format 1 has no ledger yet. */
  async function closedMonths() {
    if (!(await client.query(`SELECT to_regclass('public.ledger_period') AS name`)).rows[0].name) return [[], [], []];
    const all = async (sql: string) => (await client.query(sql)).rows;
    return [
      await all('SELECT * FROM public.ledger_period ORDER BY 1'),
      await all('SELECT * FROM public.closing_balance ORDER BY 1, 2, 3'),
      await all(
        'SELECT * FROM public.ledger_entry WHERE posted_on <= (SELECT max(last_day) FROM public.ledger_period) ORDER BY 1',
      ),
    ];
  }

  beforeAll(async () => {
    await client.connect();
    await client.query(readFileSync(new URL(`${format}/dump.sql`, STORED), 'utf8'));
    stored = await closedMonths();
    await applyMigrations(database.url);
  });
  const system = usePostgres({ DATABASE_URL: database.url });
  afterAll(() => client.end().then(() => database.drop()));

  test('keeps its closed months and their digests, in the migration and under an older opening debt', async () => {
    const books = booksOf(system);
    await openBooks(system.context, true);
    expect(stored[0]).toHaveLength(format === 'format-1' ? 0 : 1);
    expect([await closedMonths(), await books.differences()]).toEqual([stored, []]);

    await books.opens('Debt', randomUUID(), '80000', '2024-02-12');

    expect([await closedMonths(), await books.differences()]).toEqual([stored, []]);
  });

  test('ages each debt from the day on which it was raised', async () => {
    const { rows } = await client.query(`
      SELECT raised_on = (raised_at AT TIME ZONE 'Europe/Moscow')::date AS same FROM public.debt WHERE deal_id IS NOT NULL`);
    expect([...new Set(rows.map(({ same }) => same))]).toEqual([true]);
  });
});
