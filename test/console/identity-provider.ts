import { createHash, randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fastify } from 'fastify';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { createCertificate } from '../../src/devstack/certificate.js';

type Fields = Record<string, string>;

const CLIENT = { id: 'console', secret: 'known-to-both' };

export type IdentityProvider = Awaited<ReturnType<typeof startIdentityProvider>>;

/** A small OpenID provider on loopback. It asks nobody for a password, but checks the client's secret and PKCE. */
export async function startIdentityProvider() {
  const folder = await mkdtemp(join(tmpdir(), 'rewards-provider-'));
  await mkdir(join(folder, 'logs'));
  const { certificateFile, keyStoreFile } = await createCertificate(folder, {});
  const keyStore = await readFile(keyStoreFile);
  const { privateKey, publicKey } = await generateKeyPair('RS256');
  const server = fastify({ https: { key: keyStore, cert: keyStore }, forceCloseConnections: true });
  const requests = new Map<string, Fields>();
  /** What the next sign-in gets: claims of its tokens, and fields of the redirect. */
  const next = { claims: {}, answer: {} };

  const sign = (audience: string, claims: object) =>
    new SignJWT({ sub: 'fin-4', ...claims })
      .setProtectedHeader({ alg: 'RS256' })
      .setIssuer(issuer)
      .setAudience(audience)
      .setIssuedAt()
      .setExpirationTime('1h')
      .sign(privateKey);

  server.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_request, body, done) =>
    done(null, Object.fromEntries(new URLSearchParams(String(body)))),
  );
  server.get('/.well-known/openid-configuration', () => ({
    issuer,
    authorization_endpoint: `${issuer}/authorize`,
    token_endpoint: `${issuer}/token`,
    jwks_uri: `${issuer}/keys`,
  }));
  server.get('/keys', async () => ({ keys: [await exportJWK(publicKey)] }));
  server.get<{ Querystring: Fields }>('/authorize', ({ query }, reply) => {
    const code = randomUUID();
    requests.set(code, query);
    return reply.redirect(
      `${query.redirect_uri}?${new URLSearchParams({ code, state: query.state!, ...next.answer })}`,
    );
  });
  server.post<{ Body: Fields }>('/token', async ({ body, headers }, reply) => {
    const request = requests.get(body.code!);
    requests.delete(body.code!);
    const isGranted =
      decodeURIComponent(atob(headers.authorization!.replace('Basic ', ''))) === `${CLIENT.id}:${CLIENT.secret}` &&
      request?.code_challenge === createHash('sha256').update(body.code_verifier!).digest('base64url') &&
      request.redirect_uri === body.redirect_uri;
    if (!isGranted) return reply.code(400).send({ error: 'invalid_grant' });
    const claims = { acts_for: 'platform', scope: 'tasks:read lineage:read', ...next.claims };
    return {
      token_type: 'Bearer',
      access_token: await sign('pin-rewards', claims),
      id_token: await sign(CLIENT.id, { nonce: request.nonce, ...next.claims }),
    };
  });
  const { port } = new URL(await server.listen({ host: '127.0.0.1', port: 0 }));
  // By name, so that the browser takes it for another site than the console's.
  const issuer = `https://localhost:${port}`;

  return {
    next,
    environment: {
      NODE_EXTRA_CA_CERTS: certificateFile,
      REWARDS_TOKEN_ISSUER: issuer,
      REWARDS_JWKS: `${issuer}/keys`,
      REWARDS_OIDC_CLIENT_ID: CLIENT.id,
      REWARDS_OIDC_CLIENT_SECRET: CLIENT.secret,
    },
    async stop() {
      await server.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
