import { z } from 'zod';
import { actsFor, grantedNames, PLATFORM, userId } from '../contracts/access.js';
import { describeProblems } from '../contracts/primitives.js';
import { saying } from '../contracts/wording.js';
import { PERMISSIONS, type Principal } from '../domain/access.js';
import { Refusal } from '../domain/refusal.js';
import { USER_ROLE_NAMES, USER_ROLES, type UserRole } from '../domain/roles.js';
import type { Phrase } from '../language/phrase.js';
import { accessText } from '../messages/access.js';
import { fieldText } from '../messages/fields.js';

/** The names under which an issuer's tokens say who their bearer is, and what they may do. */
export interface ClaimSettings {
  user: string;
  actsFor: string;
  permissions: string;
  email: string;
  /** Without it, no role counts: an issuer's `operator` may be another application's. */
  roles: string | undefined;
  rolePrefix: string;
  /** Whether `scope` stands in for missing permissions. Some issuers put in it whatever was asked for. */
  trustsScope: boolean;
}

/** The claims in which issuers name a user. */
const USER_CLAIMS = ['sub', 'oid', 'preferred_username', 'upn', 'email'];

const address = z.email({ pattern: z.regexes.unicodeEmail }).max(254);

/** A role's name may hold spaces, so one string is one role. */
const roleNames = z
  .union([z.array(z.string()), z.string().transform((name) => [name])], saying(fieldText.listOfNames()))
  .default([]);

/** The caller has verified the token. One that names neither a company nor a role is never taken for the platform's. */
export function principalOf(payload: object, claims: ClaimSettings): Principal {
  const id = readClaim(payload, claims.user, userId);
  const roles = rolesIn(payload, claims);
  if (claims.roles !== undefined && roles.length === 0 && findClaim(payload, claims.actsFor) === undefined)
    throw invalidToken(accessText.noRole({ roles: claims.roles, actsFor: claims.actsFor }));
  const party = readClaim(payload, claims.actsFor, roles.length > 0 ? actsFor.default(PLATFORM) : actsFor);
  const byName =
    readClaim(payload, claims.permissions, grantedNames) ??
    (claims.trustsScope ? readClaim(payload, 'scope', grantedNames) : undefined);
  const byRole = party === PLATFORM ? roles.flatMap((role) => USER_ROLES[role]) : [];
  const granted = [...(byName ?? []), ...byRole];
  const otherIds = USER_CLAIMS.flatMap((name) => userId.safeParse(findClaim(payload, name)).data ?? []).filter(
    (other) => other !== id,
  );
  const isUnverified = [false, 'false'].includes(findClaim(payload, 'email_verified') as boolean | string);
  const email = isUnverified ? undefined : address.safeParse(findClaim(payload, claims.email)).data;
  return {
    id,
    ...(email && { email }),
    ...(otherIds.length > 0 && { otherIds }),
    companyId: party === PLATFORM ? null : party,
    permissions: PERMISSIONS.filter((name) => granted.includes(name)),
  };
}

function rolesIn(payload: object, { roles, rolePrefix }: ClaimSettings): UserRole[] {
  const held = roles === undefined ? [] : readClaim(payload, roles, roleNames);
  return USER_ROLE_NAMES.filter((role) => held.includes(rolePrefix + role));
}

function readClaim<Schema extends z.ZodType>(payload: object, name: string, schema: Schema): z.output<Schema> {
  const claim = schema.safeParse(findClaim(payload, name));
  if (claim.success) return claim.data;
  throw invalidToken(accessText.faultyClaim({ claim: name, fault: describeProblems(claim.error) }));
}

/** A dot leads into an object, as in `realm_access.roles`, or is part of a key, as in a URL. The longest key wins. */
function findClaim(within: unknown, name: string): unknown {
  if (typeof within !== 'object' || within === null) return undefined;
  const [match] = Object.entries(within as Record<string, unknown>)
    .filter(([key]) => name === key || name.startsWith(`${key}.`))
    .sort(([one], [other]) => other.length - one.length);
  if (!match) return undefined;
  const [key, value] = match;
  return key === name ? value : findClaim(value, name.slice(key.length + 1));
}

export function invalidToken(fault: Phrase): Refusal {
  return new Refusal('forbidden', 'REWARDS_TOKEN_INVALID', accessText.tokenRefused({ fault }));
}
