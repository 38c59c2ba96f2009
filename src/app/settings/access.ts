import { z } from 'zod';
import type { AccessSettings } from '../../gateways/access-tokens.js';
import type { ClaimSettings } from '../../gateways/token-claims.js';
import { LOOPBACK } from './environment.js';
import { fileContents, flag, readSettings, wholeNumber, type Environment } from './read.js';

/** Keys and money travel in clear only inside one machine. */
export const secureUrl = z
  .url({ protocol: /^https?$/, error: 'must be an https URL' })
  .transform((text) => new URL(text))
  .refine((url) => url.protocol === 'https:' || LOOPBACK.includes(url.hostname), 'must use https, except on loopback');

const keySet = z.object({ keys: z.array(z.looseObject({ kty: z.string() })).min(1) });

const keySetFile = fileContents.transform((bytes, { issues }) => {
  try {
    return keySet.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    issues.push({ code: 'custom', input: '', message: 'names a file that is not a JSON Web Key Set' });
    return z.NEVER;
  }
});

export const DEFAULT_AUDIENCE = 'pin-rewards';

/** There is no default key: with no `REWARDS_JWKS`, there are no settings. */
export function accessSettings(environment: Environment): AccessSettings | undefined {
  const source = environment.REWARDS_JWKS?.trim();
  if (!source) return undefined;
  const variables = z.object({
    REWARDS_JWKS: source.includes('://') ? secureUrl : keySetFile,
    REWARDS_JWKS_GRACE_MINUTES: wholeNumber(0, 1440).default(60),
    REWARDS_TOKEN_ISSUER: z.string({ error: 'must be set together with REWARDS_JWKS' }),
    REWARDS_TOKEN_AUDIENCE: z.string().default(DEFAULT_AUDIENCE),
  });
  const given = readSettings(variables, environment);
  return {
    jwks: given.REWARDS_JWKS,
    jwksGraceMs: given.REWARDS_JWKS_GRACE_MINUTES * 60_000,
    issuer: given.REWARDS_TOKEN_ISSUER,
    audience: given.REWARDS_TOKEN_AUDIENCE,
    claims: claimSettings(environment),
  };
}

const claimVariables = z
  .object({
    REWARDS_TOKEN_USER_CLAIM: z.string().default('sub'),
    REWARDS_TOKEN_ACTS_FOR_CLAIM: z.string().default('acts_for'),
    REWARDS_TOKEN_PERMISSIONS_CLAIM: z.string().default('permissions'),
    REWARDS_TOKEN_EMAIL_CLAIM: z.string().default('email'),
    REWARDS_TOKEN_ROLES_CLAIM: z.string().optional(),
    REWARDS_TOKEN_ROLE_PREFIX: z.string().default(''),
    REWARDS_TOKEN_TRUST_SCOPE: flag.default(false),
  })
  .refine((given) => !given.REWARDS_TOKEN_ROLE_PREFIX || given.REWARDS_TOKEN_ROLES_CLAIM, {
    path: ['REWARDS_TOKEN_ROLES_CLAIM'],
    error: 'must be set together with REWARDS_TOKEN_ROLE_PREFIX',
  });

export function claimSettings(environment: Environment): ClaimSettings {
  const given = readSettings(claimVariables, environment);
  return {
    user: given.REWARDS_TOKEN_USER_CLAIM,
    actsFor: given.REWARDS_TOKEN_ACTS_FOR_CLAIM,
    permissions: given.REWARDS_TOKEN_PERMISSIONS_CLAIM,
    email: given.REWARDS_TOKEN_EMAIL_CLAIM,
    roles: given.REWARDS_TOKEN_ROLES_CLAIM,
    rolePrefix: given.REWARDS_TOKEN_ROLE_PREFIX,
    trustsScope: given.REWARDS_TOKEN_TRUST_SCOPE,
  };
}
