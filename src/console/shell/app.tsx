import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { expectedUser } from '../../contracts/expected-user.js';
import { ActionHost } from '../actions/action-host.js';
import { call } from '../api/call.js';
import { expectUser, SESSION_ENDED } from '../api/client.js';
import { refreshResources, useResource } from '../api/use-resource.js';
import { Loaded } from '../parts/loaded.js';
import { Notice } from '../parts/page.js';
import { setTimeZone } from '../words/times.js';
import { words } from './another-user.words.js';
import { Frame } from './frame.js';
import { usePlace } from './location.js';
import { SessionContext } from './session.js';
import { LinkSignIn, SignIn, takeReturnPlace } from './sign-in.js';

export function App(): JSX.Element {
  const place = usePlace();
  const { token, failure } = place.section === 'sign-in' ? place.query : {};
  return token ? <LinkSignIn key={token} token={token} /> : <Console failure={failure} />;
}

function Console({ failure }: { failure: string | undefined }): JSX.Element {
  const resource = useResource(call('GET /session'));
  const session = resource.data;
  const user = session?.user;
  if (session) setTimeZone(session.timeZone);
  const signedIn = user ? expectedUser(user) : undefined;
  const shown = useRef(signedIn);
  shown.current = signedIn && (shown.current ?? signedIn);
  expectUser(shown.current);

  useEffect(() => {
    if (!user) return undefined;
    const returnPlace = takeReturnPlace();
    if (returnPlace) location.replace(returnPlace);
    addEventListener(SESSION_ENDED, refreshResources, { once: true });
    return () => removeEventListener(SESSION_ENDED, refreshResources);
  }, [user]);

  if (!session || !user)
    return (
      <main class="gate">
        <Loaded resource={resource}>{(view) => <SignIn session={view} failure={failure} />}</Loaded>
      </main>
    );
  if (signedIn !== shown.current) return <AnotherUser id={user.id} />;
  return (
    <SessionContext.Provider value={{ ...session, user }}>
      <ActionHost>
        <Frame />
      </ActionHost>
    </SessionContext.Provider>
  );
}

/** A dialog that merely went would look as if it had been confirmed. */
function AnotherUser({ id }: { id: string }): JSX.Element {
  return (
    <main class="gate">
      <h1>{words.title}</h1>
      <Notice tone="warning">{words.notSaved({ user: id })}</Notice>
      <button type="button" class="primary" onClick={() => location.reload()}>
        {words.goOn({ user: id })}
      </button>
    </main>
  );
}
