import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SessionView } from '../../contracts/console.js';
import { call } from '../api/call.js';
import { messageOf, send } from '../api/client.js';
import { Notice } from '../parts/page.js';
import { LanguageSwitch } from './language-switch.js';
import { currentPlace } from './location.js';
import { words } from './shell.words.js';

const RETURN_PLACE = 'return-place';

const FAILURES = new Map([
  ['REWARDS_SIGN_IN_UNAVAILABLE', words.providerUnavailable],
  ['REWARDS_SIGN_IN_REFUSED', words.providerRefused],
  ['REWARDS_SIGN_IN_LAPSED', words.signInLapsed],
  ['REWARDS_TOKEN_INVALID', words.tokenInvalid],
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
      <div class="spread">
        <Brand />
        <LanguageSwitch />
      </div>
      <h1>{words.signIn}</h1>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {session.signIn === 'provider' ? (
        <a class="button primary" href="/session/start" onClick={rememberPlace}>
          {words.singleSignOn}
        </a>
      ) : (
        <p>{words.openTheLink()}</p>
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
      <div class="spread">
        <Brand />
        <LanguageSwitch />
      </div>
      <h1>{error ? words.badLink : words.signingIn}</h1>
      {error && <Notice tone="bad">{error}</Notice>}
      {error && <a href="#/">{words.howToSignIn}</a>}
    </main>
  );
}

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <img src="/icon.svg" alt="" width="22" height="22" />
      {words.brand}
    </span>
  );
}
