import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Provider from 'oidc-provider';
import { createCertificate } from '../../../src/devstack/certificate.js';
import { accountOf } from '../../../src/devstack/data-folder.js';
import { choosePorts, HOST } from '../../../src/devstack/ports.js';
import { prepareKafka } from '../../../src/devstack/servers/kafka.js';

const AUDIENCE = 'kafka';
export const CLIENT_SECRET = `s3cret+/= ${randomUUID()}`;

/** Takes each client's name, which is also its Kafka principal, with the life of its tokens in seconds. */
async function startProvider(clients: Record<string, number>) {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const issuer = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
  const provider = new Provider(issuer, {
    jwks: { keys: [key] },
    cookies: { keys: [randomUUID()] },
    clients: Object.keys(clients).map((client_id) => ({
      client_id,
      client_secret: CLIENT_SECRET,
      grant_types: ['client_credentials'],
      response_types: [],
    })),
    ttl: { ClientCredentials: (_context, _token, { clientId }) => clients[clientId]! },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        defaultResource: () => 'urn:kafka',
        getResourceServerInfo: ({ oidc }) => ({
          scope: 'kafka',
          audience: String(oidc.body?.audience),
          accessTokenFormat: 'jwt',
        }),
      },
    },
  });
  const state = { issued: [] as { clientId: string; at: number }[], isDown: false };
  provider.on('grant.success', ({ oidc }) => state.issued.push({ clientId: oidc.client!.clientId, at: Date.now() }));
  const answer = provider.callback();
  server.on(
    'request',
    (request, response) => void (state.isDown ? response.writeHead(503).end() : answer(request, response)),
  );
  return Object.assign(state, { issuer, stop: () => void server.close().closeAllConnections() });
}

/** A broker that allows only what its ACLs do, and takes the tokens of a real provider. Its plain listener may do anything. */
export async function startGuardedBroker(clients: Record<string, number>) {
  const folder = await mkdtemp(join(tmpdir(), 'rewards-acl-'));
  await mkdir(join(folder, 'logs'));
  const provider = await startProvider(clients);
  const [ports, account, certificate] = await Promise.all([
    choosePorts(),
    accountOf(folder),
    createCertificate(folder, {}),
  ]);
  const oauth = 'org.apache.kafka.common.security.oauthbearer';
  const keysUrl = `${provider.issuer}/jwks`;
  const broker = await prepareKafka(
    { folder, ports, account, certificate },
    {
      javaOptions: [`-Dorg.apache.kafka.sasl.oauthbearer.allowed.urls=${keysUrl}`],
      properties: {
        'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
        'super.users': 'User:ANONYMOUS',
        'connections.max.reauth.ms': 3_600_000,
        'sasl.enabled.mechanisms': 'OAUTHBEARER',
        'sasl.oauthbearer.jwks.endpoint.url': keysUrl,
        'sasl.oauthbearer.expected.issuer': provider.issuer,
        'sasl.oauthbearer.expected.audience': AUDIENCE,
        'listener.name.secure.oauthbearer.sasl.jaas.config': `${oauth}.OAuthBearerLoginModule required;`,
        'listener.name.secure.oauthbearer.sasl.server.callback.handler.class': `${oauth}.OAuthBearerValidatorCallbackHandler`,
      },
    },
  );
  await broker.start();

  return {
    provider,
    asAdministrator: { KAFKA_BROKERS: `${HOST}:${ports.kafka}` },
    as: (client: string) => ({
      KAFKA_BROKERS: `${HOST}:${ports.kafkaSecure}`,
      KAFKA_TLS_CA_FILE: certificate.certificateFile,
      KAFKA_SASL_MECHANISM: 'OAUTHBEARER',
      KAFKA_OAUTH_TOKEN_URL: `${provider.issuer}/token`,
      KAFKA_OAUTH_CLIENT_ID: client,
      KAFKA_OAUTH_CLIENT_SECRET: CLIENT_SECRET,
      // This provider decodes the credentials, and would read the secret's plus as a space.
      KAFKA_OAUTH_URLENCODE: 'true',
      KAFKA_OAUTH_SCOPE: 'kafka',
      KAFKA_OAUTH_AUDIENCE: AUDIENCE,
      KAFKA_OAUTH_EXTENSIONS: 'logicalCluster=lkc-1, identityPoolId=pool-1',
    }),
    /** What the authorizer has logged of this client's refused requests. */
    denials: async (client: string) =>
      (await readFile(join(folder, 'logs', 'kafka.log'), 'utf8'))
        .split('\n')
        .filter((line) => line.includes(`User:${client} is Denied`)),
    async stop() {
      await broker.kill();
      provider.stop();
      await rm(folder, { recursive: true });
    },
  };
}
