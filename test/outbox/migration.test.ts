import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { sweepEvents } from '../../src/operations/outbox/upkeep.js';
import { MIGRATIONS_FOLDER } from '../../src/store/migrate.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';
import { createSystem, type System } from '../support/system.js';
import { everyNotice } from './notices.js';

// Format 2 had a second table, `recovery_outbox`, which held each record's value as text.

const MERGE = '20261231090000_one_outbox';
const OCCURRED_AT = '2026-03-01T07:00:00.123Z';

const ENTRY_EVENTS = `
  SELECT 'pin.rewards.ledger-entry-posted' AS "EventType", party_id AS "PartyId", round(amount_minor / 100.0, 2) AS "Amount",
    currency AS "Currency", deal_id AS "DealId", id AS "EntryId", kind AS "Kind", debit AS "Debit", credit AS "Credit",
    posted_on::text AS "PostedOn", document_type AS "DocumentType", document_id AS "DocumentId",
    document_date::text AS "DocumentDate", reference AS "Reference", debt_id AS "DebtId", reverses_id AS "ReversesId"
  FROM ledger_entry ORDER BY number`;

let database: TestDatabase, system: System;
let accrualRows: Record<string, unknown>[];
let waiting: { key: string; text: string; messageId: string; eventType: string }[];

async function query(sql: string, values: unknown[] = []) {
  const client = new pg.Client(database.url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

async function migrate(names: string[]) {
  for (const name of names) await query(readFileSync(join(MIGRATIONS_FOLDER, name, 'migration.sql'), 'utf8'));
}

beforeAll(async () => {
  database = await createDatabase({ migrated: false });
  await query(readFileSync(new URL('../compatibility/databases/format-1/dump.sql', import.meta.url), 'utf8'));
  const applied = (await query('SELECT migration_name AS name FROM _prisma_migrations')).map(({ name }) => name);
  const pending = readdirSync(MIGRATIONS_FOLDER).filter((name) => /^\d/.test(name) && !applied.includes(name));
  await migrate(pending.filter((name) => name < MERGE).sort());

  const entries = await query(ENTRY_EVENTS);
  waiting = [entries[0], ...everyNotice(entries[0].PartyId), ...entries.slice(1)].map((event) => ({
    ...{ key: event.PartyId, text: JSON.stringify(event) },
    ...{ messageId: event.EntryId ?? randomUUID(), eventType: event.EventType },
  }));
  // Stored from the last to the first, so that only the IDs give their order.
  for (const [id, { messageId, key, eventType, text }] of [...waiting.entries()].reverse())
    await query('INSERT INTO recovery_outbox VALUES ($1, $2, $3, $4, $5, $6)', [
      id,
      messageId,
      key,
      eventType,
      text,
      OCCURRED_AT,
    ]);
  await query("UPDATE outbox SET published_at = NULL WHERE kind = 'AccrualCorrected'");
  accrualRows = await query('SELECT * FROM outbox ORDER BY id');

  await migrate(pending.filter((name) => name >= MERGE).sort());
  system = await createSystem({ DATABASE_URL: database.url });
});

afterAll(async () => {
  await system.close();
  await database.drop();
});

test("the accruals' events stay as they were, sent or not", async () => {
  expect(new Set(accrualRows.map((row) => row.published_at === null)).size).toBe(2);
  expect(
    await query('SELECT *, party_id AS earner_id FROM outbox WHERE version IS NOT NULL ORDER BY id'),
  ).toMatchObject(accrualRows);
});

test('what was waiting in either table goes out unchanged, and in order', async () => {
  await sweepEvents(system.context, new Date(Date.now() + 60_000));

  const byParty = (one: { key?: string }, other: { key?: string }) => one.key!.localeCompare(other.key!);
  const sent = (await system.read('recoveries')).map(({ key, text, headers }) => ({ key, text, headers }));
  expect(sent.toSorted(byParty)).toEqual(
    waiting.toSorted(byParty).map(({ key, text, messageId, eventType }) => ({
      key,
      text,
      headers: {
        ...{ MessageId: messageId, EventType: eventType, ContractVersion: '1' },
        ...{ OccurredAt: OCCURRED_AT, AggregateId: key, AggregateType: 'Party' },
      },
    })),
  );
  const unsent = accrualRows.filter((row) => row.published_at === null).map((row) => row.message_id);
  expect((await system.read('corrections')).map(({ headers }) => headers.MessageId).sort()).toEqual(unsent.sort());
});
