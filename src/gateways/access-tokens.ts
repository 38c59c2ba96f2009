import { createLocalJWKSet, errors, jwtVerify, type JSONWebKeySet } from 'jose';
import type { Principal } from '../domain/access.js';
import { Refusal } from '../domain/refusal.js';
import type { Phrase } from '../language/phrase.js';
import { accessText } from '../messages/access.js';
import { issuerKeys } from './issuer-keys.js';
import { invalidToken, principalOf, type ClaimSettings } from './token-claims.js';

export interface AccessSettings {
  jwks: URL | JSONWebKeySet;
  /** How much longer the last good keys from a URL serve while it cannot be read. */
  jwksGraceMs: number;
  issuer: string;
  audience: string;
  claims: ClaimSettings;
}

/** Throws a `Refusal` that says what is wrong with the token. */
export type VerifyToken = (token: string | undefined) => Promise<Principal>;

/** No shared-secret algorithm: a public key must never be able to sign. */
const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA'];
const CLOCK_TOLERANCE_SECONDS = 30;

/** Without settings there is no key to trust, so every token is refused. */
export function tokenVerifier(settings: AccessSettings | undefined): VerifyToken {
  if (!settings) {
    const cause = accessText.notConfigured();
    return () => Promise.reject(new Refusal('forbidden', 'REWARDS_SIGN_IN_NOT_CONFIGURED', cause));
  }
  const { jwks, jwksGraceMs, issuer, audience, claims } = settings;
  const keys = jwks instanceof URL ? issuerKeys(jwks, jwksGraceMs) : createLocalJWKSet(jwks);
  return async (token) => {
    if (!token) throw new Refusal('forbidden', 'REWARDS_TOKEN_MISSING', accessText.noToken());
    const { payload } = await jwtVerify(token, keys, {
      issuer,
      audience,
      algorithms: ALGORITHMS,
      requiredClaims: ['exp'],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => {
      throw error instanceof errors.JOSEError ? invalidToken(faultOf(error)) : error;
    });
    return principalOf(payload, claims);
  };
}

function faultOf(error: errors.JOSEError): Phrase {
  if (error instanceof errors.JWTExpired) return accessText.expired();
  if (error instanceof errors.JWTClaimValidationFailed) return accessText.claimRefused({ claim: error.claim });
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid) return accessText.notAToken();
  return accessText.untrusted();
}
