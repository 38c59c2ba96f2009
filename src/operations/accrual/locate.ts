import { found } from '../../domain/refusal.js';
import { findOwners, lockDeal, type Deal } from '../../store/accrual/deals.js';
import type { Work } from '../work.js';

/** Locks the deal that an accrual or a distribution line belongs to. */
export async function lockDealOf(work: Work, id: string, what: string): Promise<Deal> {
  const [owner] = await findOwners(work.tx, [id]);
  return lockDeal(work.tx, found(owner, `${what} ${id}`).dealId);
}
