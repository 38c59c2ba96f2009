import cookies from '@fastify/cookie';
import staticFiles from '@fastify/static';
import { join } from 'node:path';
import { startSession, unlessSignedOut } from '../../operations/sessions.js';
import { PACKAGE_ROOT } from '../../package-root.js';
import type { Route } from '../route.js';
import { privateCookie } from './cookies.js';
import { addProviderSignIn } from './provider-sign-in.js';
import { addSession, type SignIn } from './session.js';
import type { ConsoleSettings } from './settings.js';

const BUNDLE = join(PACKAGE_ROOT, 'dist/console');

/** The console's files, and its ways in and out. All else that it does goes through `/v1`. */
export function consoleRoute(settings: ConsoleSettings): Route {
  return (api, { db }) => {
    const cookie = privateCookie('rewards-session', settings.publicUrl, { sameSite: 'strict' });
    const verify = unlessSignedOut(db, settings.verify);
    const signIn: SignIn = async (reply, tokens) => {
      await verify(tokens.accessToken);
      cookie.write(reply, await startSession(db, tokens, settings.provider));
    };
    void api.register(cookies);
    void api.register(staticFiles, { root: BUNDLE, wildcard: false });
    addSession(api, settings, { db, cookie, signIn });
    addProviderSignIn(api, settings, signIn);
  };
}
