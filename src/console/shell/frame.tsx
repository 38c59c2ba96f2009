import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { call } from '../api/call.js';
import { messageOf, send } from '../api/client.js';
import { RestoreNotice } from '../health/restore.js';
import { Empty, Notice, Page } from '../parts/page.js';
import { linkTo, usePlace } from './location.js';
import { sectionsFor } from './sections.js';
import { isPlatform, useSession } from './session.js';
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
        <nav aria-label="Sections">
          {sections.map((section) => (
            <a key={section.name} href={linkTo(`/${section.name}`)} aria-current={section === current && 'page'}>
              {section.title}
            </a>
          ))}
        </nav>
        <Account />
      </header>
      <main ref={main} tabIndex={-1} key={`${place.section}/${place.id ?? ''}`}>
        <RestoreNotice />
        {session.isInShadow && (
          <Notice tone="info">
            This is a shadow run. The service publishes nothing and pays nothing: the old system is still in charge.
          </Notice>
        )}
        {current?.render(place, session) ?? (
          <Page title="Nothing to show">
            <Empty>There is no such page, or your permissions do not open it.</Empty>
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
      {error && <span role="alert">You are still signed in. {error}</span>}
      <span>
        <strong>{session.user.id}</strong> <span class="muted">{isPlatform(session) ? 'Platform' : 'Company'}</span>
      </span>
      <button type="button" onClick={signOut}>
        Sign out
      </button>
    </div>
  );
}
