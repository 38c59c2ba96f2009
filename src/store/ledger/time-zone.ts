import type { Queries } from '../database.js';

/** Null in a database that had entries before the zone was stored. */
export async function storedTimeZone(db: Queries): Promise<string | null> {
  return (await db.books.findFirst())?.timeZone ?? null;
}

/** Of a database from before the zone was stored: whether it has entries, or corrections that a migration makes them of. */
export async function hasEntriesInNoZone(db: Queries): Promise<boolean> {
  const has = async (table: string): Promise<boolean> =>
    (await db.$executeRaw`SELECT WHERE to_regclass(${table}) IS NOT NULL`) > 0;
  if (await has('books')) return false;
  if (await has('ledger_entry')) return (await db.$executeRaw`SELECT FROM ledger_entry LIMIT 1`) > 0;
  if (!(await has('adjustment'))) return false;
  return (await db.$executeRaw`SELECT FROM adjustment WHERE kind = 'Correction' AND status = 'Approved' LIMIT 1`) > 0;
}

/** Keeps another process's, if that came first. */
export async function insertTimeZone(db: Queries, timeZone: string): Promise<void> {
  await db.books.createMany({ data: { timeZone }, skipDuplicates: true });
}

export async function replaceTimeZone(tx: Queries, timeZone: string): Promise<void> {
  await tx.books.updateMany({ data: { timeZone } });
}

/** Until the zone was stored, a debt was dated on the day when it was raised. So these show in which zone the books were kept. */
export function latestDebtsRaised(db: Queries, take: number): Promise<{ recordedAt: Date; documentDate: Date }[]> {
  const select = { recordedAt: true, documentDate: true };
  return db.ledgerEntry.findMany({ where: { kind: 'DebtRaised' }, select, orderBy: { number: 'desc' }, take });
}
