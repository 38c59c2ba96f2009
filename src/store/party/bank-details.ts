import type { BankDetails } from '../../domain/party/party.js';
import type { Queries } from '../database.js';
import type { Prisma } from '../generated/client.js';

export interface StoredDetails extends BankDetails {
  /** That of their proposal. */
  id: string;
  partyId: string;
}

/** Erased ones are left out. */
export async function findBankDetails(db: Queries, where: Prisma.BankDetailsWhereInput): Promise<StoredDetails[]> {
  return (await db.bankDetails.findMany({ where: { ...where, account: { not: null } } })) as StoredDetails[];
}

const byParty = (all: StoredDetails[]): Map<string, StoredDetails> => new Map(all.map((one) => [one.partyId, one]));

export async function currentDetailsOf(db: Queries, partyIds: string[]): Promise<Map<string, StoredDetails>> {
  return byParty(await findBankDetails(db, { partyId: { in: partyIds }, isCurrent: true }));
}

export async function proposedDetailsOf(db: Queries, partyIds: string[]): Promise<Map<string, StoredDetails>> {
  const where = { kind: 'BankDetails', status: 'Planned', partyId: { in: partyIds } } as const;
  const waiting = await db.proposal.findMany({ where, select: { id: true } });
  return byParty(await findBankDetails(db, { id: { in: waiting.map(({ id }) => id) } }));
}

export async function insertBankDetails(tx: Queries, details: StoredDetails): Promise<void> {
  await tx.bankDetails.createMany({ data: details });
}

export async function endCurrent(tx: Queries, partyIds: string[]): Promise<void> {
  const where = { partyId: { in: partyIds }, isCurrent: true };
  await tx.bankDetails.updateMany({ where, data: { isCurrent: false } });
}

export async function makeCurrent(tx: Queries, { id, partyId }: Record<'id' | 'partyId', string>): Promise<void> {
  await endCurrent(tx, [partyId]);
  await tx.bankDetails.updateMany({ where: { id }, data: { isCurrent: true } });
}
