import type { Day } from '../../domain/ledger/days.js';
import type { Queries } from '../../store/database.js';
import type { CollectionPause } from '../../store/generated/client.js';

/** Null if the debtor has none, or its last day is over. */
export function findPause(db: Queries, partyId: string, today: Day): Promise<CollectionPause | null> {
  return db.collectionPause.findFirst({ where: { partyId, until: { gte: new Date(today) } } });
}

export async function savePause(tx: Queries, pause: CollectionPause): Promise<void> {
  await tx.collectionPause.upsert({ where: { partyId: pause.partyId }, create: pause, update: pause });
}

export async function deletePause(tx: Queries, partyId: string): Promise<void> {
  await tx.collectionPause.deleteMany({ where: { partyId } });
}
