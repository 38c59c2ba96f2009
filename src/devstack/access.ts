import { calculateJwkThumbprint, exportJWK, exportPKCS8, generateKeyPair, importPKCS8, SignJWT } from 'jose';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { DEFAULT_AUDIENCE } from '../app/settings/access.js';
import type { Environment } from '../app/settings/read.js';
import { PLATFORM } from '../contracts/access.js';
import type { Principal } from '../domain/access.js';
import { Refusal } from '../domain/refusal.js';
import { forOperator } from '../messages/operator.js';

const ALGORITHM = 'ES256';
const ISSUER = 'urn:pin-rewards:local';
const PRIVATE_KEY_FILE = 'signing-key.pem';

export type LocalAccess = Record<'REWARDS_JWKS' | 'REWARDS_TOKEN_ISSUER', string>;

/** Makes a signing key under `dataDirectory`, unless it has one, and returns the settings that trust it. */
export async function ensureLocalKey(dataDirectory: string): Promise<LocalAccess> {
  const directory = resolve(dataDirectory, 'access');
  const jwksFile = join(directory, 'jwks.json');
  if (!existsSync(jwksFile)) {
    const { privateKey, publicKey } = await generateKeyPair(ALGORITHM, { extractable: true });
    const jwk = await exportJWK(publicKey);
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await writeFile(join(directory, PRIVATE_KEY_FILE), await exportPKCS8(privateKey), { mode: 0o600 });
    await writeFile(jwksFile, JSON.stringify({ keys: [{ ...jwk, kid: await calculateJwkThumbprint(jwk) }] }));
  }
  return { REWARDS_JWKS: jwksFile, REWARDS_TOKEN_ISSUER: ISSUER };
}

export function trustsLocalKey(environment: Environment): environment is Environment & LocalAccess {
  return environment.REWARDS_TOKEN_ISSUER === ISSUER && environment.REWARDS_JWKS !== undefined;
}

/** Signs with the key that `ensureLocalKey` made. */
export async function localToken(environment: Environment, principal: Principal, expiresAt: Date): Promise<string> {
  if (!trustsLocalKey(environment)) {
    const cause = 'Only a local stack has a key to sign with. Start one with `rewards dev`, or ask your own issuer.';
    throw new Refusal('not-found', 'REWARDS_NO_LOCAL_KEY', forOperator(cause));
  }
  const pem = await readFile(join(dirname(environment.REWARDS_JWKS), PRIVATE_KEY_FILE), 'utf8');
  const { companyId, permissions, email } = principal;
  return new SignJWT({ acts_for: companyId ?? PLATFORM, permissions, email })
    .setProtectedHeader({ alg: ALGORITHM })
    .setSubject(principal.id)
    .setIssuer(ISSUER)
    .setAudience(environment.REWARDS_TOKEN_AUDIENCE?.trim() ?? DEFAULT_AUDIENCE)
    .setJti(randomUUID())
    .setIssuedAt()
    .setExpirationTime(expiresAt)
    .sign(await importPKCS8(pem, ALGORITHM));
}
