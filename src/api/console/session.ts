import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { SessionView } from '../../contracts/console.js';
import { Refusal } from '../../domain/refusal.js';
import { requireOwnPage, type Cookie } from './cookies.js';
import type { ConsoleSettings } from './settings.js';

const link = z.object({ token: z.string() });

/** Lets the API take its token from the cookie, and serves `/session`. The service itself keeps no sessions. */
export function addSession(api: FastifyInstance, settings: ConsoleSettings, session: Cookie): void {
  api.tokenCarriers.push((request) => {
    const token = session.read(request);
    if (token && request.method !== 'GET' && request.method !== 'HEAD') requireOwnPage(request);
    return token;
  });

  api.get('/session', ({ caller }, reply): SessionView => {
    const user = caller instanceof Refusal ? null : caller;
    reply.header('cache-control', 'no-store');
    return {
      signIn: settings.provider ? 'provider' : 'link',
      user,
      refusal: caller instanceof Refusal && caller.code !== 'REWARDS_TOKEN_MISSING' ? caller.message : null,
      hasDeposits: settings.hasDeposits,
      workflowsUrl: user?.companyId === null ? (settings.workflowsUrl ?? null) : null,
    };
  });

  api.delete('/session', (request, reply) => {
    requireOwnPage(request);
    session.clear(reply);
    return {};
  });

  // Where there is a provider, nobody can be lured into another's session by a link.
  if (settings.provider) return;
  api.post<{ Body: z.output<typeof link> }>('/session', { schema: { body: link } }, async (request, reply) => {
    requireOwnPage(request);
    await settings.verify(request.body.token);
    session.write(reply, request.body.token);
    return {};
  });
}
