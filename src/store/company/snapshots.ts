import type { Queries } from '../database.js';
import type { PayoutCompanySnapshot } from '../generated/client.js';

export async function insertPayoutSnapshot(tx: Queries, snapshot: PayoutCompanySnapshot): Promise<void> {
  await tx.payoutCompanySnapshot.createMany({ data: snapshot });
}
