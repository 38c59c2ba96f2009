import { createServer, type Server } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT, type JWTPayload } from 'jose';
import { accessSettings } from '../../src/app/settings/access.js';
import { tokenVerifier, type VerifyToken } from '../../src/gateways/access-tokens.js';

const trusted = await generateKeyPair('RS256');
const stranger = await generateKeyPair('RS256');
const jwks = JSON.stringify({ keys: [await exportJWK(trusted.publicKey)] });
const now = Math.floor(Date.now() / 1000);
const claims = { iss: 'id', aud: 'pin-rewards', exp: now + 600, sub: 'ops-17', acts_for: 'platform' };

const signed = (changes: JWTPayload, key = trusted.privateKey) =>
  new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'RS256' }).sign(key);

let issuer: Server;
let verify: VerifyToken;

function verifierOf(path: string, more = {}): VerifyToken {
  const { port } = issuer.address() as AddressInfo;
  return tokenVerifier(
    accessSettings({ REWARDS_JWKS: `http://127.0.0.1:${port}${path}`, REWARDS_TOKEN_ISSUER: 'id', ...more }),
  );
}

beforeAll(async () => {
  issuer = createServer(({ url }, response) => response.writeHead(url === '/jwks' ? 200 : 502).end(jwks));
  await once(issuer.listen(0, '127.0.0.1'), 'listening');
  verify = verifierOf('/jwks');
});

afterAll(() => void issuer.close());

test('scope grants only where it is trusted, and never beside permissions; unknown names are ignored', async () => {
  const scope = 'openid tasks:read';
  const token = await signed({ permissions: ['deals:read', 'other:thing'], scope });
  const trusting = verifierOf('/jwks', { REWARDS_TOKEN_TRUST_SCOPE: 'true' });
  expect(await trusting(token)).toEqual({ id: 'ops-17', companyId: null, permissions: ['deals:read'] });
  expect((await trusting(await signed({ permissions: [], scope }))).permissions).toEqual([]);
  expect((await trusting(await signed({ scope }))).permissions).toEqual(['tasks:read']);
  expect((await verify(await signed({ scope }))).permissions).toEqual([]);
});

test("a company's GUID is read as .NET writes it", async () => {
  const { companyId } = await verify(await signed({ acts_for: '{181C0000-6393-3630-36A4-08DAF4E7C6DA}' }));
  expect(companyId).toBe('181c0000-6393-3630-36a4-08daf4e7c6da');
});

test.each<[string, () => Promise<string> | string, string]>([
  ['has expired', () => signed({ exp: now - 60 }), 'it has expired'],
  ['never expires', () => signed({ exp: undefined }), 'its exp claim'],
  ['is from another issuer', () => signed({ iss: 'other' }), 'its iss claim'],
  ['is for another audience', () => signed({ aud: 'other' }), 'its aud claim'],
  ['does not say for whom it acts', () => signed({ acts_for: undefined }), 'acts_for must be'],
  ["takes the service's own name", () => signed({ sub: 'system:rewards' }), 'sub is reserved'],
  ["has a stranger's signature", () => signed({}, stranger.privateKey), 'no trusted key'],
  ['has no signature', () => new UnsecuredJWT(claims).encode(), 'no trusted key'],
  [
    'uses a shared secret',
    () => new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(new TextEncoder().encode(jwks)),
    'no trusted key',
  ],
  ['is not a JWT', () => 'abc', 'not a JWT'],
])('a token that %s is refused', async (_name, token, cause) => {
  await expect(verify(await token())).rejects.toMatchObject({
    code: 'REWARDS_TOKEN_INVALID',
    message: expect.stringContaining(cause),
  });
});

test('an issuer that is down is not blamed on the token', async () => {
  await expect(verifierOf('/down')(await signed({}))).rejects.toMatchObject({ code: 'REWARDS_SIGN_IN_UNAVAILABLE' });
});

test.each([
  [{ REWARDS_JWKS: 'http://id.invalid/jwks', REWARDS_TOKEN_ISSUER: 'id' }, 'REWARDS_JWKS must use https'],
  [{ REWARDS_JWKS: 'https://id.invalid/jwks' }, 'REWARDS_TOKEN_ISSUER must be set'],
  [{ REWARDS_JWKS: 'package.json', REWARDS_TOKEN_ISSUER: 'id' }, 'not a JSON Web Key Set'],
])('the settings %j are refused', (environment, cause) => {
  expect(() => accessSettings(environment)).toThrow(cause);
});
