import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ActionDialog } from './action-dialog.js';
import type { Action } from './action.js';

const NEWS_SHOWN_MS = 6000;

export const StartAction = createContext<(action: Action) => void>(() => undefined);

/** Holds the open dialog above the pages, so that a refresh which removes its button does not close it. */
export function ActionHost({ children }: { children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState<Action>();
  const [finished, setFinished] = useState<Action>();

  useEffect(() => {
    const timer = setTimeout(() => setFinished(undefined), NEWS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [finished]);

  return (
    <StartAction.Provider value={setOpen}>
      {children}
      {open && <ActionDialog action={open} onDone={() => setFinished(open)} onClose={() => setOpen(undefined)} />}
      <div role="status">{finished && <p class="news">{finished.done}</p>}</div>
    </StartAction.Provider>
  );
}
