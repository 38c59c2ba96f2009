import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { EXPECTED_USER_HEADER, expectedUser } from '../contracts/expected-user.js';
import type { Principal } from '../domain/access.js';
import { Refusal } from '../domain/refusal.js';
import type { VerifyToken } from '../gateways/access-tokens.js';
import { accessText } from '../messages/access.js';
import { requestText } from '../messages/requests.js';

/** Finds the token in a request, or returns nothing. It may throw a `Refusal`. */
export type TokenCarrier = (request: FastifyRequest) => Promise<string | undefined> | string | undefined;

declare module 'fastify' {
  interface FastifyInstance {
    /** Tried in order. A `Route` may add another way to carry the token. */
    tokenCarriers: TokenCarrier[];
  }
  interface FastifyRequest {
    /** Who is calling, or why that is not known. */
    caller: Principal | Error;
  }
}

const bearerToken: TokenCarrier = ({ headers }) => /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** Tabs share one cookie, so a page says whom it shows as signed in. */
function requireExpected({ headers }: FastifyRequest, caller: Principal): Principal {
  const expected = headers[EXPECTED_USER_HEADER];
  if (expected === undefined || expected === expectedUser(caller)) return caller;
  throw new Refusal('forbidden', 'REWARDS_TOKEN_INVALID', accessText.anotherUser());
}

/** Works out who sends each request, and counts it against their allowance, or their address's if they are unknown. */
export async function identifyCallers(
  api: FastifyInstance,
  verify: VerifyToken,
  requestsPerMinute: number,
): Promise<void> {
  api.decorate('tokenCarriers', [bearerToken]);
  api.decorateRequest('caller');
  api.addHook('onRequest', async (request) => {
    try {
      let token: string | undefined;
      for (const carry of api.tokenCarriers) token ??= await carry(request);
      request.caller = requireExpected(request, await verify(token));
    } catch (error) {
      // Only a route that needs its caller fails, so the console's files load while the database is down.
      request.caller = error as Error;
    }
  });

  await api.register(rateLimit, {
    global: false,
    max: requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ caller, ip }) => (caller instanceof Error ? ip : JSON.stringify([caller.id, caller.companyId])),
    errorResponseBuilder: (_request, { max, after }) =>
      new Refusal('forbidden', 'REWARDS_RATE_LIMITED', requestText.rateLimited({ max, after })),
  });
  api.addHook('onRequest', api.rateLimit());
}

export function signedIn({ caller }: FastifyRequest): Principal {
  if (caller instanceof Error) throw caller;
  return caller;
}
