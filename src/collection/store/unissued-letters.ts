import type { Queries } from '../../store/database.js';
import type { Prisma, UnissuedLetter } from '../../store/generated/client.js';

/** In place of the debtor's earlier ones. The caller holds its lock. */
export async function saveUnissuedLetters(
  tx: Queries,
  partyId: string,
  letters: readonly Omit<UnissuedLetter, 'partyId'>[],
): Promise<void> {
  await tx.unissuedLetter.deleteMany({ where: { partyId } });
  await tx.unissuedLetter.createMany({ data: letters.map(({ kind, currency }) => ({ partyId, kind, currency })) });
}

export function findUnissuedLetters(db: Queries, where: Prisma.UnissuedLetterWhereInput): Promise<UnissuedLetter[]> {
  return db.unissuedLetter.findMany({ where, orderBy: [{ partyId: 'asc' }, { currency: 'asc' }] });
}

export async function countUnissuedLetters(db: Queries): Promise<{ partyId: string; count: number }[]> {
  const groups = await db.unissuedLetter.groupBy({ by: 'partyId', _count: true, orderBy: { partyId: 'asc' } });
  return groups.map(({ partyId, _count }) => ({ partyId, count: _count }));
}
