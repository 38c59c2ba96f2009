import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { sweepEvents } from '../../src/operations/outbox/upkeep.js';
import { applyMigrations } from '../../src/store/migrate.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';
import { createSystem, type System } from '../support/system.js';
import { everyNotice } from './notices.js';

// Format 2 had a second table, `recovery_outbox`, which held each record's value as text. The stored database has two
// rows in it, to which this adds an event for each of its entries, and a notice of each type.

const ENTRY_EVENTS = `
  SELECT 'pin.rewards.ledger-entry-posted' AS "EventType", party_id AS "PartyId", round(amount_minor / 100.0, 2) AS "Amount",
    currency AS "Currency", deal_id AS "DealId", id AS "EntryId", kind AS "Kind", debit AS "Debit", credit AS "Credit",
    posted_on::text AS "PostedOn", document_type AS "DocumentType", document_id AS "DocumentId",
    document_date::text AS "DocumentDate", reference AS "Reference", debt_id AS "DebtId", reverses_id AS "ReversesId"
  FROM ledger_entry ORDER BY number`;

let database: TestDatabase, system: System;
let accrualRows: Record<string, unknown>[];
let waiting: { message_id: string; party_id: string; event_type: string; value: string; occurred_at: Date }[];

async function query(sql: string, values: unknown[] = []) {
  const client = new pg.Client(database.url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

beforeAll(async () => {
  database = await createDatabase({ migrated: false });
  await query(readFileSync(new URL('../compatibility/databases/format-2/dump.sql', import.meta.url), 'utf8'));
  const entries = await query(ENTRY_EVENTS);
  const events = [entries[0], ...everyNotice(entries[0].PartyId), ...entries.slice(1)];
  // Stored from the last to the first, so that only the IDs give their order.
  for (const [index, event] of [...events.entries()].reverse()) {
    const row = [10_000 + index, event.EntryId ?? randomUUID(), event.PartyId, event.EventType, JSON.stringify(event)];
    await query('INSERT INTO recovery_outbox VALUES ($1, $2, $3, $4, $5, now())', row);
  }
  waiting = await query('SELECT * FROM recovery_outbox ORDER BY id');
  await query("UPDATE outbox SET published_at = NULL WHERE kind = 'AccrualCorrected'");
  accrualRows = await query('SELECT * FROM outbox ORDER BY id');

  await applyMigrations(database.url);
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
  const expected = waiting.map(({ message_id, party_id, event_type, value, occurred_at }) => ({
    key: party_id,
    text: value,
    headers: {
      ...{ MessageId: message_id, EventType: event_type, ContractVersion: '1' },
      ...{ OccurredAt: occurred_at.toISOString(), AggregateId: party_id, AggregateType: 'Party' },
    },
  }));
  expect(sent.toSorted(byParty)).toEqual(expected.toSorted(byParty));
  const unsent = accrualRows.filter((row) => row.published_at === null).map((row) => row.message_id);
  const ofAccruals = await Promise.all(
    (['commissionStatus', 'referralStatus', 'corrections'] as const).map(system.read),
  );
  expect(
    ofAccruals
      .flat()
      .map(({ headers }) => headers.MessageId)
      .sort(),
  ).toEqual(unsent.sort());
});
