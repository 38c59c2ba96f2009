import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Principal } from '../domain/access.js';
import { Refusal } from '../domain/refusal.js';
import type { VerifyToken } from '../gateways/access-tokens.js';

/** Finds the token in a request, or returns nothing. It may throw a `Refusal`. */
export type TokenCarrier = (request: FastifyRequest) => string | undefined;

declare module 'fastify' {
  interface FastifyInstance {
    /** Tried in order. A `Route` may add another way to carry the token. */
    tokenCarriers: TokenCarrier[];
  }
  interface FastifyRequest {
    /** Who is calling, or why that is not known. */
    caller: Principal | Refusal;
  }
}

const bearerToken: TokenCarrier = ({ headers }) => /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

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
      const token = api.tokenCarriers.reduce<string | undefined>((found, carry) => found ?? carry(request), undefined);
      request.caller = await verify(token);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      request.caller = error;
    }
  });

  await api.register(rateLimit, {
    global: false,
    max: requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ caller, ip }) => (caller instanceof Refusal ? ip : JSON.stringify([caller.id, caller.companyId])),
    errorResponseBuilder: (_request, { max, after }) =>
      new Refusal('forbidden', 'REWARDS_RATE_LIMITED', `The limit is ${max} requests a minute. Try again in ${after}.`),
  });
  api.addHook('onRequest', api.rateLimit());
}

export function signedIn({ caller }: FastifyRequest): Principal {
  if (caller instanceof Refusal) throw caller;
  return caller;
}
