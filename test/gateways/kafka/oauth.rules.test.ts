import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import type { AuthenticationProviderArgs } from 'kafkajs';
import { kafkaSettings } from '../../../src/app/settings/kafka.js';
import { oauthBearer } from '../../../src/gateways/kafka/oauth.js';

let authorization: string | undefined;
const provider = createServer((request, response) => {
  authorization = request.headers.authorization;
  response.setHeader('content-type', 'application/json').end('{"access_token": "token", "token_type": "Bearer"}');
}).listen(0, '127.0.0.1');
await once(provider, 'listening');
afterAll(() => void provider.close().closeAllConnections());

/** The Basic credentials that a provider gets, out of their Base64. */
async function credentialsSent(variables: Record<string, string>) {
  const { oauth } = kafkaSettings({
    KAFKA_BROKERS: 'unused.invalid:9092',
    KAFKA_SASL_MECHANISM: 'OAUTHBEARER',
    KAFKA_OAUTH_TOKEN_URL: `http://127.0.0.1:${(provider.address() as AddressInfo).port}/token`,
    KAFKA_OAUTH_CLIENT_ID: 'pin-rewards',
    KAFKA_OAUTH_CLIENT_SECRET: 'a~b+c/d=:%я',
    ...variables,
  });
  const broker = { saslAuthenticate: async () => undefined } as unknown as AuthenticationProviderArgs;
  await oauthBearer(oauth!).authenticationProvider(broker).authenticate();
  return Buffer.from(/^Basic ([A-Za-z\d+/]+=*)$/.exec(authorization!)![1]!, 'base64').toString();
}

test("credentials are sent as they are, in UTF-8, as Kafka's Java client sends them", async () => {
  expect(await credentialsSent({})).toBe('pin-rewards:a~b+c/d=:%я');
});

test('they are percent-encoded on request', async () => {
  expect(await credentialsSent({ KAFKA_OAUTH_URLENCODE: 'true', KAFKA_OAUTH_CLIENT_ID: 'urn:rewards' })).toBe(
    'urn%3Arewards:a%7Eb%2Bc%2Fd%3D%3A%25%D1%8F',
  );
});

test('an ID with a colon is refused unless it is encoded, because the provider would cut it there', async () => {
  await expect(credentialsSent({ KAFKA_OAUTH_CLIENT_ID: 'urn:rewards' })).rejects.toThrow(
    'KAFKA_OAUTH_CLIENT_ID may hold a colon only with KAFKA_OAUTH_URLENCODE=true',
  );
});
