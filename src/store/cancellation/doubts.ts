import { DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import type { Queries } from '../database.js';
import type { DeadLetter } from '../generated/client.js';

// Dead letters that hold payouts.

export function openLettersOfDeals(db: Queries, dealIds: string[]): Promise<DeadLetter[]> {
  return db.deadLetter.findMany({ where: { status: 'Open', dealIds: { hasSome: dealIds } }, orderBy: { id: 'asc' } });
}

/** A producer that has gone wrong can send any number, and a refusal names each. */
const MAX_LETTERS = 20;

/** The newest open ones, so that an override of them never covers a later one. */
export async function lettersNamingNoDeal(db: Queries, consumer: string): Promise<number[]> {
  const where = { consumer, status: 'Open', dealIds: { isEmpty: true } } as const;
  const letters = await db.deadLetter.findMany({ where, orderBy: { id: 'desc' }, take: MAX_LETTERS });
  return letters.map(({ id }) => id).reverse();
}

/** Those with an accrual or a cancellation. A row of `deal` alone proves nothing, since locking any ID makes one. */
export async function storedDealIds(db: Queries, ids: string[]): Promise<string[]> {
  const OR = [{ commissions: { some: {} } }, { referrals: { some: {} } }, { markers: { some: {} } }];
  return (await db.deal.findMany({ where: { id: { in: ids }, OR }, select: { id: true } })).map(({ id }) => id);
}

/** A cancellation that is accepted answers whatever was rejected of its deal before, unless that holds another deal too. */
export async function closeDeadLettersOfDeal(
  tx: Queries,
  dealId: string,
  closing: { closedAt: Date; closedBy: string; closingNote: string },
): Promise<void> {
  await tx.deadLetter.updateMany({
    where: { consumer: DEALS_CONSUMER, aggregateId: dealId, dealIds: { equals: [dealId] }, status: 'Open' },
    data: { ...closing, status: 'Handled' },
  });
}
