import type { FastifyInstance, FastifyReply } from 'fastify';
import { Refusal } from '../../domain/refusal.js';
import { beginSignIn, finishSignIn } from '../../gateways/identity-provider.js';
import { accessText } from '../../messages/access.js';
import { log } from '../../telemetry/log.js';
import { privateCookie } from './cookies.js';
import type { SignIn } from './session.js';
import type { ConsoleSettings } from './settings.js';

const CALLBACK_PATH = '/session/callback';
const ATTEMPT_SECONDS = 600;

/** Signs in with OpenID Connect. The access token is checked like any other, and becomes the session. */
export function addProviderSignIn(api: FastifyInstance, settings: ConsoleSettings, signIn: SignIn): void {
  const { provider, publicUrl } = settings;
  if (!provider || !publicUrl) return;
  // Lax, because the provider's redirect must bring it back.
  const pending = privateCookie('rewards-sign-in', publicUrl, { sameSite: 'lax', maxAge: ATTEMPT_SECONDS });

  api.get('/session/start', (_request, reply) =>
    redirect(reply, async () => {
      const { attempt, url } = await beginSignIn(provider, new URL(CALLBACK_PATH, publicUrl));
      pending.write(reply, `${attempt.state}.${attempt.nonce}.${attempt.verifier}`);
      return url.href;
    }),
  );

  api.get(CALLBACK_PATH, (request, reply) =>
    redirect(reply, async () => {
      const [state, nonce, verifier] = pending.read(request)?.split('.') ?? [];
      pending.clear(reply);
      if (!state || !nonce || !verifier)
        throw new Refusal('forbidden', 'REWARDS_SIGN_IN_LAPSED', accessText.noSignInInProgress());
      const tokens = await finishSignIn(provider, { state, nonce, verifier }, new URL(request.url, publicUrl));
      await signIn(reply, tokens);
      return '/';
    }),
  );
}

/** A person is at the other end, so a refusal leads to the sign-in page. Only its code goes there, never text. */
async function redirect(reply: FastifyReply, destination: () => Promise<string>): Promise<FastifyReply> {
  const url = await destination().catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    log.warn({ Code: error.code, Cause: error.message }, 'sign-in-failed');
    return `/#/sign-in?failure=${error.code}`;
  });
  return reply.header('cache-control', 'no-store').redirect(url);
}
