import { fileURLToPath } from 'node:url';
import cookies from '@fastify/cookie';
import staticFiles from '@fastify/static';
import type { Route } from '../route.js';
import { privateCookie } from './cookies.js';
import { addProviderSignIn } from './provider-sign-in.js';
import { addSession } from './session.js';
import type { ConsoleSettings } from './settings.js';

const BUNDLE = fileURLToPath(new URL('../../../dist/console', import.meta.url));

/** The console's files, and its ways in and out. All else that it does goes through `/v1`. */
export function consoleRoute(settings: ConsoleSettings): Route {
  return (api) => {
    const session = privateCookie('rewards-session', settings.publicUrl, { sameSite: 'strict' });
    void api.register(cookies);
    void api.register(staticFiles, { root: BUNDLE, wildcard: false });
    addSession(api, settings, session);
    addProviderSignIn(api, settings, session);
  };
}
