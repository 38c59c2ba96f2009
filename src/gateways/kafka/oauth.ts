import type { Mechanism } from 'kafkajs';
import type { ClientAuth } from 'openid-client';
import { log } from '../../telemetry/log.js';

export interface OAuthSettings {
  tokenUrl: URL;
  clientId: string;
  clientSecret: string;
  /** Percent-encodes the ID and the secret, as RFC 6749 asks. Many providers never decode them. */
  encodesCredentials: boolean;
  scope?: string | undefined;
  audience?: string | undefined;
  /** SASL extensions, as `name=value`, such as Confluent Cloud's `logicalCluster`. */
  extensions: string[];
}

interface Token {
  value: string;
  renewAt: number;
  expiresAt: number;
}

const TIMEOUT_SECONDS = 5;
/** For a provider that does not say. */
const ASSUMED_LIFE_SECONDS = 60;
const RENEW_AGAIN_MS = 5000;
const SEPARATOR = '\x01';

/** Its code is the provider's or the broker's own, such as `invalid_client`. */
class OAuthBearerError extends Error {
  constructor(
    override readonly name: 'KafkaTokenNotIssued' | 'KafkaTokenRefused',
    readonly code: string | undefined,
    cause?: unknown,
  ) {
    super(name, { cause });
  }
}

/**
 * SASL/OAUTHBEARER (RFC 7628) with the client credentials grant. kafkajs's own takes the broker's refusal of a token for
 * consent, and then reports only a closed connection.
 */
export function oauthBearer(settings: OAuthSettings): Mechanism {
  const tokens = tokenSource(settings);
  const { extensions } = settings;
  return {
    mechanism: 'oauthbearer',
    authenticationProvider: ({ saslAuthenticate }) => ({
      async authenticate() {
        const message = ['n,,', `auth=Bearer ${await tokens.current()}`, ...extensions, '', ''].join(SEPARATOR);
        const challenge = await saslAuthenticate({
          request: { encode: () => withLength(Buffer.from(message)) },
          response: { decode: (bytes) => bytes.subarray(4), parse: (bytes) => bytes.toString() },
        });
        if (!challenge) return;
        tokens.forget();
        throw new OAuthBearerError('KafkaTokenRefused', /"status"\s*:\s*"(\w+)"/.exec(challenge)?.[1]);
      },
    }),
  };
}

function withLength(bytes: Buffer): Buffer {
  const length = Buffer.alloc(4);
  length.writeInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

/** One token serves all connections. It is renewed after half of its life, so a short outage of the provider is not felt. */
function tokenSource(settings: OAuthSettings): { current: () => Promise<string>; forget: () => void } {
  let token: Token | undefined;
  let renewing: Promise<Token> | undefined;

  async function renew(): Promise<Token> {
    try {
      return (token = await requestToken(settings));
    } catch (err) {
      if (!token || Date.now() >= token.expiresAt) throw err;
      log.warn({ err }, 'kafka-token-not-renewed');
      return (token = { ...token, renewAt: Math.min(token.expiresAt, Date.now() + RENEW_AGAIN_MS) });
    } finally {
      renewing = undefined;
    }
  }

  return {
    current: async () => (token && Date.now() < token.renewAt ? token : await (renewing ??= renew())).value,
    forget: () => (token = undefined),
  };
}

function rawBasic({ clientId, clientSecret }: OAuthSettings): ClientAuth {
  const credentials = Buffer.from(`${clientId}:${clientSecret}`).toString('base64');
  return (_server, _client, _body, headers) => headers.set('authorization', `Basic ${credentials}`);
}

async function requestToken(settings: OAuthSettings): Promise<Token> {
  const { tokenUrl, clientId, clientSecret, encodesCredentials, scope, audience } = settings;
  // Loaded late, since most commands and most installations never need it.
  const oauth = await import('openid-client');
  const server = { issuer: tokenUrl.origin, token_endpoint: tokenUrl.href };
  // Basic is the one method that every provider must take, and the one that Kafka's Java client uses.
  const basic = encodesCredentials ? oauth.ClientSecretBasic(clientSecret) : rawBasic(settings);
  const client = new oauth.Configuration(server, clientId, undefined, basic);
  client.timeout = TIMEOUT_SECONDS;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The settings allow http on loopback only.
  if (tokenUrl.protocol === 'http:') oauth.allowInsecureRequests(client);
  const askedAt = Date.now();
  try {
    const granted = await oauth.clientCredentialsGrant(client, {
      ...(scope && { scope }),
      ...(audience && { audience }),
    });
    const lifeMs = (granted.expires_in ?? ASSUMED_LIFE_SECONDS) * 1000;
    return { value: granted.access_token, renewAt: askedAt + lifeMs / 2, expiresAt: askedAt + lifeMs };
  } catch (error) {
    if (error instanceof oauth.ResponseBodyError) throw new OAuthBearerError('KafkaTokenNotIssued', error.error);
    // RFC 6749 has a provider answer wrong Basic credentials with a challenge.
    if (error instanceof oauth.WWWAuthenticateChallengeError)
      throw new OAuthBearerError('KafkaTokenNotIssued', 'invalid_client');
    throw new OAuthBearerError('KafkaTokenNotIssued', undefined, error);
  }
}
