import type { FreshnessView, Lineage } from '../../contracts/lineage.js';
import { completeAsOf, freshnessOf } from '../../domain/lineage.js';
import type { Queries } from '../../store/database.js';
import { watermarksOf } from '../../store/lineage.js';

/** Read this before the data that it describes: the data is then at least as new as the answer says. */
export async function freshnessOfLineage(db: Queries, lineage: Lineage, now = new Date()): Promise<FreshnessView> {
  const asOf = lineage.fedBy ? completeAsOf(await watermarksOf(db, lineage.lineageId)) : now;
  return freshnessOf(asOf, lineage.freshnessSlaSeconds, now);
}
