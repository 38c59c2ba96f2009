import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { SessionView } from '../../contracts/console.js';
import { Refusal } from '../../domain/refusal.js';
import type { Tokens } from '../../gateways/identity-provider.js';
import type { Unworded } from '../../language/worded.js';
import { signOut, tokenOfSession } from '../../operations/sessions.js';
import type { Queries } from '../../store/database.js';
import { isInShadow } from '../../store/shadow/mode.js';
import { requireOwnPage, type Cookie } from './cookies.js';
import type { ConsoleSettings } from './settings.js';

const link = z.object({ token: z.string() });

/** Checks the token, and gives the browser a session with it. */
export type SignIn = (reply: FastifyReply, tokens: Tokens) => Promise<void>;

interface Sessions {
  db: Queries;
  cookie: Cookie;
  signIn: SignIn;
}

/** Lets the API take its token from the cookie's session, and serves `/session`. */
export function addSession(api: FastifyInstance, settings: ConsoleSettings, { db, cookie, signIn }: Sessions): void {
  api.tokenCarriers.push((request) => {
    const secret = cookie.read(request);
    if (!secret) return undefined;
    if (request.method !== 'GET' && request.method !== 'HEAD') requireOwnPage(request);
    return tokenOfSession(db, secret, settings.provider);
  });

  api.get('/session', async ({ caller }, reply): Promise<Unworded<SessionView>> => {
    // An outage must not look like a sign-out.
    if (caller instanceof Error && !(caller instanceof Refusal)) throw caller;
    if (caller instanceof Refusal && caller.code === 'REWARDS_SIGN_IN_UNAVAILABLE') throw caller;
    const user = caller instanceof Refusal ? null : caller;
    reply.header('cache-control', 'no-store');
    return {
      signIn: settings.provider ? 'provider' : 'link',
      user,
      refusal: caller instanceof Refusal && caller.code !== 'REWARDS_TOKEN_MISSING' ? caller.phrase : null,
      hasDeposits: settings.hasDeposits,
      hasMail: settings.hasMail,
      timeZone: api.timeZone,
      isInShadow: user !== null && (await isInShadow(db)),
      workflowsUrl: user?.companyId === null ? (settings.workflowsUrl ?? null) : null,
    };
  });

  api.delete('/session', async (request, reply) => {
    requireOwnPage(request);
    await signOut(db, cookie.read(request) ?? '');
    cookie.clear(reply);
    return {};
  });

  // Where there is a provider, nobody can be lured into another's session by a link.
  if (settings.provider) return;
  api.post<{ Body: z.output<typeof link> }>('/session', { schema: { body: link } }, async (request, reply) => {
    requireOwnPage(request);
    await signIn(reply, { accessToken: request.body.token });
    return {};
  });
}
