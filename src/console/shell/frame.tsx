import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { call } from '../api/call.js';
import { messageOf, send } from '../api/client.js';
import { RestoreNotice } from '../health/restore.js';
import { Empty, Notice, Page } from '../parts/page.js';
import { terms } from '../words/terms.words.js';
import { LanguageSwitch } from './language-switch.js';
import { usePlace } from './location.js';
import { Navigation } from './navigation.js';
import { sectionsFor } from './sections.js';
import { isPlatform, useSession } from './session.js';
import { words } from './shell.words.js';
import { Brand } from './sign-in.js';

export function Frame(): JSX.Element {
  const session = useSession();
  const sections = sectionsFor(session);
  const place = usePlace();
  const isHome = place.section === '' || place.section === 'sign-in';
  const current = isHome ? sections[0] : sections.find(({ name }) => name === place.section);
  const main = useRef<HTMLElement>(null);

  // As after a real navigation, the keyboard and a screen reader go on from the top of the new page.
  useLayoutEffect(() => {
    main.current?.focus();
    scrollTo(0, 0);
  }, [place.section, place.id]);

  return (
    <>
      <header class="top">
        <Brand />
        <Navigation sections={sections} current={current} />
        <Account />
      </header>
      <main ref={main} tabIndex={-1} key={`${place.section}/${place.id ?? ''}`}>
        <RestoreNotice />
        {session.isInShadow && <Notice tone="info">{words.inShadow}</Notice>}
        {current?.render(place, session) ?? (
          <Page title={words.nothingToShow}>
            <Empty>{words.noSuchPage}</Empty>
          </Page>
        )}
      </main>
    </>
  );
}

function Account(): JSX.Element {
  const session = useSession();
  const [error, setError] = useState<string>();
  const signOut = (): void => {
    send(call('DELETE /session')).then(
      () => location.assign('/'),
      (cause: unknown) => setError(messageOf(cause)),
    );
  };
  return (
    <div class="account">
      {error && <span role="alert">{words.stillSignedIn({ cause: error })}</span>}
      <span>
        <strong>{session.user.id}</strong>{' '}
        <span class="muted">{isPlatform(session) ? words.platform : terms.company}</span>
      </span>
      <LanguageSwitch />
      <button type="button" onClick={signOut}>
        {words.signOut}
      </button>
    </div>
  );
}
