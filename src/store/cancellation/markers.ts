import type { Queries } from '../database.js';
import type { CancellationMarker } from '../generated/client.js';

export type { CancellationMarker };

export async function insertMarker(tx: Queries, marker: CancellationMarker): Promise<void> {
  await tx.cancellationMarker.createMany({ data: marker });
}
