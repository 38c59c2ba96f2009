import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SessionView } from '../../contracts/console.js';
import { call } from '../api/call.js';
import { messageOf, send } from '../api/client.js';
import { Notice } from '../parts/page.js';
import { currentPlace } from './location.js';

const RETURN_PLACE = 'return-place';

const FAILURES = new Map([
  ['REWARDS_SIGN_IN_UNAVAILABLE', 'The identity provider cannot be reached. Try again in a moment.'],
  ['REWARDS_SIGN_IN_REFUSED', 'The identity provider did not confirm the sign-in.'],
  ['REWARDS_SIGN_IN_LAPSED', 'The sign-in took too long, or began in another browser. Start again.'],
  ['REWARDS_TOKEN_INVALID', "The provider's token is not one that this service accepts. The service's log says why."],
]);

/** The page that someone had asked for before they left for the provider. */
export function takeReturnPlace(): string | null {
  const place = sessionStorage.getItem(RETURN_PLACE);
  sessionStorage.removeItem(RETURN_PLACE);
  return place;
}

function rememberPlace(): void {
  if (currentPlace().section !== 'sign-in') sessionStorage.setItem(RETURN_PLACE, location.hash);
}

export function SignIn({ session, failure }: { session: SessionView; failure: string | undefined }): JSX.Element {
  const problem = FAILURES.get(failure ?? '') ?? session.refusal;
  return (
    <>
      <Brand />
      <h1>Sign in</h1>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {session.signIn === 'provider' ? (
        <a class="button primary" href="/session/start" onClick={rememberPlace}>
          Continue with single sign-on
        </a>
      ) : (
        <p>
          Open the link that <code>npm start</code> printed, or make a new one with <code>rewards token --link</code>.
        </p>
      )}
    </>
  );
}

/** Trades a link's token for the cookie, and takes it out of the address bar. */
export function LinkSignIn({ token }: { token: string }): JSX.Element {
  const [error, setError] = useState<string>();
  useEffect(() => {
    history.replaceState(null, '', '#/sign-in');
    send(call('POST /session', { body: { token } })).then(
      () => location.replace('#/'),
      (cause: unknown) => setError(messageOf(cause)),
    );
  }, [token]);
  return (
    <main class="gate">
      <Brand />
      <h1>{error ? 'This link does not sign in' : 'Signing in…'}</h1>
      {error && <Notice tone="bad">{error}</Notice>}
      {error && <a href="#/">See how to sign in</a>}
    </main>
  );
}

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <img src="/icon.svg" alt="" width="22" height="22" />
      Rewards
    </span>
  );
}
