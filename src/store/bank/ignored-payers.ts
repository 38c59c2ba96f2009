import type { Queries } from '../database.js';
import type { IgnoredPayer } from '../generated/client.js';

export function listIgnoredPayers(db: Queries): Promise<IgnoredPayer[]> {
  return db.ignoredPayer.findMany({ orderBy: { inn: 'asc' } });
}

export async function ignoredAmong(db: Queries, inns: string[]): Promise<string[]> {
  return (await db.ignoredPayer.findMany({ where: { inn: { in: inns } } })).map(({ inn }) => inn);
}

/** False if it is ignored already. */
export async function insertIgnoredPayer(tx: Queries, payer: IgnoredPayer): Promise<boolean> {
  return (await tx.ignoredPayer.createMany({ data: payer, skipDuplicates: true })).count > 0;
}

/** False if it is not ignored. */
export async function deleteIgnoredPayer(tx: Queries, inn: string): Promise<boolean> {
  return (await tx.ignoredPayer.deleteMany({ where: { inn } })).count > 0;
}
