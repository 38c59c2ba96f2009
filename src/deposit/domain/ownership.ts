import type { Actor } from '../../domain/audit.js';
import { invalidField, Refusal } from '../../domain/refusal.js';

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
  if (!mayConfigure(user, subMid))
    throw new Refusal('forbidden', 'REWARDS_NOT_CREATOR', 'You may configure only a SUB MID that you created.');
}

/** A merchant neither changes what is locked, nor locks or unlocks anything. */
export function requireUnlocked({ companyId }: User, what: string, ...locks: (boolean | undefined)[]): void {
  if (companyId && locks.includes(true))
    throw new Refusal(
      'forbidden',
      'REWARDS_LOCKED',
      `Only the platform can lock ${what}, or change it once it is locked.`,
    );
}

/** The merchant that a request is about: a company's user's own, or the one that a platform user names. */
export function merchantOf({ companyId }: User, named: string | undefined): string {
  const merchant = named ?? companyId;
  if (!merchant) throw invalidField('companyId is missing');
  if (companyId && merchant !== companyId)
    throw new Refusal('forbidden', 'REWARDS_OTHER_COMPANY', 'You may act only for your own company.');
  return merchant;
}
