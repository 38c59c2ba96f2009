import type { Phrase } from '../language/phrase.js';
import { accessText } from '../messages/access.js';
import type { Actor, Via } from './audit.js';
import { found, Refusal } from './refusal.js';

export const PERMISSIONS = [
  'deals:read',
  'accruals:write',
  'accruals:import',
  'payouts:write',
  'payouts:override',
  'tasks:read',
  'tasks:write',
  'corrections:propose',
  'corrections:approve',
  'repayments:write',
  'refunds:write',
  'debts:dispute',
  'collection:write',
  'periods:close',
  'ledger:read',
  'exports:read',
  'audit:read',
  'companies:read',
  'parties:read',
  'parties:write',
  'parties:erase',
  'dead-letters:read',
  'dead-letters:redrive',
  'lineage:read',
  'reconciliation:run',
  'shadow:write',
  'staff:write',
  'deposits:read',
  'deposits:create',
  'routing:write',
  'rates:write',
  'velocity:read',
  'velocity:write',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** Someone whose token has been checked. */
export interface Principal {
  id: string;
  permissions: Permission[];
  /** Null for a platform user. */
  companyId: string | null;
  /** What else the token calls its bearer. One of these was the ID, if the setting that chooses it has been changed. */
  otherIds?: string[];
  /** Absent unless the token has one that its issuer does not call unverified. */
  email?: string;
}

export interface AccessRule {
  /** Null admits anyone who is signed in. */
  permission: Permission | null;
  /** Also admits a company's users. The operation must then keep them to what is their company's. */
  companies?: boolean;
}

export function requireAccess(principal: Principal, { permission, companies }: AccessRule): void {
  if (permission !== null && !principal.permissions.includes(permission))
    throw new Refusal('forbidden', 'REWARDS_PERMISSION_MISSING', accessText.needsPermission({ permission }));
  if (principal.companyId !== null && !companies)
    throw new Refusal('forbidden', 'REWARDS_PLATFORM_ONLY', accessText.platformOnly());
}

/** For what helps to read other answers. An issuer may sign in many people to whom it has granted nothing. */
export function requireAnyPermission({ permissions }: Principal): void {
  if (permissions.length === 0)
    throw new Refusal('forbidden', 'REWARDS_PERMISSION_MISSING', accessText.needsAnyPermission());
}

/** To a company's user, what is another party's does not exist. */
export function requireOwn({ companyId }: Principal, partyId: string | undefined, what: Phrase): void {
  found(companyId === null || companyId === partyId ? partyId : null, what);
}

export function actorOf({ id, companyId, otherIds }: Principal, via: Via): Actor {
  return { id, via, verified: true, ...(companyId !== null && { companyId }), ...(otherIds && { otherIds }) };
}
