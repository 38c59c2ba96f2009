import { useEffect, useState } from 'preact/hooks';
import { messageOf, send } from './client.js';

export interface Resource<Data> {
  /** The last answer. It outlives a failed refresh, and is then out of date. */
  data?: Data;
  loadedAt?: string;
  error?: string;
}

interface Reading {
  everyMs?: number;
  /** For a read that is a POST. Another object reads anew. */
  body?: object;
}

const REFRESH = 'refresh-resources';
const REFRESH_EVERY_MS = 30_000;
/** A request that hangs would otherwise leave old data unmarked, and stop the refreshing. */
const PATIENCE_MS = 15_000;

export function refreshResources(): void {
  dispatchEvent(new Event(REFRESH));
}

/** Reads `path`, if there is one, and again after every write, on return to the tab, and periodically while the tab is visible. */
export function useResource<Data>(
  path: string | undefined,
  { everyMs = REFRESH_EVERY_MS, body }: Reading = {},
): Resource<Data> {
  const [state, setState] = useState<Resource<Data> & { path?: string }>({});

  useEffect(() => {
    if (path === undefined) return undefined;
    let reading: AbortController | undefined;
    let timer: number | undefined;
    const stop = (): void => {
      reading?.abort();
      clearTimeout(timer);
    };
    const read = async (signal: AbortSignal): Promise<void> => {
      const inTime = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
      const outcome = await send<Data>(path, { method: body && 'POST', body, signal: inTime }).then(
        (data) => ({ data, loadedAt: new Date().toISOString(), error: undefined }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      if (signal.aborted) return;
      setState((last) => ({ ...(last.path === path && last), ...outcome, path }));
      timer = window.setTimeout(refreshIfVisible, everyMs);
    };
    const refresh = (): void => {
      stop();
      reading = new AbortController();
      void read(reading.signal);
    };
    const refreshIfVisible = (): void => {
      if (!document.hidden) refresh();
    };

    refresh();
    addEventListener(REFRESH, refresh);
    addEventListener('visibilitychange', refreshIfVisible);
    return () => {
      stop();
      removeEventListener(REFRESH, refresh);
      removeEventListener('visibilitychange', refreshIfVisible);
    };
  }, [path, everyMs, body]);

  return state.path === path ? state : {};
}
