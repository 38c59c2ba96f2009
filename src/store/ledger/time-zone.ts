import type { Queries } from '../database.js';

/** Null in a database that had entries before the zone was stored. */
export async function storedTimeZone(db: Queries): Promise<string | null> {
  return (await db.books.findUnique({ where: { id: true } }))?.timeZone ?? null;
}

/** Keeps another process's, if that came first. */
export async function insertTimeZone(db: Queries, timeZone: string): Promise<void> {
  await db.books.createMany({ data: { timeZone }, skipDuplicates: true });
}

export async function replaceTimeZone(tx: Queries, timeZone: string): Promise<void> {
  await tx.books.updateMany({ data: { timeZone } });
}

/** A debt is dated on the day when it is raised, so these show in which zone the books were kept. */
export function latestDebtsRaised(db: Queries, take: number): Promise<{ recordedAt: Date; documentDate: Date }[]> {
  const select = { recordedAt: true, documentDate: true };
  return db.ledgerEntry.findMany({ where: { kind: 'DebtRaised' }, select, orderBy: { number: 'desc' }, take });
}
