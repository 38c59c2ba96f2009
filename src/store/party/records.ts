import { dayOf } from '../../domain/ledger/days.js';
import type { PartyRecord } from '../../domain/party/party.js';
import type { Queries } from '../database.js';

/** Writers of records and of bank details take turns, so that an INN means one thing to each. It precedes every other lock. */
export async function lockRecords(tx: Queries): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('party-records', 0))`;
}

export async function findRecords(db: Queries, ids: readonly string[]): Promise<Map<string, PartyRecord>> {
  const rows = await db.party.findMany({ where: { id: { in: [...ids] } } });
  return new Map(rows.map((row) => [row.id, { ...row, contractDate: row.contractDate && dayOf(row.contractDate) }]));
}

/** Replaces whole rows. */
export async function saveRecords(tx: Queries, records: readonly PartyRecord[]): Promise<void> {
  if (records.length === 0) return;
  await tx.party.deleteMany({ where: { id: { in: records.map(({ id }) => id) } } });
  await tx.party.createMany({
    data: records.map((record) => ({
      ...record,
      contractDate: record.contractDate === null ? null : new Date(record.contractDate),
    })),
  });
}

export async function erasedAmong(db: Queries, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db.party.findMany({ where: { id: { in: [...ids] }, erasedAt: { not: null } } });
  return new Set(rows.map(({ id }) => id));
}
