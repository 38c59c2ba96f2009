import { found } from '../../domain/refusal.js';
import { findOwners, type Commission } from '../../store/accrual/deals.js';
import { lockBooks, type DealBooks } from '../../store/compensation/books.js';
import type { Work } from '../work.js';

/** Locks the deal that an accrual or a distribution line belongs to. */
export async function lockDealOf(work: Work, id: string, what: string): Promise<DealBooks> {
  const [owner] = await findOwners(work.tx, [id]);
  return lockBooks(work.tx, found(owner, `${what} ${id}`).dealId);
}

export async function lockCommission(work: Work, id: string): Promise<{ deal: DealBooks; accrual: Commission }> {
  const deal = await lockDealOf(work, id, 'Commission accrual');
  return { deal, accrual: found(deal.commission?.id === id ? deal.commission : null, `Commission accrual ${id}`) };
}
