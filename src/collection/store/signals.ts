import type { Queries } from '../../store/database.js';

/** For a change that no trigger sees. */
export async function queueSignal(tx: Queries, partyId: string): Promise<void> {
  await tx.collectionSignal.createMany({ data: { partyId } });
}

/** In the order of their IDs. */
export async function debtorsOwedSignals(db: Queries, after: string | undefined, take: number): Promise<string[]> {
  const where = after ? { partyId: { gt: after } } : {};
  const rows = await db.collectionSignal.groupBy({ by: 'partyId', where, orderBy: { partyId: 'asc' }, take });
  return rows.map(({ partyId }) => partyId);
}

export async function signalsOwedTo(db: Queries, partyId: string): Promise<bigint[]> {
  return (await db.collectionSignal.findMany({ where: { partyId } })).map(({ id }) => id);
}

export async function deleteSignals(db: Queries, ids: bigint[]): Promise<void> {
  await db.collectionSignal.deleteMany({ where: { id: { in: ids } } });
}
