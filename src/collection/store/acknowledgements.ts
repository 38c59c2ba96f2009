import type { Queries } from '../../store/database.js';
import type { Acknowledgement } from '../../store/generated/client.js';

// Writers hold the debtor's lock.

export type { Acknowledgement };

export function findAcknowledgement(db: Queries, id: string): Promise<Acknowledgement | null> {
  return db.acknowledgement.findUnique({ where: { id } });
}

/** Those that have not been withdrawn, the latest first. */
export function standingAcknowledgements(db: Queries, debtIds: string[]): Promise<Acknowledgement[]> {
  return db.acknowledgement.findMany({
    where: { debtId: { in: debtIds }, withdrawnAt: null },
    orderBy: [{ acknowledgedOn: 'desc' }, { recordedAt: 'desc' }],
  });
}

export async function insertAcknowledgement(tx: Queries, data: Omit<Acknowledgement, 'withdrawnAt'>): Promise<void> {
  await tx.acknowledgement.createMany({ data });
}

export async function markWithdrawn(tx: Queries, id: string, withdrawnAt: Date): Promise<void> {
  await tx.acknowledgement.updateMany({ where: { id }, data: { withdrawnAt } });
}
