import type { Actor } from '../../domain/audit.js';
import { faultyField, Refusal } from '../../domain/refusal.js';
import type { Phrase } from '../../language/phrase.js';
import { fieldText } from '../../messages/fields.js';
import { depositText } from '../messages/deposits.js';

interface Owned {
  companyId: string | null;
  createdBy: string;
  createdByMerchant: boolean;
}

type User = Pick<Actor, 'id'> & { companyId?: string | null };

/** Platform users configure anything; a merchant's user, only a SUB MID that they created themselves. */
export function mayConfigure({ id, companyId }: User, subMid: Owned): boolean {
  return !companyId || (subMid.createdByMerchant && subMid.companyId === companyId && subMid.createdBy === id);
}

export function requireCreator(user: User, subMid: Owned): void {
  if (!mayConfigure(user, subMid)) throw new Refusal('forbidden', 'REWARDS_NOT_CREATOR', depositText.notCreator());
}

/** A merchant neither changes what is locked, nor locks or unlocks anything. */
export function requireUnlocked({ companyId }: User, what: Phrase, ...locks: (boolean | undefined)[]): void {
  if (companyId && locks.includes(true)) throw new Refusal('forbidden', 'REWARDS_LOCKED', depositText.locked({ what }));
}

/** The merchant that a request is about: a company's user's own, or the one that a platform user names. */
export function merchantOf({ companyId }: User, named: string | undefined): string {
  const merchant = named ?? companyId;
  if (!merchant) throw faultyField('companyId', fieldText.missing());
  if (companyId && merchant !== companyId)
    throw new Refusal('forbidden', 'REWARDS_OTHER_COMPANY', depositText.otherCompany());
  return merchant;
}
