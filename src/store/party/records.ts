import { dayOf } from '../../domain/ledger/days.js';
import { OUR_ID, type PartyRecord, type RecordField } from '../../domain/party/party.js';
import type { Queries } from '../database.js';

/** Writers of records and of bank details take turns, so that an INN means one thing to each. It precedes every other lock. */
export async function lockRecords(tx: Queries): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('party-records', 0))`;
}

export async function findRecords(db: Queries, ids: readonly string[]): Promise<Map<string, PartyRecord>> {
  const rows = await db.party.findMany({ where: { id: { in: [...ids] } }, omit: { formerInns: true } });
  return new Map(rows.map((row) => [row.id, { ...row, contractDate: row.contractDate && dayOf(row.contractDate) }]));
}

/** Replaces whole rows. An INN that is changed or removed is kept as a former one, until the party is erased. */
export async function saveRecords(tx: Queries, records: readonly PartyRecord[]): Promise<void> {
  if (records.length === 0) return;
  const where = { id: { in: records.map(({ id }) => id) } };
  const stored = await tx.party.findMany({ where, select: { id: true, inn: true, formerInns: true } });
  const inns = new Map(stored.map(({ id, inn, formerInns }) => [id, formerInns.concat(inn ?? [])]));
  await tx.party.deleteMany({ where });
  await tx.party.createMany({
    data: records.map((record) => ({
      ...record,
      formerInns: record.erasedAt ? [] : (inns.get(record.id) ?? []).filter((inn) => inn !== record.inn),
      contractDate: record.contractDate === null ? null : new Date(record.contractDate),
    })),
  });
}

export async function formerHoldersOf(db: Queries, inns: readonly string[]): Promise<string[]> {
  if (inns.length === 0) return [];
  const where = { formerInns: { hasSome: [...inns] }, id: { not: OUR_ID } };
  return (await db.party.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

export async function lastEditorOf(db: Queries, id: string, field: RecordField): Promise<string | undefined> {
  const where = { entityType: 'party', entityId: id, action: 'party-edited', field };
  return (await db.auditEntry.findFirst({ where, orderBy: { id: 'desc' }, select: { actorId: true } }))?.actorId;
}

export async function formerInnsOf(db: Queries, id: string): Promise<string[]> {
  return (await db.party.findUnique({ where: { id }, select: { formerInns: true } }))?.formerInns ?? [];
}

export async function erasedAmong(db: Queries, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM party WHERE id = ANY(${ids}::uuid[]) AND erased_at IS NOT NULL`;
  return new Set(rows.map(({ id }) => id));
}
