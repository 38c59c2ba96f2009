import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Explained } from '../parts/explained.js';
import { terms } from '../words/terms.words.js';
import { ActionDialog } from './action-dialog.js';
import type { Action } from './action.js';

const NEWS_SHOWN_MS = 6000;

export const StartAction = createContext<(action: Action) => void>(() => undefined);

/** Holds the open dialog above the pages: a refresh which removes its button does not close it, and leaving the page does. */
export function ActionHost({ children }: { children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState<Action>();
  const [news, setNews] = useState<{ text: string; lasts: boolean }>();

  useLayoutEffect(() => {
    const close = (): void => setOpen(undefined);
    addEventListener('hashchange', close);
    return () => removeEventListener('hashchange', close);
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => news?.lasts || setNews(undefined), NEWS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return (
    <StartAction.Provider value={setOpen}>
      {children}
      {open && (
        <ActionDialog
          action={open}
          onNews={(text, lasts = false) => setNews({ text, lasts })}
          onClose={() => setOpen(undefined)}
        />
      )}
      <div role="status">
        {news && (
          <p class={news.lasts ? 'news lasting' : 'news'}>
            <Explained message={news.text} />
            {news.lasts && (
              <button type="button" onClick={() => setNews(undefined)}>
                {terms.close}
              </button>
            )}
          </p>
        )}
      </div>
    </StartAction.Provider>
  );
}
