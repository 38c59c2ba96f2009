import { branchOf, type Branch } from '../../domain/accrual/accrual.js';
import { found, Refusal } from '../../domain/refusal.js';
import type { Phrase } from '../../language/phrase.js';
import { accrualText } from '../../messages/accruals.js';
import { thingText } from '../../messages/things.js';
import { accrualIn, findOwners, readDeal, type Commission, type Referral } from '../../store/accrual/deals.js';
import { lockBooks, lockBooksOfAll, type DealBooks } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';
import type { Work } from '../work.js';

/** Locks the deal that an accrual or a distribution line belongs to. */
export async function lockDealOf(work: Work, id: string, what: Phrase): Promise<DealBooks> {
  const [owner] = await findOwners(work.tx, [id]);
  return lockBooks(work.tx, found(owner, thingText.withId({ what, id })).dealId);
}

export async function lockAccrual(
  work: Work,
  id: string,
): Promise<{ deal: DealBooks; accrual: Commission | Referral }> {
  const deal = await lockDealOf(work, id, thingText.anAccrual());
  return { deal, accrual: found(accrualIn(deal, id), thingText.accrual({ accrual: id })) };
}

/** It takes no lock, so the operation that follows can take its locks in their order. */
export async function addressOfAccrual(db: Queries, id: string): Promise<{ dealId: string; branch: Branch }> {
  const [owner] = await findOwners(db, [id]);
  const accrual = found(owner && accrualIn(await readDeal(db, owner.dealId), id), thingText.accrual({ accrual: id }));
  if (accrual.voided) throw new Refusal('conflict', 'REWARDS_WRONG_STATUS', accrualText.voided({ accrual: id }));
  return { dealId: accrual.dealId, branch: branchOf(accrual) };
}

export interface LockedCommission {
  deal: DealBooks;
  accrual: Commission;
}

function commissionIn(deal: DealBooks, id: string): LockedCommission {
  const accrual = accrualIn(deal, id);
  return {
    deal,
    accrual: found(accrual && 'lines' in accrual ? accrual : null, thingText.commissionWithId({ accrual: id })),
  };
}

export async function lockCommission(work: Work, id: string): Promise<LockedCommission> {
  return commissionIn(await lockDealOf(work, id, thingText.commission()), id);
}

export async function lockCommissions({ tx }: Work, ids: readonly string[]): Promise<LockedCommission[]> {
  const known = new Map((await findOwners(tx, ids)).map((owner) => [owner.id, owner]));
  const owners = ids.map((id) => found(known.get(id), thingText.withId({ what: thingText.commission(), id })));
  const booksOf = await lockBooksOfAll(tx, owners);
  return owners.map(({ id, dealId }) => commissionIn(booksOf(dealId), id));
}
